import type { ManeuverLook } from '../../kernel/acting';
import type { Seat } from '../../kernel/fighter';
import type { Roll } from '../../kernel/notation';

/** What keeps a maneuver from being used at will. */
interface ManeuverBase extends ManeuverLook {
  id: string;
  /** Absent for a stock maneuver, whose name is in the words. */
  name?: string;
  uses?: number;
  when?: string;
  supply?: string;
}

export interface Attack extends ManeuverBase {
  kind: 'attack';
  bonus: number;
  damage: Roll;
  push: number;
}

export interface Defense extends ManeuverBase {
  kind: 'defense';
  bonus: number;
  soak: number;
  step: number;
  penalty: number;
}

export interface Item extends ManeuverBase {
  kind: 'item';
  heal: Roll;
}

export type Maneuver = Attack | Defense | Item;

export interface Brawler {
  skill: number;
  toughness: number;
  health: number;
  wounds: number;
  /** The part of `wounds` that comes of starting below a `max-health`. They come to every fight with it. */
  shortfall?: number;
  attacks: string[];
  defenses: string[];
}

export type ToHit = 'opposed' | 'single-roll' | 'margin' | 'literal';

export interface Config {
  fighters: Brawler[];
  maneuvers: Record<string, Maneuver>;
  toHit: ToHit;
  room: number;
  corneredPenalty: number;
  first: Seat | null;
  keepWounds: boolean;
}

export interface State {
  turns: number;
  attacker: Seat;
  health: number[];
  position: number;
  /** By seat, what comes off the next attack. */
  penalty: number[];
  /** By seat, how often each maneuver with limited `uses` has been used. */
  used: Record<string, number>[];
  /** The story's latest answers to each `when` and `supply`. */
  facts: Record<string, number>;
  conceded: Seat | null;
  stalemate: boolean;
}

/** A brawl has no secrets but the picks, and those wait in the driver. */
export interface View extends State {
  seat: Seat | null;
  config: Config;
}

/** The dice of one attack, and how they were read. */
export interface AttackRolls {
  attackFaces: number[];
  defenseFaces: number[];
  damageFaces: number[];
  score: number;
}

export interface AttackEvent extends AttackRolls {
  type: 'attack';
  attacker: Seat;
  attack: string;
  defense: string;
  attackBonus: number;
  defenseBonus: number;
  /** What the attacker's last defense took off `attackBonus`. */
  offBalance: number;
  hit: boolean;
  damage: number;
  /** The defender's Health afterwards. */
  health: number;
  /** Whether this exchange put the defender against their wall. */
  cornered: boolean;
}

export type Event =
  | AttackEvent
  | { type: 'first'; attacker: Seat; coin: boolean }
  | { type: 'item'; attacker: Seat; item: string; faces: number[]; healed: number }
  | { type: 'hold'; attacker: Seat }
  | { type: 'spend'; spends: string };
