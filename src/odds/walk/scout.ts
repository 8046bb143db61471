/** Finds out that a fight is too big in a small part of the time that a walk would take to. */
import { sliceTimer, type Work } from '../slices';
import type { Leg } from './legs';
import { tooManyStates, type Reach } from './reach';
import { copyOf, Wanderer, type Spot } from './wanderer';

const SAMPLES = [250, 500, 1000, 2000, 4000];
/** A dive that has gone on for this long is going round in circles. */
const LONGEST_DIVE = 400;
/** A dive's first steps often retrace the path that led to its start, so they are not counted. */
const STEPS_TO_STRAY = 6;
const FOOTHOLDS = 4096;
const DIVES_TO_A_FRESH_START = 10;
/** A guess must pass the reach by this much to be believed. */
const DOUBT = 1.25;
/** A spot is left once this many tries in a row have led to nothing new. A walk takes dozens of steps from each. */
const PATIENCE = { usual: 2, nearTheReach: 3 };
const NEAR_SHARE = 0.2;

/**
 * Counts as one counts fish: by how many of a new catch were caught before. Likely states are caught more often than
 * others, so the guess errs on the low side. It takes a moment, and is enough to refuse a huge fight.
 */
function* refuseByGuess(wanderer: Wanderer, reach: Reach): Work<Spot[]> {
  const footholds: Spot[] = [];
  let met = 0;
  let again = 0;

  const dive = (): void => {
    const foothold = wanderer.below(DIVES_TO_A_FRESH_START) ? footholds[wanderer.below(footholds.length)] : undefined;
    const knownBefore = wanderer.known;
    let spot = foothold ? wanderer.goOn(copyOf(foothold)) : wanderer.begin();
    for (let step = 0; spot && step < LONGEST_DIVE; step++, spot = wanderer.goOn(spot)) {
      const { known } = wanderer;
      const id = wanderer.numberOf(spot);
      if (id === known && id < FOOTHOLDS) footholds.push(copyOf(spot));
      if (step < STEPS_TO_STRAY) continue;
      if (id < knownBefore || id === known) met++;
      // What follows a known state is mostly known too, and would be counted over and over.
      if (id < knownBefore) return void again++;
    }
  };

  const isDue = sliceTimer();
  for (const sample of SAMPLES) {
    const { known } = wanderer;
    met = again = 0;
    for (let dives = 0; met < sample && dives < sample; dives++) {
      dive();
      if (isDue()) yield 0;
    }
    const guess = (((known + wanderer.known) / 2) * met) / (again + 1);
    if (guess > reach.states * DOUBT) throw tooManyStates(reach);
    // It stops once the guess is so low that counting will soon be over, or can get no better.
    if (guess < sample * 2 || sample * 40 > reach.states) break;
  }
  return footholds;
}

/** Goes depth first for as long as it finds new states, which reaches the long, unlikely fights that dives miss. */
function* refuseByCount(wanderer: Wanderer, from: Spot[], reach: Reach): Work<void> {
  const path = from.map((spot) => ({ spot, misses: 0 }));
  const isDue = sliceTimer();
  while (path.length && !wanderer.hasStrayed) {
    const last = path[path.length - 1];
    const { known } = wanderer;
    const patience = known > reach.states * NEAR_SHARE ? PATIENCE.nearTheReach : PATIENCE.usual;
    const spot = wanderer.goOn(copyOf(last.spot));
    if (spot && wanderer.numberOf(spot) === known) {
      if (known >= reach.states) throw tooManyStates(reach);
      last.misses = 0;
      path.push({ spot, misses: 0 });
    } else if (++last.misses >= patience) path.pop();
    if (isDue()) yield 0;
  }
}

/** Returns how many states it found, as a hint of how many there are. It throws OutOfReach. */
export function* scout(first: Leg, best: boolean, reach: Reach): Work<number> {
  const wanderer = new Wanderer(first, best);
  yield* refuseByCount(wanderer, yield* refuseByGuess(wanderer, reach), reach);
  return Math.max(1, wanderer.known);
}
