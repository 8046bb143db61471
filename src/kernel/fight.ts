import type { Seat } from './fighter';

/** Something that happened in plain sight. An event never holds a secret. */
export interface FightEvent {
  type: string;
  /** A passage that the story goes on to, while the fight waits. */
  leadsTo?: string;
  /** A story variable to count down by one, such as "$potions". */
  spends?: string;
  /** A story variable to set, such as the one that a fighter's Health is bound to. */
  sets?: { variable: string; value: number };
  /** A story variable to add to, as a drop does. */
  adds?: { variable: string; amount: number };
}

/** What an expression came to in the story, as plain JSON. Null is a variable that is not set. */
export type StoryValue = number | string | boolean | null | string[] | { other: string } | { error: string };

/** By expression. */
export type StoryValues = Record<string, StoryValue>;

/**
 * The only option of a seat that has nothing to decide at a point where it might have had. The driver plays it
 * unasked, unless people share the device: then skipping a turn with it would give a secret away.
 */
export const NOTHING_TO_DECIDE = 'wait';

export interface FightState {
  /** Attacks or rounds completed. */
  turns: number;
}

/** Absent in simulation, so write `emit?.({ … })`: the event is then never built. */
export type Emit<Event> = ((event: Event) => void) | undefined;

export interface Outcome {
  /** Null for a draw. */
  winner: Seat | null;
  /** Every seat of the side that won, where a side may have several. `winner` is the first. */
  winners?: Seat[];
  reason: string;
  /** By seat, from 1, where there may be more than two fighters. */
  places?: number[];
}
