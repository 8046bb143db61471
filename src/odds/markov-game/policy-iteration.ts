import type { FightState } from '../../kernel/fight';
import type { Seat } from '../../kernel/fighter';
import type { Tactics } from '../../kernel/tactics';
import { solveValues } from '../absorbing-chain';
import { sliceTimer, type Work } from '../slices';
import {
  blockAt,
  healthAt,
  loadChain,
  situationIndex,
  strategyOf,
  uniformStrategies,
  type MarkovGame,
  type Situation,
  type Strategies,
} from './build-game';
import { bestResponse, expectedPayoff, solveMatrixGame } from './matrix-game';

/** Each turn shrinks the stakes by this much, so that whoever is sure to win does not delay it. */
const DISCOUNT = 1e-9;
const TOLERANCE = 1e-13;
const MOST_ROUNDS = 200;
/** Newton's method usually needs three rounds. Past this many, one seat changes at a time, which cannot cycle. */
const NEWTON_ROUNDS = 12;

export interface Solution {
  game: MarkovGame;
  /** By state, the first seat's chance of winning less its chance of losing. */
  values: Float64Array;
  /** The seat that plays by given tactics, to which the other replies. Without one, both play their best. */
  fixed?: { seat: Seat; tactics: Tactics };
  /** By situation, scratch space for its payoffs. */
  payoffs: Float64Array[];
}

const emptyPayoffs = ({ options }: Situation): Float64Array => new Float64Array(options[0].length * options[1].length);

/** Fills `payoffs` with what each pair of options is worth to the first seat, by the values known so far. */
function fillPayoffs({ game, values }: Solution, health: number[], situation: Situation, payoffs: Float64Array): void {
  const start = blockAt(game, health);
  payoffs.fill(0);
  for (const { row, column, chance, to, target, damage } of situation.transitions) {
    const stride = game.strides[target];
    const survived = Math.min(health[target], damage.length);
    let value = 0;
    let amount = 0;
    for (let cell = start + to; amount < survived; cell -= stride) value += damage[amount++] * values[cell];
    while (amount < damage.length) value += target ? damage[amount++] : -damage[amount++];
    payoffs[row * situation.options[1].length + column] += chance * value;
  }
}

/** Makes the strategies the best they can be, but for that of `fixedSeat`. */
function improve(payoffs: Float64Array, strategies: Strategies, fixedSeat: Seat | undefined): void {
  if (fixedSeat === undefined) solveMatrixGame(payoffs, strategies[0], strategies[1]);
  else bestResponse(payoffs, strategies, fixedSeat);
}

/** Finds the value of every state under best play, one block at a time, from the lowest Health up. */
export function* policyIteration(game: MarkovGame, fixed: Solution['fixed']): Work<Solution> {
  const { situations, states } = game;
  const solution = { game, fixed, values: new Float64Array(states), payoffs: situations.map(emptyPayoffs) };
  // Each block starts from the strategies of the one before, which are nearly right.
  const strategies = situations.map(uniformStrategies);
  const exitPayoffs = situations.map(emptyPayoffs);

  /** Improves every strategy against `values`, and returns the most that this changes the value of a state. */
  const improveBlock = (values: Float64Array, fixedSeat: Seat | undefined): number => {
    let change = 0;
    for (let index = 0; index < situations.length; index++) {
      const { options, transitions } = situations[index];
      const payoffs = solution.payoffs[index];
      if (!transitions.length) continue;
      for (let pair = 0; pair < payoffs.length; pair++) payoffs[pair] = exitPayoffs[index][pair];
      for (const { row, column, harmless, to } of transitions)
        payoffs[row * options[1].length + column] += harmless * values[to];
      improve(payoffs, strategies[index], fixedSeat);
      change = Math.max(change, Math.abs(expectedPayoff(payoffs, strategies[index]) - values[index] * (1 + DISCOUNT)));
    }
    return change;
  };

  const isDue = sliceTimer();
  for (let start = 0; start < states; start += situations.length) {
    const values = solution.values.subarray(start, start + situations.length);
    const health = healthAt(game, start);
    situations.forEach((situation, index) => {
      // This block's own values are still 0, so only damage counts.
      fillPayoffs(solution, health, situation, exitPayoffs[index]);
      if (fixed) strategies[index][fixed.seat] = strategyOf(game, fixed.tactics, fixed.seat, situation, health);
    });
    for (let round = 0; round < MOST_ROUNDS; round++) {
      for (let index = 0; index < values.length; index++)
        values[index] = expectedPayoff(exitPayoffs[index], strategies[index]);
      loadChain(game, strategies, DISCOUNT);
      solveValues(game.chain, values);
      // Hoffman and Karp's method: the second seat finishes its reply before the first may change.
      if (round >= NEWTON_ROUNDS && !fixed && improveBlock(values, 0) > TOLERANCE) continue;
      if (improveBlock(values, fixed?.seat) <= TOLERANCE) break;
    }
    if (isDue()) yield start / states;
  }
  return solution;
}

/** By seat, the chance of each option in one state of a solved game. */
export function strategiesIn(solution: Solution, state: FightState): Strategies {
  const { game, fixed } = solution;
  const index = situationIndex(game, state);
  const situation = game.situations[index];
  const health = game.solvable.health(state);
  const payoffs = solution.payoffs[index];
  fillPayoffs(solution, health, situation, payoffs);
  const strategies = uniformStrategies(situation);
  if (fixed) strategies[fixed.seat] = strategyOf(game, fixed.tactics, fixed.seat, situation, health);
  improve(payoffs, strategies, fixed?.seat);
  return strategies;
}
