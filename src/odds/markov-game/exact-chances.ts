import type { Seat } from '../../kernel/fighter';
import { LIMITS } from '../../kernel/limits';
import { verdictOf } from '../../kernel/result';
import { uniform, type Tactics } from '../../kernel/tactics';
import { eliminate, solveVisits } from '../absorbing-chain';
import { evenMixes, loadCycles, mixOf, type Mixes } from './strategies';
import { allStartStates, type PreparedFight } from '../prepared-fight';
import { isEndless, type OutcomeChances } from '../results';
import { sliceTimer, type Work } from '../slices';
import { blockAt, buildGame, healthAt, type MarkovGame, type Situation } from './build-game';

/** Below this, a shortfall in the total chance is rounding. */
const ROUNDING = 1e-10;
/** Tactics are asked again on one of this many turns, to see whether the turn matters to them. */
const TURNS_TRIED = 97;

export interface ExactChances extends OutcomeChances {
  /** By seat, the chance of winning with each amount of Health left. */
  left: number[][];
}

/** Told how many turns, on average, a fight spends in one state, and how they are played. */
export type VisitListener = (situation: Situation, mixes: Mixes, visits: number) => void;

/** Sends the damage done from one state on to the states that it leads to, and knockouts to `left`. */
function spread(
  graph: MarkovGame,
  arrivals: Float64Array,
  left: number[][],
  start: number,
  health: number[],
  blows: Blow[],
  visits: number,
): void {
  for (const { to, target, damage } of blows) {
    const stride = graph.strides[target];
    const survived = Math.min(health[target], damage.length);
    let amount = 1;
    for (let cell = start + to - stride; amount < survived; cell -= stride) arrivals[cell] += visits * damage[amount++];
    let fatal = 0;
    while (amount < damage.length) fatal += damage[amount++];
    if (fatal) left[1 - target][health[1 - target]] += visits * fatal;
  }
}

/**
 * Follows all the chance of a fight down from full Health, one pair of Healths at a time. Returns null if the tactics
 * turn out to depend on more than the state, such as on the number of the turn.
 */
export function* exactChances(
  bout: PreparedFight,
  tactics: readonly Tactics[],
  visit?: VisitListener,
): Work<ExactChances | null> {
  const { ruleset, config } = bout;
  const openings = allStartStates(bout);
  const totals = { win: 0, lose: 0, draw: 0, turns: 0, endless: 0 };
  const live = openings.filter(({ state, chance }) => {
    const outcome = ruleset.outcome(config, state);
    if (outcome) totals[verdictOf(outcome)] += chance;
    if (isEndless(outcome)) totals.endless += chance;
    return !outcome;
  });
  if (!live.length) return { ...totals, left: [[], []] };

  const graph = yield* buildGame(
    bout,
    live.map(({ state }) => state),
  );
  const { solvable, situations, cycles, states } = graph;
  const arrivals = new Float64Array(states);
  for (const { state, chance } of live) {
    arrivals[blockAt(graph, solvable.health(state)) + (graph.indexOf.get(solvable.key(config, state)) as number)] +=
      chance;
  }
  const left = graph.health.map((most) => Array<number>(most + 1).fill(0));
  const mixes = evenMixes(graph);
  const thinkers = [0, 1].filter((seat) => tactics[seat] !== uniform);
  const isDue = sliceTimer();
  const blows: Blow[][] = [];
  let stalemates = 0;

  for (let start = states - situations.length; start >= 0; start -= situations.length) {
    const visits = arrivals.subarray(start, start + situations.length);
    if (!visits.some(Boolean)) continue;
    const health = healthAt(graph, start);
    for (const seat of thinkers) {
      for (const [index, situation] of situations.entries()) {
        const mixOn = (turn: number): number[] => mixOf(graph, tactics[seat], seat, situation, health, turn);
        const mix = (mixes[index][seat] = mixOn(0));
        if (mixOn((start + index) % TURNS_TRIED).some((chance, option) => chance !== mix[option])) return null;
      }
    }
    // Random play is the same at any Health, so its cycles and blows are worked out only once.
    if (thinkers.length || !cycles.pivots[0]) {
      loadCycles(graph, mixes, 0);
      eliminate(cycles);
      situations.forEach((situation, index) => (blows[index] = blowsOf(situation, mixes[index])));
    }
    solveVisits(cycles, visits);
    for (let index = 0; index < situations.length; index++) {
      const situation = situations[index];
      if (situation.transitions.length) totals.turns += visits[index];
      else stalemates += visits[index];
      if (visits[index]) spread(graph, arrivals, left, start, health, blows[index], visits[index]);
      visit?.(situation, mixes[index], visits[index]);
    }
    if (isDue()) yield 1 - start / states;
  }

  const [win, lose] = left.map((chances) =>
    Math.min(
      1,
      chances.reduce((sum, chance) => sum + chance),
    ),
  );
  const shortfall = 1 - totals.win - totals.lose - totals.draw - win - lose - stalemates;
  // The fight goes round in circles, until play calls it off as a draw.
  const calledOff = shortfall > ROUNDING ? shortfall : 0;
  return {
    win: totals.win + win,
    lose: totals.lose + lose,
    draw: totals.draw + stalemates + calledOff,
    turns: totals.turns + calledOff * LIMITS.steps,
    endless: totals.endless + stalemates + calledOff,
    left,
  };
}

/** All the ways in which one turn hurts one fighter and leads to one situation. */
export interface Blow {
  to: number;
  target: Seat;
  /** The chance of each amount of damage. */
  damage: number[];
}

/** Many pairs of choices lead to the same place, so there are far fewer blows than edges. */
export function blowsOf({ transitions: edges }: Situation, mixes: Mixes): Blow[] {
  const blows: Blow[] = [];
  for (const { row, column, chance, harmful, to, target, damage } of edges) {
    const share = mixes[0][row] * mixes[1][column] * chance;
    if (!harmful || !share) continue;
    let blow = blows.find((other) => other.to === to && other.target === target);
    if (!blow) blows.push((blow = { to, target, damage: [] }));
    const sums = blow.damage;
    while (sums.length < damage.length) sums.push(0);
    for (let amount = 1; amount < damage.length; amount++) sums[amount] += share * damage[amount];
  }
  return blows;
}
