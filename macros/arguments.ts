import { own } from '../src/core/json';
import { Mistake, messageOf, quote } from '../src/core/mistake';
import { unknownName } from '../src/core/nearest';
import { readId, readOptions, type Options, type OptionSpec, type OptionTable } from '../src/core/options';
import { evaluate, hasPassage, parseLink, passages } from './host';
import type { Link } from './host-types';
import { catalog } from './registry';
import { macroTables, type MacroTable } from './tables';
import { tokensOf, type Token } from './tokens';

export interface Call {
  ids: string[];
  options: Options;
  /** The options that were written as `[[links]]`, which may carry a label and a setter. */
  links: Record<string, Link | undefined>;
}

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

export function readArguments(raw: string, table: MacroTable): Call {
  const tokens = tokensOf(raw);
  const ids: string[] = [];
  let index = 0;
  // A variable may hold a whole list of ids.
  for (; index < tokens.length && !isKeyword(tokens[index]); index++)
    ids.push(...[valueOf(tokens[index])].flat().map(readId));
  const [least, most] = table.ids;
  if (ids.length < least || ids.length > most) {
    const example = ['"you"', '"dinah"'].slice(0, least).join(' ');
    const count = least === most ? least : `${least} to ${most}`;
    throw new Mistake(
      `It needs ${count} quoted id${most === 1 ? '' : 's'} first, such as ${example}, and has ${ids.length}. Options are not quoted.`,
    );
  }

  const given: Record<string, unknown> = {};
  const links: Call['links'] = {};
  for (const firstOption = index; index < tokens.length; index += 2) {
    const keyword = tokens[index].source.toLowerCase();
    const spec = isKeyword(tokens[index]) && own(table.options, keyword);
    if (!spec) throw strayWord(tokens[index], tokens.slice(firstOption, index), table);
    if (keyword in given) throw new Mistake(`${keyword} is given twice. Remove one.`);
    const token = tokens[index + 1];
    if (token?.source === '=') throw new Mistake(`${keyword} needs no equals sign. Remove it.`);
    if (!token)
      throw new Mistake(`${keyword} needs a value after it${spec.type === 'boolean' ? `: ${keyword} true` : ''}.`);
    const link = token.kind === 'link' ? (links[keyword] = parseLink(token.source)) : undefined;
    given[keyword] = link ? (link.passage ?? link.source ?? link.link) : valueOf(token, spec);
  }
  return { ids, options: readOptions(table.options, given), links };
}

export function checkPassages({ options }: Call, table: OptionTable): void {
  for (const [keyword, name] of Object.entries(options)) {
    if (table[keyword].type !== 'passage' || hasPassage(String(name))) continue;
    const known = passages().map((passage) => passage.name);
    throw unknownName('passage', String(name), known, `It is named after ${keyword}.`);
  }
}

/** Reads and checks the arguments of one of the pack's macros. */
export function readCall(macro: string, raw: string): Call {
  const table = macroTables(catalog)[macro];
  const call = readArguments(raw, table);
  checkPassages(call, table.options);
  return call;
}
