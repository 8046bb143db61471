/** A fighter as plain data, the same in a fight and out of one. */
import type { StoryValues } from '../kernel/fight';
import type { Options } from '../kernel/options';

/** Health is the first stat under any rules. */
export const HEALTH = 0;
export const DEFAULT_HEALTH = 40;

/** Before a stat's id, the option that holds what levels have added to it. No author's keyword starts so. */
export const GROWN = '+';

export interface Stat {
  id: string;
  name?: string;
  about?: string;
  default: number;
  pool: boolean;
  hidden: boolean;
}

/** The definitions that characters are made from, as the author typed them. */
export interface CharacterConfig {
  /** The ruleset's. */
  id: string;
  /** Under the rules of a battle: the ruleset's rows, and the options of each maneuver. */
  rules?: Options;
  maneuvers?: Record<string, Options>;
  /** Health comes first, and then the other pools. */
  stats: Stat[];
  /** The ruleset's own words. */
  words: Record<string, string>;
  /** The options of each `<<fighter>>`. */
  kinds: { id: string; options: Options }[];
  /** Gear is among them, marked `gear`. `stock` is the stock status that one is, or is a copy of. */
  statuses: Record<string, Options>;
  /** The fighters that formulas name. */
  named: string[];
}

/** A status or a piece of gear that a character has. */
export interface ActiveStatus {
  id: string;
  /** 0 is no limit. */
  turns: number;
  stacks: number;
  /** It stays for as long as a story variable lists it. */
  listed?: boolean;
}

/** But for `pools`, what a character holds is replaced and never changed, so that a copy can share it. */
export interface Character {
  /** A place in `kinds`. */
  kind: number;
  /** Counts from 1 among those of one kind. */
  number: number;
  /** 0 is the reader's. */
  side: number;
  presence: 'in' | 'waiting' | 'gone';
  /** In the order of `stats`. */
  pools: number[];
  /** The maximum of each pool that is given none. */
  highest: number[];
  /** By stat, and for `order`, the dice that were rolled on entering. */
  kept: Record<string, number[]>;
  statuses: readonly ActiveStatus[];
  /** In a fight, how many blows in a row they have landed. */
  streak?: number;
}

/** Some characters, and all else that their formulas can read. A battle's state is one. */
export interface World {
  fighters: Character[];
  story: StoryValues;
  /** By variable, what is left of each supply. */
  supplies: Readonly<Record<string, number>>;
  /** In a fight, the rounds that are over. */
  turns?: number;
  fleeFailures?: number;
}

/** While exact odds play a step, this is told whose Health the step rests on. */
export interface HealthWatch {
  onHealthRead?: (fighter: Character) => void;
}

/** What is in a pool. Exact odds take a step that does not ask here to go the same way at any Health above 0. */
export function amountIn(book: HealthWatch, fighter: Character, pool: number = HEALTH): number {
  if (pool === HEALTH) book.onHealthRead?.(fighter);
  return fighter.pools[pool];
}

export const isStanding = (fighter: Character): boolean => fighter.pools[HEALTH] > 0 && fighter.presence === 'in';

/** Standing, or waiting to step in. */
export const isRemaining = (fighter: Character): boolean => fighter.pools[HEALTH] > 0 && fighter.presence !== 'gone';

export function countStanding(state: World, side: number): number {
  let count = 0;
  for (const fighter of state.fighters) if (fighter.side === side && isStanding(fighter)) count++;
  return count;
}

/** "rat", "rat-2". */
export function keyOf(config: CharacterConfig, { kind, number }: Character): string {
  const { id } = config.kinds[kind];
  return number > 1 ? `${id}-${number}` : id;
}

/** The statuses that need no definition, as the options of `<<status>>`. */
export const STOCK_STATUSES: Readonly<Record<string, Options>> = {
  poison: { damage: '1d4', turns: 3 },
  regeneration: { heal: '1d4', turns: 3 },
  stun: { skip: true, turns: 1 },
  sleep: { skip: true, turns: 3, until: 'hurt' },
  guarding: { name: 'On guard', boost: 'armor 6, crit 45', turns: 1 },
  dodging: { boost: 'guarded 1', turns: 1, when: "not (loses-turns or counts-as('restrained grappled'))" },
  poisoned: { boost: 'disadvantage 1' },
  frightened: { boost: 'disadvantage 1' },
  blinded: { boost: 'disadvantage 1, exposed 1' },
  restrained: { boost: 'disadvantage 1, exposed 1' },
  prone: { boost: 'disadvantage 1, exposed 1', turns: 1 },
  invisible: { boost: 'advantage 1, guarded 1' },
  stunned: { skip: true, boost: 'exposed 1', turns: 1 },
  incapacitated: { skip: true },
  paralyzed: { skip: true },
  unconscious: { skip: true },
  petrified: {
    skip: true,
    resists: 'acid bludgeoning cold fire force lightning necrotic piercing psychic radiant slashing thunder'.split(' '),
    immune: ['poison', 'poisoned'],
  },
  grappled: {},
  exhausted: { boost: 'disadvantage 1' },
};
