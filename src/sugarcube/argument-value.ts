import { isRecord } from '../kernel/json';
import { messageOf, Mistake, quote } from '../kernel/mistake';
import { isBareWord, tokensOf, type Token } from '../kernel/tokens';
import type { Link } from '../play/call';
import { parseArgument } from './globals/markup';
import { evaluate } from './globals/state';
import type { MacroContext, ParsedLink } from './types';

function run(code: string): unknown {
  try {
    return code.trim() ? evaluate(`(${code})`) : undefined;
  } catch (error) {
    throw new Mistake(
      `${quote(code)} cannot be worked out: ${messageOf(error)}. Put a whole expression in \`backquotes\`.`,
    );
  }
}

function parse(source: string, fix: string): unknown {
  try {
    return parseArgument(source);
  } catch (error) {
    throw new Mistake(`${messageOf(error).replace(/^unable/, 'SugarCube is unable')}. ${fix}`);
  }
}

function textOf(source: string): unknown {
  const inside = source.slice(1, -1);
  if (!inside.includes('\\')) return inside;
  // SugarCube's own strings have straight quotes and no line breaks.
  const straight = inside.replace(/\\.|["\n]/g, (piece) => (piece[1] ? piece : JSON.stringify(piece).slice(1, -1)));
  return parse(`"${straight}"`, 'For a backslash, write two.');
}

/** What SugarCube would hand to a macro of its own, but for a bare word, which stays as typed. */
export function valueOf(token: Token): unknown {
  const { kind, source } = token;
  if (kind === 'string') return textOf(source);
  if (kind === 'link') return parse(source, 'Write a link as [[Text|Passage][setter]].');
  if (isBareWord(token)) return source;
  const value = run(kind === 'word' ? source : source.slice(1, -1));
  if (value === undefined) throw new Mistake(`${source} has no value. Set it before this macro.`);
  return value;
}

/** A link or an image as a macro's argument, written in place or passed through a widget. */

export const isParsedLink = (value: unknown): value is ParsedLink =>
  isRecord(value) && (typeof value.link === 'string' || value.isImage === true);

const labelOf = ({ count, text, title }: ParsedLink): string | undefined => title ?? (count === 1 ? undefined : text);

/** `parsed` saves reading `source` again, which would run any code in it a second time. */
export function linkOf(source: string, parsed: unknown = parseArgument(source)): Link {
  return isParsedLink(parsed) ? { source, label: labelOf(parsed), runSetter: parsed.setFn ?? undefined } : { source };
}

/** An image names a picture and may also lead to a passage. */
export const targetOf = ({ link, passage, source }: ParsedLink, wantsImage: boolean): string | undefined =>
  wantsImage ? (passage ?? source ?? link) : (link ?? passage ?? source);

/** The markup of `link`, if this macro's call is where it was written. */
function writtenIn({ args }: MacroContext, link: ParsedLink): string | undefined {
  if (!args.includes(link)) return undefined;
  try {
    const tokens = tokensOf(args.raw);
    const token = tokens[args.indexOf(link)];
    return tokens.length === args.length && token.kind === 'link' ? token.source : undefined;
  } catch {
    return undefined;
  }
}

const asString = (text: string): string => JSON.stringify(text).replaceAll('[', '\\x5b').replaceAll(']', '\\x5d');

/** Markup for a link that came in a variable. Its setter is known only if a widget around this macro was given it. */
export function sourceOf(link: ParsedLink, context?: MacroContext): string {
  for (let outer = context?.parent; outer; outer = outer.parent) {
    const source = writtenIn(outer, link);
    if (source) return source;
  }
  const parts = [labelOf(link), targetOf(link, false)].flatMap((part) => (part ? asString(part) : []));
  return `[[${parts.join('|')}]]`;
}
