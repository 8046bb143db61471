/** Sweeps of a component that is seldom left close in like a geometric series, whose tail can be added at once. */

const SWEEPS_PER_STRETCH = 4;
/** Most components are solved by then, and a small one is solved by elimination if it must be. */
export const SWEEPS_BEFORE_LEAPS = 24;
const FEWEST_STATES = 50;
/** A longer leap would magnify rounding. */
const MOST_RATIO = 0.95;

export const endsStretch = (size: number, sweeps: number): boolean =>
  sweeps >= SWEEPS_BEFORE_LEAPS && sweeps % SWEEPS_PER_STRETCH === 0 && size >= FEWEST_STATES;

/**
 * Given some figures after two stretches of sweeps in a row, says how many more times the second is sure to come. No
 * figure will shrink by more than the most that any just did (the bound of Collatz and Wielandt), so it never overshoots.
 */
export function stretchesToCome(earlier: Float64Array, later: Float64Array): number {
  let ratio = MOST_RATIO;
  for (let place = 0; place < earlier.length; place++)
    if (later[place] < earlier[place] * ratio) ratio = later[place] / earlier[place];
  return ratio / (1 - ratio);
}

export function figuresOf(members: Int32Array, byState: Float64Array): Float64Array {
  const figures = new Float64Array(members.length);
  for (let place = 0; place < members.length; place++) figures[place] = byState[members[place]];
  return figures;
}
