import { CostTally, type OutcomeChances, type PlayStatistics } from '../results';
import { subtask, type Work } from '../slices';
import { bestMoves } from './value-iteration';
import { explore, START } from './build-mdp';
import type { SequenceFight } from './fight-sequence';
import type { Budget } from './budget';
import { visitsUnder } from './expected-visits';

/** Rounding can take a certainty a hair past 1. */
const atMostOne = (chance: number): number => Math.min(1, chance);

/** The exact figures of so many fights in a row. It throws OutOfReach. */
export function* solveSequence(
  first: SequenceFight,
  fights: number,
  best: boolean,
  reach: Budget,
): Work<OutcomeChances & PlayStatistics> {
  const graph = yield* subtask(explore(first, best, reach), 0, 0.9);
  const { size, firstMove, endMove, firstLink } = graph;
  const moves = best ? yield* subtask(bestMoves(graph), 0.9, 0.95) : firstMove.slice(0, size);
  const { visits, stuck } = yield* subtask(visitsUnder(graph, moves), 0.95, 1);

  const totals = { win: 0, lose: 0, draw: stuck, endless: stuck, turns: 0, clicks: 0 };
  const picks = graph.maneuvers.map(() => 0);
  for (let state = 0; state < size; state++) {
    if (!visits[state] || firstMove[state] === endMove[state]) continue;
    totals.turns += visits[state] * graph.rounds[moves[state]];
    totals.clicks += visits[state] * graph.clicks[state];
    if (graph.maneuver[moves[state]] >= 0) picks[graph.maneuver[moves[state]]] += visits[state];
  }

  const tally = new CostTally();
  for (let link = firstLink[START]; link < firstLink[START + 1]; link++)
    tally.addStart(graph.openings.get(graph.to[link]) ?? [], graph.chance[link]);
  const through = new Array<number>(fights).fill(0);
  for (const [state, { place, verdict, holdings }] of graph.endings) {
    if (!visits[state]) continue;
    if (verdict === 'win') through[place] += visits[state];
    if (verdict === 'win' && place < fights - 1) continue;
    totals[verdict] += visits[state];
    if (verdict === 'win') tally.addWin(holdings, visits[state]);
  }
  return {
    ...totals,
    win: atMostOne(totals.win),
    lose: atMostOne(totals.lose),
    draw: atMostOne(totals.draw),
    costs: tally.costs(),
    through: through.map(atMostOne),
    states: graph.choices,
    ...(best && { picks: Object.fromEntries(graph.maneuvers.map((name, place) => [name, picks[place]])) }),
  };
}
