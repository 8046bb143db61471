import { atMostOne, CostTally, type OutcomeChances, type PlayStatistics } from '../results';
import { subtask, type Work } from '../slices';
import type { Budget } from './budget';
import { buildMdp } from './build-mdp';
import { expectedVisits } from './expected-visits';
import type { SequenceFight } from './fight-sequence';
import { valueIteration } from './value-iteration';

/** The exact figures of so many fights in a row. It throws OverBudget. */
export function* solveSequence(
  first: SequenceFight,
  fights: number,
  best: boolean,
  budget: Budget,
): Work<OutcomeChances & PlayStatistics> {
  const built = best ? 0.6 : 0.75;
  const mdp = yield* subtask(buildMdp(first, best, budget), 0, built);
  const { size, firstAction } = mdp;
  const policy = best ? yield* subtask(valueIteration(mdp), built, 0.9) : firstAction.slice(0, size);
  const { visits, stuck } = yield* subtask(expectedVisits(mdp, policy), best ? 0.9 : built, 1);

  const totals = { win: 0, lose: 0, draw: stuck, endless: stuck, turns: 0, clicks: 0 };
  const picks = mdp.maneuvers.map(() => 0);
  for (let state = 0; state < size; state++) {
    if (!visits[state] || firstAction[state] === firstAction[state + 1]) continue;
    totals.turns += visits[state] * mdp.rounds[policy[state]];
    totals.clicks += visits[state] * mdp.clicks[state];
    if (mdp.maneuver[policy[state]] >= 0) picks[mdp.maneuver[policy[state]]] += visits[state];
  }

  const tally = new CostTally();
  mdp.startHoldings.forEach((holdings, link) => tally.addStart(holdings, mdp.chance[link]));
  const through = new Array<number>(fights).fill(0);
  for (const [state, { place, verdict, holdings }] of mdp.endings) {
    if (!visits[state]) continue;
    if (verdict === 'win') through[place] += visits[state];
    if (verdict === 'win' && place < fights - 1) continue;
    totals[verdict] += visits[state];
    if (verdict === 'win') tally.addWin(holdings, visits[state]);
  }
  for (const verdict of ['win', 'lose', 'draw'] as const) totals[verdict] = atMostOne(totals[verdict]);
  return {
    ...totals,
    costs: tally.costs(),
    through: through.map(atMostOne),
    states: mdp.choices,
    ...(best && { picks: Object.fromEntries(mdp.maneuvers.map((name, place) => [name, picks[place]])) }),
  };
}
