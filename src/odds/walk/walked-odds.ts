import { ASKED_FOR, type Odds } from '../odds';
import type { Trial } from '../simulate';
import { stretch, type Work } from '../slices';
import type { Course } from './course';
import { firstLegOf, type Encounter } from './legs';
import { FULL_REACH, OutOfReach, QUICK_REACH } from './reach';
import { sample } from './sample';
import { solve } from './solve';

export interface WalkRequest extends Pick<Trial, 'fights' | 'seed'> {
  /** Plays all of the reader's side as well as it can be played. */
  best?: boolean;
  /** Gives up on exact figures sooner, and simulates fewer fights, so as to answer within a few seconds. */
  quick?: boolean;
}

export interface WalkedOdds extends Odds, Course {
  /** Best play was asked for, and lesser tactics stood in for it. */
  lowerBound?: boolean;
}

/** Of the usual number of simulated fights. */
export const QUICK_SHARE = 0.25;

/** The chance of winning all of these fights in a row: exact if their states are within reach, or else an estimate. */
export function* walkedOdds(encounters: readonly Encounter[], request: WalkRequest = {}): Work<WalkedOdds> {
  const { best = false, quick, fights, seed } = request;
  const first = firstLegOf(encounters);
  let reason = ASKED_FOR;
  let done = 0;
  if (!fights) {
    try {
      const work = solve(first, encounters.length, best, quick ? QUICK_REACH : FULL_REACH);
      for (let step = work.next(); ; step = work.next()) {
        if (step.done) return { ...step.value, exact: true };
        yield (done = step.value);
      }
    } catch (error) {
      if (!(error instanceof OutOfReach)) throw error;
      reason = error.message;
    }
  }
  const trial = { fights, seed, share: quick ? QUICK_SHARE : 1 };
  const estimate = yield* stretch(sample(first, encounters.length, best, trial), done, 1);
  return { ...estimate, exact: false, reason, ...(best && { lowerBound: true }) };
}
