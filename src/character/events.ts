import type { Trace } from '../formula/trace';
import type { Emit, FightEvent } from '../kernel/fight';
import type { Seat } from '../kernel/fighter';

export type Affinity = 'resists' | 'weak' | 'both' | 'immune';

/** Why a pool changed: by a maneuver, by a status, or from the story. `how` is "cost", or an effect's keyword. */
export type Cause = { actor: Seat; maneuver: string; how?: string } | { status: string } | { story: true };

export const BY_THE_STORY: Cause = { story: true };

/** A formula as it was worked out. `row` is its keyword, such as `hit`. */
export interface Sum extends Trace {
  row: string;
  actor: Seat;
  target?: Seat;
  /** It comes to yes or no, and not to a figure. */
  isTest?: boolean;
  /** It is a reaction's own test, and no roll to hit. */
  apart?: boolean;
}

export type CharacterEvent = FightEvent &
  (
    | { type: 'sum'; sum: Sum }
    | { type: 'pool'; target: Seat; pool: string; change: number; value: number; maximum: number; cause: Cause }
    | { type: 'falls'; actor: Seat; target: Seat; maneuver?: string }
    | { type: 'gains' | 'loses' | 'immune'; actor: Seat; target: Seat; status: string }
    /** A sentence in the log: the word `summary.KEY`, with `{who}` for the actor, and each other field by its name. */
    | {
        type: 'note';
        maneuver?: string;
        status?: string;
        stat?: string;
        key: string;
        actor: Seat;
        target: Seat;
        values?: Record<string, string | number>;
        /** It is told after the wound that it comes before. */
        isAnswer?: boolean;
      }
    | { type: 'write' }
  );

/** Whatever events are sent to. `emit` is absent in simulation. */
export interface Listener {
  emit: Emit<CharacterEvent>;
}

export const NO_LISTENER: Listener = { emit: undefined };
