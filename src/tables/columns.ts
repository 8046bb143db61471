/** Which option each heading stands for. */
import { markupTokensOf } from '../flavor/markup';
import { formulaOption, joinTables, type OptionTable } from '../kernel/options';
import { withoutPack } from '../twee/pack-markers';
import type { Passage } from '../twee/story';
import type { TableKind } from './table';

/** By macro, the options that it takes in any story. */
export type MacroOptions = Record<string, OptionTable | undefined>;

export const RULES_MACRO = /^(haymaker-)?(stat|ruleset)$/;
export const RULES_SCRIPT = /\bhaymaker\.(stat|ruleset|addRuleset)\(/;

/** The story has not run yet, so any word with which it makes its rules may be a stat or an option of its own. */
export function ownOptions(passages: readonly Passage[]): OptionTable {
  const texts = passages.map(({ text }) => withoutPack(text));
  const calls = texts
    .flatMap(markupTokensOf)
    .flatMap(({ macro = '', args = '' }) => (RULES_MACRO.test(macro) ? args : []));
  const isComputed = calls.some((args) => /(^|\s)([$_`]|setup\.)/.test(args.replace(/"[^"]*"/g, '')));
  const isScripted = isComputed || texts.some((text) => RULES_SCRIPT.test(text));
  const source = (isScripted ? texts.filter((text) => !text.startsWith('data:')) : calls).join(' ');
  const words = new Set(source.toLowerCase().match(/\p{L}[\p{L}\p{M}\p{N}_-]*/gu));
  const spec = formulaOption();
  return Object.fromEntries([...words].flatMap((word) => [word, `max-${word}`].map((keyword) => [keyword, spec])));
}

/** Only fighters have stats, but a ruleset made by a script may give options to maneuvers too. */
export const columnsOf = (kind: TableKind, options: MacroOptions, own: OptionTable): OptionTable =>
  joinTables([options[kind], kind === 'fighter' || kind === 'maneuver' ? own : undefined]);

export const isNotes = (heading: string): boolean => /^(#|(notes?|comments?|remarks?)\b)/i.test(heading);

const squashed = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]/gu, '');

/** "Max Health", "max_health" and "MaxHealth (hp)" are all max-health. */
export function keywordFor(heading: string, columns: OptionTable): string | undefined {
  const keywords = Object.keys(columns);
  const wanted = squashed(heading.normalize().replace(/\(.*\)|\[.*\]/s, ''));
  return keywords.find((each) => each === heading.toLowerCase()) ?? keywords.find((each) => squashed(each) === wanted);
}
