/** What passes between the workshop, a lane's frame, and the frame of a run inside that. */
import type { RunOrder } from '../../tools/playtest/run-record';

/** It brings the run's port. The page comes with a lane's first order. */
export interface ToLane {
  order: RunOrder;
  html?: string;
}

/** What comes by that port: unlike a window's messages, these leave a frame that freezes just afterwards. `run` is JSON. */
export type FromRun = { beat: number; passage: string } | { run: string };
