import type { Tactics } from '../../kernel/tactics';
import { eliminate, solveValues } from '../absorbing-chain';
import { healthAt, type MarkovGame, type Situation } from './build-game';
import { solveMatrixGame } from './matrix-game';
import { evenMixes, loadCycles, mixOf, type Mixes } from './strategies';
import { sliceTimer, type Work } from '../slices';

/** Each turn shrinks the stakes by this much, so that whoever is sure to win gets on with it. */
const IMPATIENCE = 1e-9;
const TOLERANCE = 1e-13;
const MOST_ROUNDS = 200;
/** Newton's method usually needs three rounds. Past this many, only one seat rethinks at a time, which cannot cycle. */
const BOLD_ROUNDS = 12;

export interface Plan {
  graph: MarkovGame;
  /** By state, the first seat's chance of winning less its chance of losing. */
  values: Float64Array;
  /** By seat, the tactics that the other replies to. A seat with none plays its best. */
  given: (Tactics | undefined)[];
  /** By situation, room for its payoffs. */
  payoffs: Float64Array[];
}

/** Fills `payoffs` with what each pair of options is worth to the first seat, by the values known so far. */
export function fillPayoffs(
  { graph, values }: Plan,
  start: number,
  health: number[],
  { options, transitions: edges }: Situation,
  payoffs: Float64Array,
): void {
  payoffs.fill(0);
  for (const { row, column, chance, to, target, damage } of edges) {
    const stride = graph.strides[target];
    const survived = Math.min(health[target], damage.length);
    let worth = 0;
    let amount = 0;
    for (let cell = start + to; amount < survived; cell -= stride) worth += damage[amount++] * values[cell];
    while (amount < damage.length) worth += target ? damage[amount++] : -damage[amount++];
    payoffs[row * options[1].length + column] += chance * worth;
  }
}

function emptyPayoffs({ options }: Situation): Float64Array {
  return new Float64Array(options[0].length * options[1].length);
}

function worthOf(payoffs: Float64Array, [rows, columns]: Mixes): number {
  let worth = 0;
  for (let row = 0, pair = 0; row < rows.length; row++) {
    for (let column = 0; column < columns.length; column++) worth += rows[row] * columns[column] * payoffs[pair++];
  }
  return worth;
}

/** Makes the mixes the best they can be, but for that of the seat that is `held`, if any. */
export function improve(payoffs: Float64Array, mixes: Mixes, held: number): void {
  if (held < 0) return solveMatrixGame(payoffs, mixes[0], mixes[1]);
  const free = mixes[1 - held];
  const columns = mixes[1].length;
  let best = 0;
  let most = -Infinity;
  for (let option = 0; option < free.length; option++) {
    let worth = 0;
    for (let other = 0; other < mixes[held].length; other++) {
      worth += mixes[held][other] * (held ? payoffs[option * columns + other] : -payoffs[other * columns + option]);
    }
    if (worth > most) {
      most = worth;
      best = option;
    }
    free[option] = 0;
  }
  free[best] = 1;
}

/** Finds what every state is worth under best play, one pair of Healths at a time, lowest first. */
export function* planOf(graph: MarkovGame, given: Plan['given']): Work<Plan> {
  const { situations, cycles, states } = graph;
  const payoffs = situations.map(emptyPayoffs);
  const plan = { graph, given, payoffs, values: new Float64Array(states) };
  const held = given.findIndex(Boolean);
  // Each block starts from the mixes of the one before, which are nearly right.
  const mixes = evenMixes(graph);
  const byDamage = situations.map(emptyPayoffs);

  /** Improves every mix against `values`, and returns the most that this changes what a state is worth. */
  const rethink = (values: Float64Array, holding: number): number => {
    let change = 0;
    for (let index = 0; index < situations.length; index++) {
      const { options, transitions: edges } = situations[index];
      const own = payoffs[index];
      if (!edges.length) continue;
      for (let pair = 0; pair < own.length; pair++) own[pair] = byDamage[index][pair];
      for (const edge of edges) own[edge.row * options[1].length + edge.column] += edge.harmless * values[edge.to];
      improve(own, mixes[index], holding);
      change = Math.max(change, Math.abs(worthOf(own, mixes[index]) - values[index] * (1 + IMPATIENCE)));
    }
    return change;
  };

  const isDue = sliceTimer();
  for (let start = 0; start < states; start += situations.length) {
    const values = plan.values.subarray(start, start + situations.length);
    const health = healthAt(graph, start);
    situations.forEach((situation, index) => {
      // This block's own values are still 0, so only damage counts.
      fillPayoffs(plan, start, health, situation, byDamage[index]);
      if (held >= 0) mixes[index][held] = mixOf(graph, given[held] as Tactics, held, situation, health, 0);
    });
    for (let round = 0; round < MOST_ROUNDS; round++) {
      for (let index = 0; index < values.length; index++) values[index] = worthOf(byDamage[index], mixes[index]);
      loadCycles(graph, mixes, IMPATIENCE);
      eliminate(cycles);
      solveValues(cycles, values);
      // Hoffman and Karp's method: the second seat finishes its reply before the first may change.
      if (round >= BOLD_ROUNDS && held < 0 && rethink(values, 0) > TOLERANCE) continue;
      if (rethink(values, held) <= TOLERANCE) break;
    }
    if (isDue()) yield start / states;
  }
  return plan;
}
