/** Which `{values}` a string may have. */
import type { Words } from '../../kernel/words';

/** A verb, as in `{fall/falls}`, is no value. */
export const valuesIn = (text: string): string[] => [
  ...new Set(Array.from(text.matchAll(/\{([^{}/]*)\}/g), ([, value]) => value)),
];

/** By the start of a key, the values that it is given though its English may not show them. */
const ALSO_GIVEN: [keys: RegExp, values: string][] = [
  [/^battle\.(summary|figure|dice)\./, 'name target maneuver status stat amount change harm'],
  [/^battle\.(summary|figure|dice)\./, 'who whom whose theirs deed state cause'],
  [/^battle\.summary\.(hit|each|lands|absorbed|no-effect|miss|helps)$/, 'doer does'],
  [/^battle\.times$/, 'count'],
  [/^((brawl|stances)\.(summary\.|figure\.|coin|first|levelled)|closed-fists\.log\.)/, 'name who whom whose theirs'],
  [/^brawl\.(summary|figure)\./, 'attack defense damage item healed'],
  [/^closed-fists\.log\.reveal/, 'first second'],
  [/^fight\.story-/, 'name who whom whose amount change'],
];

/** Any string of these games may name any of the game's numbers. */
const SHARES_NUMBERS = /^(stances|closed-fists|brawl\.rules)\./;

export function valuesOf(key: string, known: Words): string[] {
  const [family] = SHARES_NUMBERS.exec(key) ?? [];
  const isNumber = (value: string): boolean => /-|^(die|penalty)$/.test(value);
  const numbers = Object.keys(known).flatMap((each) =>
    family && each.startsWith(family) ? valuesIn(known[each]).filter(isNumber) : [],
  );
  const also = ALSO_GIVEN.flatMap(([keys, values]) => (keys.test(key) ? values.split(' ') : []));
  return [...new Set([...valuesIn(known[key]), ...also, ...numbers])].filter((value) => value[0] !== '.');
}
