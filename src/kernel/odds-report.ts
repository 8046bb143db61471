import type { FightSetup, Seat } from './fighter';

import type { Tactics } from './tactics';

/** The data for the odds report's charts of maneuvers, from rules in which two seats take turns to attack. */
export interface OddsReport {
  /** What the rules' turns are called, in place of "rounds". */
  turnsWord: string;
  /** By the attacker's seat. */
  attackGrids(setup: FightSetup): AttackGrid[];
  /** Gives the reason instead, if the fight cannot be cut down enough to be solved. */
  studyPicks(setup: FightSetup, ask?: (question: string) => number): PickStudy | string;
}

export interface AttackGrid {
  /** The names of the other seat's defenses. */
  defenses: string[];
  attacks: { name: string; againstEach: AttackResult[] }[];
}

export interface AttackResult {
  hit: number;
  /** The mean over all attacks, misses included. */
  damage: number;
}

/** By the id of a maneuver, its share of its owner's attacks or defenses. One that is never on offer is absent. */
export type PickShares = Map<string, number>;

export interface PickStudy {
  /** How the fight was cut down so that it could be solved. */
  cuts: string[];
  /** By seat. */
  maneuvers: { id: string; name: string }[][];
  /** Long work, which gives the shares by seat, or null if they cannot be exact. */
  inPerfectPlay(): Generator<number, PickShares[] | null>;
  /** The same, with this seat playing the best reply to the other's tactics. */
  inBestReply(seat: Seat, rival: Tactics): Generator<number, PickShares[] | null>;
}
