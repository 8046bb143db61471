/** The options of the macros that battles are written with. */
import { CARRIED_OPTIONS } from '../../character/carried';
import type { Stat } from '../../character/character';
import { ACTING_OPTIONS } from '../../kernel/acting';
import { LIMITS } from '../../kernel/limits';
import { choice, flag, formulaOption, integer, text, type OptionSpec, type OptionTable } from '../../kernel/options';
import { EFFECTS } from './effects';
import type { EffectType } from './effects/effect-type';
import { FIELD_OPTIONS } from './field';

const list: OptionSpec = { type: 'list' };
const ids: OptionSpec = { type: 'ids' };
const id: OptionSpec = { type: 'id' };
const condition: OptionSpec = { type: 'condition' };
const about = text(LIMITS.trait);
const affinities: OptionTable = { resists: ids, weak: ids, immune: ids };

const optionsOfEffects = (wanted: (effect: EffectType) => boolean): OptionTable =>
  Object.assign({}, ...EFFECTS.filter(wanted).map(({ options }) => options));

export const affectOptions = optionsOfEffects(({ affect }) => affect !== 'no');
export const rulesetEffectOptions = optionsOfEffects(({ alsoOn }) => alsoOn === 'ruleset');

const TARGETS = ['foe', 'all-foes', 'random-foe', 'ally', 'all-allies', 'self', 'fallen-ally'];

/** A maneuver may have each of these in place of its ruleset's. */
export const BLOW_ROWS: OptionTable = {
  roll: formulaOption(),
  hit: formulaOption(),
  critical: formulaOption(),
  fumble: formulaOption(),
  harm: formulaOption(),
  ...rulesetEffectOptions,
};

export const maneuverOptions: OptionTable = {
  kind: choice(['attack', 'item']),
  like: id,
  name: text(),
  about,
  group: text(),
  verb: text(),
  ...optionsOfEffects(() => true),
  target: choice(TARGETS),
  bonus: formulaOption(),
  when: condition,
  cost: list,
  uses: integer(0, LIMITS.stat),
  supply: { type: 'variable' },
  takes: integer(1, LIMITS.stat),
  cooldown: integer(0, LIMITS.stat),
  windup: integer(0, LIMITS.stat),
  hits: integer(1, LIMITS.hits),
  save: list,
  weight: integer(0, LIMITS.stat),
  on: choice(['wounds', 'wounded', 'missed']),
  ask: flag(),
  show: { type: 'passage' },
  ...ACTING_OPTIONS,
  ...BLOW_ROWS,
};

export const statusOptions: OptionTable = {
  like: id,
  name: text(),
  about,
  turns: integer(1, LIMITS.stat),
  damage: formulaOption(),
  type: id,
  heal: formulaOption(),
  skip: formulaOption(0, 100),
  boost: list,
  ...affinities,
  grants: ids,
  when: condition,
  stacks: integer(1, LIMITS.stat),
  until: choice(['hurt', 'acts']),
  covers: flag(),
  lasts: flag(),
  ...Object.assign({}, ...EFFECTS.map((effect) => effect.statusOptions)),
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
  order: formulaOption(),
  ...BLOW_ROWS,
  'critical-dice': integer(1, 10),
  save: formulaOption(),
  'flee-chance': formulaOption(),
  'parting-blow': flag(),
  clash: flag(),
  together: flag(),
  damage: formulaOption(),
  attacks: ids,
  'foe-attacks': ids,
  reactions: ids,
};

/** On a fighter, these describe their plain attack. */
export const PLAIN_ATTACK = [
  ...new Set([
    'damage',
    'hits',
    'verb',
    'effect',
    'sound',
    ...Object.keys(optionsOfEffects(({ alsoOn }) => alsoOn === 'fighter')),
  ]),
];

/** The options of `<<fighter>>` whatever the stats are. */
export const anyFighterOptions: OptionTable = {
  attacks: ids,
  bonus: formulaOption(),
  ...Object.fromEntries(PLAIN_ATTACK.map((keyword) => [keyword, maneuverOptions[keyword]])),
  has: list,
  ...affinities,
  drops: list,
  aim: choice(['random', 'weakest', 'strongest']),
  ...CARRIED_OPTIONS,
};

export function fighterOptionsWith(stats: readonly Stat[]): OptionTable {
  const health = formulaOption(1, LIMITS.health);
  const ofStats = stats.flatMap(({ id: stat, pool }, place): [string, OptionSpec][] => {
    const spec = !place ? health : formulaOption(pool ? 0 : -LIMITS.health, LIMITS.health);
    return (pool ? [stat, `max-${stat}`] : [stat]).map((keyword) => [keyword, spec]);
  });
  const others = { ...anyFighterOptions, ...FIELD_OPTIONS.fighter };
  return { health, 'max-health': health, hp: health, ...others, ...Object.fromEntries(ofStats) };
}

export const fightOptions: OptionTable = {
  first: id,
  auto: ids,
  flee: { type: 'passage' },
  together: flag(),
  'keep-wounds': flag(),
};
