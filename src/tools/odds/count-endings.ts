/** What a simulation of a fight that is not a battle can tell, beyond who wins. */
import type { Holding } from '../../kernel/explorable';
import { NOTHING_TO_DECIDE, type FightState } from '../../kernel/fight';
import { verdictOf } from '../../kernel/result';
import { CostTally, type PlayStatistics } from '../../odds/results';
import { simulate, type SimulationOptions } from '../../odds/simulate';
import type { Work } from '../../odds/slices';
import type { Part } from './in-parts';
import type { Playable } from './matchup';

const SHARE_FOR_STATISTICS = 0.1;

/** By verdict, how often each number came up. */
export type Counts = Record<'win' | 'lose' | 'draw', Map<number, number>>;

export interface Endings {
  fights: number;
  lengths: Counts;
  /** What the winner has left of `tallyName`. */
  left: Counts;
  tallyName?: string;
}

export const noCounts = (): Counts => ({ win: new Map(), lose: new Map(), draw: new Map() });

export const count = (counts: Map<number, number>, value: number, times: number = 1): unknown =>
  counts.set(value, (counts.get(value) ?? 0) + times);

export function* countEndings({ game, prepared }: Playable, part: Part): Work<Endings> {
  const endings: Endings = { fights: 0, lengths: noCounts(), left: noCounts() };
  const onEnd: SimulationOptions['onEnd'] = (state, outcome) => {
    const verdict = verdictOf(outcome);
    count(endings.lengths[verdict], state.turns);
    const [tally] = Object.entries(game.ruleset.tally(state));
    if (!tally || outcome.winner === null) return;
    endings.tallyName = tally[0];
    count(endings.left[verdict], tally[1][outcome.winner]);
  };
  const { fights } = yield* simulate(prepared, game.tactics, { ...part, onEnd });
  return { ...endings, fights };
}

/** The reader's clicks, and the cost in Health. */
export function* simulatedStatistics({
  game,
  setup,
  request,
  prepared,
}: Playable): Work<Pick<PlayStatistics, 'clicks' | 'costs'>> {
  const tally = new CostTally();
  let clicks = 0;
  const healthIn = (state: FightState): Holding[] => {
    const [amount] = game.ruleset.tally(state).health ?? [];
    return amount === undefined ? [] : [{ name: `${setup.fighters[0].id}.health`, kind: 'health', amount }];
  };
  const hooks: SimulationOptions = {
    onStart: (state) => tally.addStart(healthIn(state), 1),
    onChoice: (_state, seat, _options, option) => void (clicks += Number(!seat && option !== NOTHING_TO_DECIDE)),
    onEnd: (state, outcome) => void (verdictOf(outcome) === 'win' && tally.addWin(healthIn(state), 1)),
  };

  const { fights } = yield* simulate(prepared, game.tactics, {
    seed: request.seed,
    share: SHARE_FOR_STATISTICS,
    ...hooks,
  });
  return { clicks: clicks / fights, costs: tally.costs() };
}
