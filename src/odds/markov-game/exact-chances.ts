import type { Seat } from '../../kernel/fighter';
import { LIMITS } from '../../kernel/limits';
import { verdictOf } from '../../kernel/result';
import { uniform, type Tactics } from '../../kernel/tactics';
import { solveVisits } from '../absorbing-chain';
import { allStartStates, type PreparedFight } from '../prepared-fight';
import { atMostOne, isEndless, type OutcomeChances } from '../results';
import { sliceTimer, type Work } from '../slices';
import {
  blockAt,
  buildGame,
  healthAt,
  loadChain,
  situationIndex,
  strategyOf,
  uniformStrategies,
  type MarkovGame,
  type Situation,
  type Strategies,
} from './build-game';

/** Below this, a shortfall in the total chance is rounding. */
const ROUNDING = 1e-10;
/** Tactics are asked again on one of this many turns, to see whether the turn matters to them. */
const TURNS_TRIED = 97;

interface ExactChances extends OutcomeChances {
  /** By seat, the chance of winning with each amount of Health left. */
  left: number[][];
}

/** Told how many turns, on average, a fight spends in one state, and how they are played. */
export type VisitListener = (situation: Situation, strategies: Strategies, visits: number) => void;

/** All the ways in which one turn hurts one fighter and leads to one situation. */
interface DamageExit {
  to: number;
  target: Seat;
  /** The chance of each amount of damage. */
  damage: number[];
}

/** Many pairs of choices lead to the same place, so there are far fewer of these than transitions. */
function damageExits({ transitions }: Situation, strategies: Strategies): DamageExit[] {
  const exits: DamageExit[] = [];
  for (const { row, column, chance, harmful, to, target, damage } of transitions) {
    const share = strategies[0][row] * strategies[1][column] * chance;
    if (!harmful || !share) continue;
    let exit = exits.find((other) => other.to === to && other.target === target);
    if (!exit) exits.push((exit = { to, target, damage: [] }));
    const sums = exit.damage;
    while (sums.length < damage.length) sums.push(0);
    for (let amount = 1; amount < damage.length; amount++) sums[amount] += share * damage[amount];
  }
  return exits;
}

/** The chance that has so far come to each state, and to each way of winning. */
interface Arrivals extends Pick<ExactChances, 'left'> {
  byState: Float64Array;
}

/** Sends the damage done from one state on to states in lower blocks, and to knockouts. */
function propagate(game: MarkovGame, arrivals: Arrivals, health: number[], exits: DamageExit[], visits: number): void {
  const { byState, left } = arrivals;
  const start = blockAt(game, health);
  for (const { to, target, damage } of exits) {
    const stride = game.strides[target];
    const survived = Math.min(health[target], damage.length);
    let amount = 1;
    for (let cell = start + to - stride; amount < survived; cell -= stride) byState[cell] += visits * damage[amount++];
    let fatal = 0;
    while (amount < damage.length) fatal += damage[amount++];
    if (fatal) left[1 - target][health[1 - target]] += visits * fatal;
  }
}

/**
 * Finds the expected visits to every state, one block at a time, from full Health down. Returns null if the tactics
 * turn out to depend on more than the state, such as on the number of the turn.
 */
export function* exactChances(
  fight: PreparedFight,
  tactics: readonly Tactics[],
  onVisit?: VisitListener,
): Work<ExactChances | null> {
  const totals = { win: 0, lose: 0, draw: 0, turns: 0, endless: 0 };
  const starts = allStartStates(fight).filter(({ state, chance }) => {
    const outcome = fight.ruleset.outcome(fight.config, state);
    if (outcome) totals[verdictOf(outcome)] += chance;
    if (isEndless(outcome)) totals.endless += chance;
    return !outcome;
  });
  if (!starts.length) return { ...totals, left: [[], []] };

  const roots = starts.map(({ state }) => state);
  const game = yield* buildGame(fight, roots);
  const { solvable, situations, states } = game;
  const byState = new Float64Array(states);
  for (const { state, chance } of starts)
    byState[blockAt(game, solvable.health(state)) + situationIndex(game, state)] += chance;
  const left = game.health.map((most) => Array<number>(most + 1).fill(0));
  const arrivals = { byState, left };

  const strategies = situations.map(uniformStrategies);
  const choosers = [0, 1].filter((seat) => tactics[seat] !== uniform);
  const isDue = sliceTimer();
  let exits: DamageExit[][] | undefined;
  let stalemates = 0;
  for (let start = states - situations.length; start >= 0; start -= situations.length) {
    const visits = byState.subarray(start, start + situations.length);
    if (!visits.some(Boolean)) continue;
    const health = healthAt(game, start);
    for (const seat of choosers) {
      for (const [index, situation] of situations.entries()) {
        const first = (strategies[index][seat] = strategyOf(game, tactics[seat], seat, situation, health));
        const later = strategyOf(game, tactics[seat], seat, situation, health, (start + index) % TURNS_TRIED);
        if (later.some((chance, option) => chance !== first[option])) return null;
      }
    }
    // Random play is the same at any Health, so its chain and exits are worked out only once.
    if (choosers.length || !exits) {
      loadChain(game, strategies, 0);
      exits = situations.map((situation, index) => damageExits(situation, strategies[index]));
    }
    solveVisits(game.chain, visits);
    for (let index = 0; index < situations.length; index++) {
      if (situations[index].transitions.length) totals.turns += visits[index];
      else stalemates += visits[index];
      if (visits[index]) propagate(game, arrivals, health, exits[index], visits[index]);
      onVisit?.(situations[index], strategies[index], visits[index]);
    }
    if (isDue()) yield 1 - start / states;
  }

  const [win, lose] = left.map((chances) => atMostOne(chances.reduce((sum, chance) => sum + chance)));
  const shortfall = 1 - totals.win - totals.lose - totals.draw - win - lose - stalemates;
  // That is the chance of a cycle with no exit, which play calls off as a draw.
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
