import type { Words } from '../kernel/words';

/** The words of characters, and of every ruleset of battles, are among the strings that start with this. */
export const FAMILY = 'battle';

/** The few words that set a game's tone. Any label may name one, as `{.damage}` does. */
export const TERMS: Words = {
  damage: 'damage',
  hits: 'hits',
  misses: 'misses',
  hit: 'hit',
  critical: 'Critical',
  fumble: 'Fumble',
  down: 'Down',
  attack: 'Attack',
  flee: 'Flee',
  roll: 'Roll',
  backlash: 'Backlash',
};

export const CHARACTER_LABELS: Words = {
  ...TERMS,
  you: 'you',
  and: ', ',
  'stat.health': 'Health',
  'stat.ac': 'AC',
  'stat.str': 'Strength',
  'stat.dex': 'Dexterity',
  'stat.con': 'Constitution',
  'stat.int': 'Intelligence',
  'stat.wis': 'Wisdom',
  'stat.cha': 'Charisma',
  'stat.max': 'full {stat}',
  'stat.of': "{name}'s {stat}",
  'stat.your': 'your {stat}',
  'stat.target': "the target's {stat}",
  'stat.against': 'their {.roll}',
  'stat.flee-failures': 'failures',
  'operator.is': 'is',
  'operator.and': 'and',
  'operator.or': 'or',
  'operator.not': 'not',
  cost: '{amount} {stat}',
  'test.rolled': '{name} rolled {faces}, which comes to {total}. {name} needed {needs}.',
  'test.adjusted': '{name} rolled {faces}, and the rest of the sum makes that {total}. {name} needed {needs}.',
  'test.needed': '{name} needed {needs}.',
};
