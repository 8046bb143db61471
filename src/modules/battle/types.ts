import type { Seat } from '../../kernel/fighter';
import type { Options } from '../../kernel/options';
import type { StoryValues } from '../../kernel/fight';

export interface Stat {
  id: string;
  name?: string;
  about?: string;
  default: number;
  pool: boolean;
  hidden: boolean;
}

/** One id in the list of `<<fight>>`. */
export interface Entrant {
  /** Its place in `kinds`. */
  kind: number;
  side: number;
  count: string;
}

/** All that a battle draws on, as the author typed it. `rulebookOf` makes it runnable. */
export interface Config {
  /** The ruleset's. */
  id: string;
  /** The rows of the ruleset, with those that it is like filled in. */
  rules: Options;
  /** Health comes first, and then the other pools. */
  stats: Stat[];
  /** The ruleset's own words. */
  words: Record<string, string>;
  /** The definitions of those who fight, or may be summoned. */
  kinds: { id: string; options: Options }[];
  maneuvers: Record<string, Options>;
  /** Gear is among them, marked `gear`. `stock` is the stock status that one is, or is a copy of. */
  statuses: Record<string, Options>;
  /** The fighters that formulas name. */
  named: string[];
  entrants: Entrant[];
  /** The side that goes first in round 1. */
  first: number | null;
  flee: boolean;
  together: boolean;
  keepWounds: boolean;
  /** The ids of those whom no person plays. */
  auto: string[];
  /** For the author: options that were given, and that these rules have no use for. */
  idle: string[];
}

/** A status or a piece of gear that someone bears. */
export interface Borne {
  id: string;
  /** 0 is the whole fight. */
  turns: number;
  stacks: number;
  /** It is borne for as long as a story variable lists it. */
  listed?: boolean;
}

/** But for `pools`, what a fighter holds is replaced and never changed, so that a copy can share it. */
export interface Battler {
  kind: number;
  /** Counts from 1 among those of one kind. */
  number: number;
  side: number;
  presence: 'in' | 'waiting' | 'gone';
  /** In the order of `stats`. */
  pools: number[];
  /** The maximum of each pool that is given none. */
  highest: number[];
  /** By stat, and for `order`, the dice that were rolled on entering. */
  kept: Record<string, number[]>;
  statuses: readonly Borne[];
  /** By maneuver, how often one with limited `uses` has been used. */
  used: Readonly<Record<string, number>>;
  /** By maneuver, how many of their turns must end before it is ready. */
  cooling: Readonly<Record<string, number>>;
  windup: { maneuver: string; target: Seat; left: number } | null;
  streak: number;
  /** Their latest maneuver, and the foe it was aimed at. */
  lastUsed: string;
  lastTarget: Seat;
}

export type Verdict = 'hit' | 'critical' | 'saved' | 'miss' | 'fumble' | 'tie';

export type Trigger = 'wounds' | 'wounded' | 'missed';

/** A blow that has been rolled and is not yet over, as someone may react to it. */
export interface Blow {
  actor: Seat;
  target: Seat;
  maneuver: string;
  verdict: Verdict;
  /** Each is 0 unless something still to come reads it. */
  roll: number;
  against: number;
  damage: number;
  harm: number;
  /** Which reactions it is open to: those that come before the wound, or after. `migrate` alone gives `either`. */
  stage: 'before' | 'after' | 'either';
  /** The Health that it took, once it has landed. */
  lost: number;
  /** The reactions that are still to be offered at this stage. */
  triggers: readonly Trigger[];
}

/** A maneuver that is under way. */
export interface Action {
  maneuver: string;
  /** One for each blow still to be struck. */
  targets: Seat[];
  blows: Blow[];
  /** The statuses that end with it. */
  lapsing: string[];
}

export interface State {
  /** Rounds. */
  turns: number;
  /** Fighters' turns. */
  taken: number;
  fighters: Battler[];
  /** Who has yet to finish a turn in this round, in order. */
  queue: readonly Seat[];
  /** Those who have spent this round's action in answering a clash. */
  answered: readonly Seat[];
  /** Whether the first in the queue has been through the start of their turn. */
  opened: boolean;
  action: Action | null;
  story: StoryValues;
  /** By variable, what is left of each supply. */
  supplies: Readonly<Record<string, number>>;
  fleeFailures: number;
  /** Set once it is decided, and `settled` once the drops are counted. */
  ending: { side: number | null; reason: string; settled: boolean } | null;
  /** For the screen alone, so simulation leaves them out. */
  spoils?: { variable: string; amount: number }[];
  clash?: { key: number; sides: { seat: Seat; faces: number[]; sides: number; total: number; won: boolean }[] };
}

/** A battle has no secrets. */
export interface View {
  seat: Seat | null;
  config: Config;
  state: State;
}
