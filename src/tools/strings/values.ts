/** Which `{values}` a string may have. */
import type { Words } from '../../kernel/words';

/** A verb, as in `{fall/falls}`, is no value. */
export const valuesIn = (text: string): string[] => [
  ...new Set(Array.from(text.matchAll(/\{([^{}/]*)\}/g), ([, value]) => value)),
];

/** By key, the values that a string is given though its English may not show them. */
const ALSO_GIVEN: [keys: RegExp, values: string][] = [
  [
    /^(battle\.dice|(battle|brawl|stances)\.(summary|figure)|closed-fists\.log)\.|^(fight\.story-|brawl\.(coin|first)$|stances\.levelled)/,
    'name who whose whom theirs',
  ],
  [/^battle\.(summary|figure|dice)\./, 'target maneuver status stat amount change harm deed state cause'],
  [/^battle\.summary\.(hit|each|lands|absorbed|no-effect|miss|helps)$/, 'doer does'],
  [/^battle\.prompt\.(wounds|wounded|missed)$/, 'name who whose whom theirs amount'],
  [/^battle\.times$/, 'count'],
  [/^fight\.story-/, 'amount change'],
  [/^(brawl|stances)\.(summary|figure)\./, 'attack defense damage'],
  [/^brawl\.(summary|figure)\./, 'item healed'],
  [/^closed-fists\.log\.reveal$/, 'first second'],
];

export function valuesOf(key: string, known: Words): string[] {
  const also = ALSO_GIVEN.flatMap(([keys, values]) => (keys.test(key) ? values.split(' ') : []));
  return [...new Set([...valuesIn(known[key]), ...also])].filter((value) => value[0] !== '.');
}

/** What any string of its family may name: a battle's terms, such as `{.damage}`, or a duel's numbers. */
export function sharedValuesOf(key: string, known: Words): string[] {
  const [family] = /^(battle|stances|closed-fists|brawl\.rules)\./.exec(key) ?? [];
  const kin = family ? Object.keys(known).filter((each) => each.startsWith(family)) : [];
  return family === 'battle.'
    ? kin.map((each) => each.slice(family.length - 1))
    : kin.flatMap((each) => valuesIn(known[each])).filter((value) => /-|^(die|penalty)$/.test(value));
}

/** The templates of moments that no built-in line shows. */
export const TEMPLATES_OF_MOMENTS =
  'attack defense item status healed foes level meeting power effect technique round from to'.split(' ');
