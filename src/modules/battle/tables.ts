/** The options of the macros that battles are written with. */
import { LIMITS } from '../../kernel/limits';
import { choice, flag, integer, text, type OptionSpec, type OptionTable } from '../../kernel/options';
import type { Stat } from './types';

const formula = (min: number = -LIMITS.figure, max: number = LIMITS.figure): OptionSpec => ({
  type: 'formula',
  min,
  max,
});
const list: OptionSpec = { type: 'list' };
const ids: OptionSpec = { type: 'ids' };
const id: OptionSpec = { type: 'id' };
const condition: OptionSpec = { type: 'condition' };
const about = text(LIMITS.trait);
const affinities: OptionTable = { resists: ids, weak: ids, immune: ids };

export const TARGETS = ['foe', 'all-foes', 'random-foe', 'ally', 'all-allies', 'self', 'fallen-ally'];

/** A maneuver may have each of these in place of its ruleset's. */
export const BLOW_ROWS: OptionTable = {
  roll: formula(),
  hit: formula(),
  critical: formula(),
  fumble: formula(),
  harm: formula(),
  backlash: formula(),
};

export const effectOptions: OptionTable = {
  damage: formula(),
  type: id,
  heal: formula(),
  restores: list,
  inflicts: ids,
  chance: formula(0, 100),
  cures: ids,
  summons: list,
  leaves: flag(),
};

export const maneuverOptions: OptionTable = {
  kind: choice(['attack', 'item']),
  like: id,
  name: text(),
  about,
  group: text(),
  ...effectOptions,
  target: choice(TARGETS),
  bonus: formula(),
  when: condition,
  cost: list,
  uses: integer(0, LIMITS.stat),
  supply: { type: 'variable' },
  takes: integer(1, LIMITS.stat),
  cooldown: integer(0, LIMITS.stat),
  windup: integer(0, LIMITS.stat),
  hits: integer(1, LIMITS.hits),
  save: list,
  drain: integer(0, LIMITS.stat),
  weight: integer(0, LIMITS.stat),
  on: choice(['wounds', 'wounded', 'missed']),
  ask: flag(),
  show: { type: 'passage' },
  ...BLOW_ROWS,
};

export const statusOptions: OptionTable = {
  like: id,
  name: text(),
  about,
  turns: integer(1, LIMITS.stat),
  damage: formula(),
  heal: formula(),
  skip: formula(0, 100),
  boost: list,
  ...affinities,
  grants: ids,
  when: condition,
  stacks: integer(1, LIMITS.stat),
  until: choice(['hurt', 'acts']),
  covers: flag(),
  lasts: flag(),
};

export const statOptions: OptionTable = {
  name: text(),
  about,
  default: integer(-LIMITS.health, LIMITS.health),
  pool: flag(),
  hidden: flag(),
};

export const rulesetOptions: OptionTable = {
  like: id,
  stats: list,
  'health-stat': id,
  pools: ids,
  hidden: ids,
  words: text(LIMITS.pitch),
  order: formula(),
  ...BLOW_ROWS,
  'critical-dice': integer(1, 10),
  save: formula(),
  'flee-chance': formula(),
  'parting-blow': flag(),
  clash: flag(),
  together: flag(),
  damage: formula(),
  attacks: ids,
  'foe-attacks': ids,
  reactions: ids,
};

/** On a fighter, these describe their plain attack. */
export const PLAIN_ATTACK = ['damage', 'hits', 'type', 'inflicts', 'chance'];

/** The options of `<<fighter>>` whatever the stats are. */
export const anyFighterOptions: OptionTable = {
  attacks: ids,
  bonus: formula(),
  ...Object.fromEntries(PLAIN_ATTACK.map((keyword) => [keyword, maneuverOptions[keyword]])),
  has: list,
  ...affinities,
  drops: list,
  aim: choice(['random', 'weakest', 'strongest']),
  wounds: integer(0, LIMITS.health, 0),
  spent: { ...list, default: '' },
  bears: { ...list, default: '' },
  highest: list,
};

export function fighterOptionsWith(stats: readonly Stat[]): OptionTable {
  const health = formula(1, LIMITS.health);
  const ofStats = stats.flatMap(({ id: stat, pool }, place): [string, OptionSpec][] => {
    const spec = !place ? health : formula(pool ? 0 : -LIMITS.health, LIMITS.health);
    return (pool ? [stat, `max-${stat}`] : [stat]).map((keyword) => [keyword, spec]);
  });
  return { health, 'max-health': health, hp: health, ...anyFighterOptions, ...Object.fromEntries(ofStats) };
}

export const fightOptions: OptionTable = {
  first: id,
  auto: ids,
  flee: { type: 'passage' },
  together: flag(),
  'keep-wounds': flag(),
};
