import type { Trace } from '../../formula/trace';
import type { FightEvent } from '../../kernel/fight';
import type { Seat } from '../../kernel/fighter';
import type { Verdict } from './types';

export type Affinity = 'resists' | 'weak' | 'both' | 'immune';

/** Why a pool changed: by a maneuver, by a status, or from the story. */
export type Cause =
  { actor: Seat; maneuver: string; how?: 'drain' | 'backlash' | 'cost' } | { status: string } | { story: true };

/** A formula as it was worked out. `row` is its keyword, such as `hit`. */
export interface Sum extends Trace {
  row: string;
  actor: Seat;
  target?: Seat;
  /** It is a reaction's own test, and no roll to hit. */
  apart?: boolean;
}

export interface BlowEvent {
  type: 'blow';
  actor: Seat;
  target: Seat;
  maneuver: string;
  verdict: Verdict;
  hit: boolean;
  critical: boolean;
  /** The harm done, after all that lessens it, but counting what was more than enough. */
  damage: number;
  /** The same before `affinity`. */
  harm: number;
  affinity?: Affinity;
  /** The target's, afterwards. */
  health: number;
  maximum: number;
}

/** A blow that is about to land. */
export type Threat = Pick<BlowEvent, 'actor' | 'target' | 'maneuver' | 'harm'>;

export type Event = FightEvent &
  (
    | BlowEvent
    | { type: 'opening'; actor: Seat; target: Seat; foes: Seat[] }
    | {
        type: 'turn' | 'wait' | 'flees' | 'caught' | 'leaves' | 'steps-in' | 'changes-side';
        actor: Seat;
        target: Seat;
      }
    | { type: 'use'; actor: Seat; target: Seat; maneuver: string; reaction: boolean; forestalls?: Threat }
    | { type: 'windup'; actor: Seat; target: Seat; maneuver: string; turns: number }
    | { type: 'foiled'; actor: Seat; maneuver: string }
    | { type: 'sum'; sum: Sum }
    | { type: 'clash'; actor: Seat; target: Seat; totals: [number, number] }
    | { type: 'covers'; actor: Seat; target: Seat }
    | { type: 'reworked'; actor: Seat; maneuver: string; worked: boolean; from: number; to: number }
    | { type: 'pool'; target: Seat; pool: string; change: number; value: number; maximum: number; cause: Cause }
    | { type: 'falls'; actor: Seat; target: Seat; maneuver?: string }
    | { type: 'gains' | 'loses' | 'skips' | 'immune'; actor: Seat; target: Seat; status: string }
    | { type: 'summons'; actor: Seat; target: Seat; maneuver?: string }
    | { type: 'write' | 'spend' | 'drop' }
  );

/** Absent in simulation. */
export type Emit = ((event: Event) => void) | undefined;
