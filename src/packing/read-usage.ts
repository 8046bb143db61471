/** What a story's text shows of its use of Haymaker, without running it. */
import { asTag } from '../flavor/circumstances';
import { blankOut, markupTokensOf } from '../flavor/markup';
import { isFlavorTag } from '../flavor/tags';
import { isBareWord, isLineupWord, isVersus, tokensOf, type Token } from '../kernel/tokens';
import { withoutPack } from '../twee/pack-markers';
import type { Passage } from '../twee/story';

interface WrittenCall {
  macro: string;
  raw: string;
  /** Its first id, unless that is known only in play. */
  id?: string;
  isSided: boolean;
  /** A value is undefined where it is known only in play. */
  options: Record<string, string | undefined>;
}

export interface Usage {
  /** Undefined where the story may use more than its text shows. */
  calls?: WrittenCall[];
  flavorTags: string[];
  mayRewordLines: boolean;
  /** Its script may turn test mode on, or hand its own copy of the pack to authors. */
  mayNeedTools: boolean;
}

/** Uses of `setup.haymaker` that work alike in every pack. */
const HARMLESS_API =
  /Object\.assign\(\s*setup\.haymaker\.strings\s*,|setup\.haymaker\.(strings(\[[^\]]*\]|\.\w+)?\s*=(?!=)|(current|unfinished|resume|abandon|prize|setting)\()/g;

const OUT_OF_SIGHT = [
  // The rest of the API, however it is reached.
  /\.\s*haymaker(?![\w-])|\[\s*["'`]haymaker["'`]\s*\]|\bhaymaker\b[^;>]*\}\s*(=|to)\s*setup/,
  // A macro whose name is put together.
  /<<(haymaker-)?(["'`]|\$\{)/,
  // Code or markup from elsewhere.
  /\b(importScripts|import|fetch|getScript|eval)\(|XMLHttpRequest|(\$|jQuery)\.(get|ajax)|<script[^>]*\ssrc\b|createElement\(["'`]script/,
];

function literalOf(token: Token | undefined): string | undefined {
  if (token?.kind === 'string') return token.source.includes('\\') ? undefined : token.source.slice(1, -1);
  return token && isBareWord(token) ? token.source : undefined;
}

function readCall(macro: string, raw: string): WrittenCall {
  const tokens = tokensOf(raw);
  const partsSides = (token: Token): boolean => isVersus(token, { sided: true });
  const firstOption = tokens.findIndex((token) => isBareWord(token) && !isLineupWord(token, { sided: true }));
  const ids = firstOption < 0 ? tokens : tokens.slice(0, firstOption);
  const options: WrittenCall['options'] = {};
  for (let index = ids.length; index < tokens.length; index += 2)
    options[tokens[index].source.toLowerCase()] = literalOf(tokens[index + 1]);
  const isSided = ids.some(partsSides) || 'meets' in options;
  return { macro, raw, id: literalOf(ids[0])?.trim().toLowerCase(), isSided, options };
}

/** Undefined if a call is in a script or a string, has another name, or cannot be read. */
function callsIn(markup: string[], source: string, macros: string[]): WrittenCall[] | undefined {
  const name = `(?:haymaker-)?(${macros.join('|')})`;
  const [isOurs, mention] = [new RegExp(`^${name}$`), new RegExp(`<<${name}(?![\\w-])`, 'g')];
  if (new RegExp(`\\bMacro\\.(add|get)\\([^){]*["'\`]${name}["'\`]\\s*[),]`).test(source)) return undefined;
  try {
    const calls = markup.flatMap(markupTokensOf).flatMap(({ macro = '', args = '' }) => {
      const [, short] = isOurs.exec(macro) ?? [];
      return short ? readCall(short, args) : [];
    });
    return calls.length === (source.match(mention)?.length ?? 0) ? calls : undefined;
  } catch {
    return undefined;
  }
}

/** `macros` are the short names of those that take options. */
export function readUsage(passages: readonly Passage[], macros: string[]): Usage {
  const live = passages.filter(({ tags }) => !tags.some((tag) => /^(stylesheet|Twine\..*)$/.test(tag)));
  const scripts = live.filter(({ tags }) => tags.includes('script')).map(({ text }) => withoutPack(text));
  const markup = live
    .filter(({ tags }) => !tags.includes('script'))
    .map(({ text }) => blankOut(text, ({ comment }) => comment));
  const whole = [...scripts, ...markup].join('\n');
  const source = whole.replace(HARMLESS_API, '');
  return {
    calls: OUT_OF_SIGHT.some((pattern) => pattern.test(source)) ? undefined : callsIn(markup, source, macros),
    flavorTags: live.flatMap(({ tags }) => (tags.some(isFlavorTag) ? tags.map(asTag) : [])),
    mayRewordLines: whole.includes('haymaker.strings'),
    mayNeedTools: /\bConfig\s*(\.\s*debug|\[|,)|twine-user-script/.test(source),
  };
}
