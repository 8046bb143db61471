import type { Character, CharacterConfig, World } from '../../character/character';
import type { Seat } from '../../kernel/fighter';
import type { Options } from '../../kernel/options';
import { PARTY } from '../../play/lineup';

/** One id in the list of `<<fight>>`. */
interface Entrant {
  /** Its place in `kinds`. */
  kind: number;
  side: number;
  count: string;
}

/** All that a battle draws on, as the author typed it. `rulebookOf` makes it runnable. */
export interface Config extends CharacterConfig {
  /** The rows of the ruleset, with those that it is like filled in. */
  rules: Options;
  maneuvers: Record<string, Options>;
  entrants: Entrant[];
  /** The side that goes first in round 1. */
  first: number | null;
  flee: boolean;
  together: boolean;
  /** Unless it is given, only members of the party do. */
  keepWounds?: boolean;
  /** The maneuvers that come out of the party's bag. */
  items?: string[];
  /** The ids of those whom no person plays. */
  auto: string[];
  /** The options that `FIELD_RULES` read, and how many people play. Older saves have neither. */
  field?: Options;
  humans?: number;
  /** For the author: options that were given, and that these rules have no use for. */
  idle: string[];
}

/** Options that an adventure derives for a fighter: in the party, with a hand in its bag, and the maneuvers learned. */
export const [IN_PARTY, SHARES_BAG, LEARNED] = [PARTY, '-bag', '-learned'];

/** No author's id starts with a dash. */
export const plainAttackOf = (fighter: string): string => `-attack-${fighter}`;
export const isPlainAttack = (maneuver: string): boolean => maneuver.startsWith('-attack-');

/** A number that an effect keeps on a fighter. */
export interface Counter {
  /** The effect's keyword. */
  effect: string;
  /** Tells apart several of one effect's, as a maneuver's id may. */
  name: string;
  value: number;
}

/** A character, with what only a fight keeps of them. */
export interface Battler extends Character {
  counters: readonly Counter[];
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

export type BlowVerdict = 'hit' | 'critical' | 'saved' | 'miss' | 'fumble' | 'tie';

export type Trigger = 'wounds' | 'wounded' | 'missed';

/** A blow that has been rolled and is not yet over, as someone may react to it. */
export interface Blow {
  actor: Seat;
  target: Seat;
  maneuver: string;
  verdict: BlowVerdict;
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
export interface ManeuverInPlay {
  maneuver: string;
  /** One for each blow still to be struck. */
  targets: Seat[];
  blows: Blow[];
  /** The statuses that end with it. */
  lapsing: readonly string[];
}

export interface State extends World {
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
  action: ManeuverInPlay | null;

  fleeFailures: number;
  /** Set once it is decided, and `settled` once the drops are counted. */
  ending: { side: number | null; reason: string; settled: boolean } | null;
  /** For the rewards and the screen alone, so simulation leaves them out. */
  summoned?: Seat[];
  spoils?: { variable: string; amount: number }[];
  clash?: { key: number; sides: { seat: Seat; faces: number[]; sides: number; total: number; won: boolean }[] };
}

/** A battle has no secrets. */
export interface View {
  seat: Seat | null;
  config: Config;
  state: State;
}
