/** What passes between the workshop, a lane's frame, and the frame of a run inside that. */
import type { RunOrder } from '../../tools/playtest/run-record';

/** The page comes with a lane's first order. */
export interface ToLane {
  order: RunOrder;
  html?: string;
}

/** `run` is JSON. */
export type FromLane = 'ready' | { beat: number; passage: string } | { run: string };
