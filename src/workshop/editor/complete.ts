import type { Completion } from '@codemirror/autocomplete';
import { FIRST } from '../../flavor/tags';
import { FUNCTIONS } from '../../formula/syntax';
import { getOwn } from '../../kernel/json';
import type { OptionSpec } from '../../kernel/options';
import { SPARE } from '../../tools/flavor/reads';
import { passageNames } from '../draft/split-twee';
import { callAt, type OpenCall } from './call-at';
import { macroHelp, optionHelp, type Reference } from './help';

export interface Completions {
  /** Where the word that is being typed starts. */
  from: number;
  options: Completion[];
}

/** The kinds of id that these options take. Any other option of ids is offered all that the story has. */
const KINDS_TAKEN: [keywords: RegExp, kinds: string[]][] = [
  [/^(attacks|foe-attacks|reactions|defenses|grants|learns|then)$/, ['maneuver']],
  [/^(wares|gives|drops)$/, ['item', 'gear']],
  [/^wears$/, ['gear']],
  [/^class$/, ['class']],
  [/^for$/, ['class', 'fighter']],
  [/^(meets|in)$/, ['place']],
  [/^(has|inflicts|cures)$/, ['status', 'gear']],
  [/^immune$/, ['status', 'type']],
  [/^(first|auto|summons|add|remove|foes)$/, ['fighter']],
  [/^(cost|restores|boost|save|plus-save|resist|ends|health-stat|grows|points)$/, ['stat']],
  [/^(type|plus|resists|weak)$/, ['type']],
  [/^interrupts$/, ['interrupt']],
  [/^tactics$/, ['tactics']],
];

const PRONOUNS = ['you', 'she', 'he', 'they', 'it'];

const named = (labels: readonly string[], detail?: string): Completion[] => labels.map((label) => ({ label, detail }));

const variablesIn = (text: string): Completion[] =>
  named([...new Set(text.match(/\$[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*/g))], 'variable');

/** A stat is whatever a fighter may give as a formula. */
function statsOf({ macros, ids }: Reference): string[] {
  const takesFormula = (spec: OptionSpec): boolean => [spec, ...(spec.or ?? [])].some(({ type }) => type === 'formula');
  const options = Object.entries(macros.fighter.options).filter(([, spec]) => takesFormula(spec));
  return [...new Set([...ids.stat, ...options.map(([keyword]) => keyword)])];
}

const idsOf = (kinds: string[], reference: Reference): Completion[] =>
  kinds.flatMap((kind) => named(kind === 'stat' ? statsOf(reference) : (getOwn(reference.ids, kind) ?? []), kind));

function valuesFor({ macro, table }: OpenCall, keyword: string, text: string, reference: Reference): Completion[] {
  const first = table.options[keyword];
  const kinds = keyword === 'like' ? [macro] : KINDS_TAKEN.find(([keywords]) => keywords.test(keyword))?.[1];
  const valuesOf = ({ type, values }: OptionSpec): Completion[] => {
    if (values) return named(values);
    if (type === 'boolean') return named(['true', 'false']);
    if (type === 'pronouns') return named(PRONOUNS);
    if (type === 'passage') return named(passageNames(text), 'passage');
    if (kinds) return idsOf(kinds, reference);
    if (type === 'id' || type === 'ids') return idsOf(Object.keys(reference.ids), reference);
    if (type !== 'formula') return [];
    const functions = Object.entries(FUNCTIONS).map(([label, [, , detail]]) => ({ label, detail, boost: -1 }));
    return [...idsOf(['stat'], reference), ...functions];
  };
  const all = [first, ...(first.or ?? [])].flatMap(valuesOf);
  return [...new Map(all.map((value) => [value.label, value])).values()];
}

function inCall(call: OpenCall, text: string, reference: Reference): Completion[] {
  const { macro, table, keyword, open, given } = call;
  const quoted = (value: Completion): Completion =>
    open || /^(true|false)$/.test(value.label) ? value : { ...value, apply: `"${value.label}"` };
  if (keyword) return valuesFor(call, keyword, text, reference).map(quoted);
  if (open && table.first && !given.length) return valuesFor(call, table.first, text, reference);
  const ids = given.length ? [] : idsOf([getOwn(reference.ids, macro) ? macro : 'fighter'], reference);
  if (open) return ids;
  const keywords = Object.keys(table.options).filter((each) => !given.includes(each));
  const options = keywords.map((label) => ({
    label,
    apply: `${label} `,
    info: optionHelp(call, label, reference).text,
  }));
  const versus = { label: 'vs', apply: 'vs ', info: "Stands between the reader's side and the other, in a battle." };
  const party = { label: 'party', apply: 'party ', info: 'Stands for the members that <<party>> has named.' };
  return macro === 'fight' && !given.length ? [versus, party, ...options] : options;
}

function tagsOf({ tags, ids, macros }: Reference): Completion[] {
  return [
    ...named(['flavor', FIRST, SPARE, 'script', 'stylesheet', 'widget', 'nobr']),
    ...Object.entries(tags).map(([label, detail]) => ({ label, detail })),
    ...ids.fighter.flatMap((id) => [...named([`by-${id}`], 'actor'), ...named([`on-${id}`], 'target')]),
    ...named((macros.fight.options.rules.values ?? []).map((id) => `rules-${id}`)),
  ];
}

/** What could be typed at an offset. */
export function completionsAt(text: string, offset: number, reference: Reference): Completions | undefined {
  const line = text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset).slice(-300);
  const offer = (typed: RegExp, options: Completion[]): Completions => ({
    from: offset - (typed.exec(line)?.[0].length ?? 0),
    options,
  });
  const word = /[\w-]*$/;
  if (line.startsWith('::')) return /\[[^\]]*$/.test(line) ? offer(word, tagsOf(reference)) : undefined;
  if (/<<[\w-]*$/.test(line)) {
    const macros = Object.keys({ ...reference.macros, ...reference.manual });
    return offer(
      word,
      macros.map((label) => ({ label, apply: `${label} `, info: macroHelp(label, reference).text })),
    );
  }
  const variable = /\$[\w.]*$/;
  if (variable.test(line)) {
    const others = text.slice(0, offer(variable, []).from) + text.slice(offset);
    return offer(variable, variablesIn(others));
  }
  if (/\[\[[^\]]*$/.test(line)) return offer(/[^[|>]*$/, named(passageNames(text), 'passage'));
  const call = callAt(text, offset, reference.macros);
  return call && offer(word, inCall(call, text, reference));
}
