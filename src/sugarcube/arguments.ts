import { getOwn } from '../kernel/json';
import { Mistake } from '../kernel/mistake';
import { readId, readOptions, type OptionSpec, type OptionTable } from '../kernel/options';
import { isBareWord, isCode, isMeets, isParty, isVersus, tokensOf, type Token } from '../kernel/tokens';
import { unknownName, unknownOption } from '../kernel/unknown-name';
import type { App } from '../play/app';
import type { Call, MacroTable } from '../play/call';
import { tablesOf } from '../play/definitions';
import { notInPack } from '../play/left-out';
import { PARTY, readEntrant, usualRules, VERSUS } from '../play/lineup';
import { isParsedLink, linkOf, sourceOf, targetOf, valueOf } from './argument-value';
import { hasPassage, passages } from './globals/passages';
import { evaluate } from './globals/state';
import type { MacroContext } from './types';

/** `supply $potions` and `when $found` mean the variable, which need not exist yet, unless it holds the name of another. */
function codeNamedBy(source: string): string {
  try {
    const held = evaluate(source);
    return typeof held === 'string' && held.includes('$') ? held : source;
  } catch {
    return source;
  }
}

function optionValueOf(token: Token, { type }: OptionSpec): unknown {
  const namesCode = isCode(token) && (type === 'variable' || type === 'condition');
  return namesCode ? codeNamedBy(token.source) : valueOf(token);
}

/** A word that is no option may be an id, or the rest of a value, that lacks its quotes. */
function fixForWord({ source }: Token, before: Token[], table: MacroTable, idCount: number): string | undefined {
  const last = before[before.length - 1];
  if (last && isBareWord(last) && /^\p{L}+$/u.test(last.source)) return 'A value of several words needs quotes.';
  return !last && idCount < table.ids[1] ? `If it is an id, write "${source}".` : table.unknownFix;
}

function strayWord(app: App, token: Token, before: Token[], table: MacroTable, idCount: number): Mistake {
  if (/^[\w-]+=/.test(token.source)) {
    return new Mistake(`${token.source} needs no equals sign. Write ${token.source.replace('=', ' ')}.`);
  }
  if (/^\p{L}[\p{L}-]+$/u.test(token.source)) {
    const mistake = unknownOption(token.source, Object.keys(table.options), fixForWord(token, before, table, idCount));
    const [owner] = Object.entries(tablesOf(app)).find(([, { options }]) => getOwn(options, token.source)) ?? [];
    if (owner) mistake.message += ` It is an option of <<${owner}>>.`;
    return mistake;
  }
  return new Mistake(
    `${token.source} has no option before it. Write each value as one piece: damage "2d6 + 1", or skill \`$strength + 2\`.`,
  );
}

function readArguments(app: App, raw: string, table: MacroTable, context?: MacroContext): Call {
  const { draws } = app.host.startUp;
  const tokens = tokensOf(raw);
  const ids: string[] = [];
  const given: Record<string, unknown> = {};
  let index = 0;
  // A variable may hold a whole list of ids.
  for (const token of tokens) {
    if (isVersus(token, table)) ids.push(VERSUS);
    else if (isParty(token, table)) ids.push(PARTY);
    else if (isBareWord(token)) break;
    else if (table.first) given[table.first] = [given[table.first] ?? [], valueOf(token)].flat();
    else ids.push(...[valueOf(token)].flat().map(table.sided ? readEntrant : readId));
    index++;
  }
  if (table.sided && !ids.includes(VERSUS) && tokens.some(isMeets)) ids.push(VERSUS);
  const [least, most] = table.ids;
  if (ids.length < least || ids.length > most + Number(ids.includes(VERSUS))) {
    const example = ['"you"', '"dinah"'].slice(0, least).join(' ');
    const count = least === most ? least : `${least} to ${most}`;
    throw new Mistake(
      `It needs ${count} quoted id${most === 1 ? '' : 's'} first, such as ${example}, and has ${ids.length}. Options are not quoted.`,
    );
  }

  const links: Call['links'] = {};
  const computed: NonNullable<Call['computed']> = {};
  for (const firstOption = index; index < tokens.length; index += 2) {
    const keyword = tokens[index].source.toLowerCase();
    const spec = isBareWord(tokens[index]) && getOwn(table.options, keyword);
    if (!spec) throw strayWord(app, tokens[index], tokens.slice(firstOption, index), table, ids.length);
    if (keyword in given) throw new Mistake(`${keyword} is given twice. Remove one.`);
    const token = tokens[index + 1];
    if (token?.source === '=') throw new Mistake(`${keyword} needs no equals sign. Remove it.`);
    if (!token)
      throw new Mistake(`${keyword} needs a value after it${spec.type === 'boolean' ? `: ${keyword} true` : ''}.`);
    const drawn = draws();
    const value = optionValueOf(token, spec);
    given[keyword] = isParsedLink(value) ? targetOf(value, spec.type === 'image') : value;
    if (isParsedLink(value))
      links[keyword] = linkOf(token.kind === 'link' ? token.source : sourceOf(value, context), value);
    if (token.kind === 'expression' || isCode(token))
      computed[keyword] = { code: token.source, rolled: draws() > drawn };
  }
  if (app.leftOut?.includes(String(given.rules))) throw notInPack(`The ruleset "${given.rules}"`);
  return { ids, options: readOptions(table.options, given), links, computed };
}

export function checkPassages({ options }: Call, table: OptionTable): void {
  for (const [keyword, name] of Object.entries(options)) {
    if (table[keyword].type !== 'passage' || table[keyword].or || hasPassage(String(name))) continue;
    const known = passages().map((passage) => passage.name);
    throw unknownName('passage', String(name), known, `It is named after ${keyword}.`);
  }
}

/** Reads and checks the arguments of one of the pack's macros. `context` finds the markup of a link that a widget passed on. */
export function readCall(app: App, macro: string, raw: string, context?: MacroContext): Call {
  const table = tablesOf(app)[macro];
  const call = readArguments(app, raw, table, context);
  if (getOwn(app.kinds, macro) && call.links.show?.runSetter)
    throw new Mistake('show cannot keep a setter. Put the <<set>> in the passage that it leads to.');
  // A keyword that rulesets share names a passage only if it does so under the rules in play.
  checkPassages(call, {
    ...table.options,
    ...getOwn(app.catalog, String(table.sided ? (call.options.rules ?? usualRules(app, call.ids)) : call.options.rules))
      ?.fightOptions,
  });
  return call;
}
