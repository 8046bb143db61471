import { own } from '../core/json';
import { messageOf, Mistake, quote } from '../core/mistake';
import { unknownName } from '../core/nearest';
import { readId, readOptions, type OptionSpec, type OptionTable } from '../core/options';
import type { App } from '../play/app';
import type { Call, Link } from '../play/call';
import { tablesOf } from '../play/definitions';
import { isKind } from '../play/kinds';
import { readEntrant, usualRules, VERSUS } from '../play/lineup';
import type { MacroTable } from '../play/tables';
import { rollsIn } from './globals/chance';
import { parseLink } from './globals/markup';
import { hasPassage, passages } from './globals/passages';
import { evaluate } from './globals/state';
import { isVersus, tokensOf, type Token } from './tokens';
import type { ParsedLink } from './types';

const isCode = ({ source }: Token): boolean => /^([$_][A-Za-z_$]|(setup|settings)[.[])/.test(source);
const isKeyword = (token: Token): boolean => token.kind === 'word' && !isCode(token);

function run(code: string): unknown {
  try {
    return evaluate(`(${code})`);
  } catch (error) {
    throw new Mistake(
      `${quote(code)} cannot be worked out: ${messageOf(error)}. Put a whole expression in \`backquotes\`.`,
    );
  }
}

/** `supply $potions` and `when $found` mean the variable, which need not exist yet, unless it holds the name of another. */
function codeNamedBy(source: string): string {
  try {
    const held = evaluate(source);
    return typeof held === 'string' && held.includes('$') ? held : source;
  } catch {
    return source;
  }
}

function valueOf(token: Token, spec?: OptionSpec): unknown {
  const { kind, source } = token;
  const inside = source.slice(1, -1);
  if (kind === 'string') return inside.replace(/\\(["'\\])/g, '$1');
  if (isKeyword(token)) return source;
  if (kind === 'word' && (spec?.type === 'variable' || spec?.type === 'condition')) return codeNamedBy(source);
  const value = run(kind === 'word' ? source : inside);
  if (value === undefined) throw new Mistake(`${source} has no value. Set it before this macro.`);
  return value;
}

function strayWord(token: Token, before: Token[], table: MacroTable): Mistake {
  if (/^[\w-]+=/.test(token.source)) {
    return new Mistake(`${token.source} needs no equals sign. Write ${token.source.replace('=', ' ')}.`);
  }
  if (/^\p{L}[\p{L}-]+$/u.test(token.source)) {
    const fix = before.length ? 'A value of several words needs quotes.' : `If it is an id, write "${token.source}".`;
    return unknownName('option', token.source, Object.keys(table.options), fix);
  }
  return new Mistake(
    `${token.source} has no option before it. Write each value as one piece: damage "2d6 + 1", or skill \`$strength + 2\`.`,
  );
}

export const linkOf = (source: string, link: ParsedLink | undefined = parseLink(source)): Link => ({
  source,
  label: link?.count === 2 ? link.text : undefined,
  runSetter: link?.setFn ?? undefined,
});

export function readArguments(raw: string, table: MacroTable): Call {
  const tokens = tokensOf(raw);
  const ids: string[] = [];
  let index = 0;
  // A variable may hold a whole list of ids.
  for (; index < tokens.length && (!isKeyword(tokens[index]) || isVersus(tokens[index], table)); index++) {
    if (isVersus(tokens[index], table)) ids.push(VERSUS);
    else ids.push(...[valueOf(tokens[index])].flat().map(table.sided ? readEntrant : readId));
  }
  const [least, most] = table.ids;
  if (ids.length < least || ids.length > most + Number(ids.includes(VERSUS))) {
    const example = ['"you"', '"dinah"'].slice(0, least).join(' ');
    const count = least === most ? least : `${least} to ${most}`;
    throw new Mistake(
      `It needs ${count} quoted id${most === 1 ? '' : 's'} first, such as ${example}, and has ${ids.length}. Options are not quoted.`,
    );
  }

  const given: Record<string, unknown> = {};
  const links: Call['links'] = {};
  const computed: NonNullable<Call['computed']> = {};
  for (const firstOption = index; index < tokens.length; index += 2) {
    const keyword = tokens[index].source.toLowerCase();
    const spec = isKeyword(tokens[index]) && own(table.options, keyword);
    if (!spec) throw strayWord(tokens[index], tokens.slice(firstOption, index), table);
    if (keyword in given) throw new Mistake(`${keyword} is given twice. Remove one.`);
    const token = tokens[index + 1];
    if (token?.source === '=') throw new Mistake(`${keyword} needs no equals sign. Remove it.`);
    if (!token)
      throw new Mistake(`${keyword} needs a value after it${spec.type === 'boolean' ? `: ${keyword} true` : ''}.`);
    const link = token.kind === 'link' ? parseLink(token.source) : undefined;
    if (link) links[keyword] = linkOf(token.source, link);
    const read = (): unknown =>
      (given[keyword] = link ? (link.passage ?? link.source ?? link.link) : valueOf(token, spec));
    if (token.kind === 'expression' || (token.kind === 'word' && isCode(token)))
      computed[keyword] = { code: token.source, rolled: rollsIn(read) };
    else read();
  }
  return { ids, options: readOptions(table.options, given), links, computed };
}

export function checkPassages({ options }: Call, table: OptionTable): void {
  for (const [keyword, name] of Object.entries(options)) {
    if (table[keyword].type !== 'passage' || table[keyword].or || hasPassage(String(name))) continue;
    const known = passages().map((passage) => passage.name);
    throw unknownName('passage', String(name), known, `It is named after ${keyword}.`);
  }
}

/** Reads and checks the arguments of one of the pack's macros. */
export function readCall(app: App, macro: string, raw: string): Call {
  const table = tablesOf(app)[macro];
  const call = readArguments(raw, table);
  if (isKind(macro) && call.links.show?.runSetter)
    throw new Mistake('show cannot keep a setter. Put the <<set>> in the passage that it leads to.');
  // A keyword that rulesets share names a passage only if it does so under the rules in play.
  checkPassages(call, {
    ...table.options,
    ...own(app.catalog, String(table.sided ? (call.options.rules ?? usualRules(call.ids)) : call.options.rules))
      ?.fightOptions,
  });
  return call;
}
