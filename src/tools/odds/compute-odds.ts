import { factsOf, Mistake } from '../../kernel/mistake';
import type { Odds, PlayStatistics } from '../../odds/results';
import { QUICK_SHARE, sequenceOdds, type SequenceRequest } from '../../odds/sequence-odds';
import type { Work } from '../../odds/slices';
import type { Change } from './changes';
import { oddsIn, type Matchup } from './matchup';

/** The odds under any rules. Only battles have statistics of play. */
export interface Figures extends Odds, Partial<PlayStatistics> {
  /** Best play was asked for, and `shrewd` stood in for it. */
  lowerBound?: boolean;
}

type OddsOptions = Pick<SequenceRequest, 'best' | 'quick'>;

/** The fight with these tactics for all whom the reader plays. */
export function withReaderTactics(matchup: Matchup, tactics: string): Matchup {
  const { fighters, options } = matchup.setup;
  const auto = [options.auto].flat();
  const own = fighters.filter(({ id, side }, seat) => !(side ?? seat) && !auto.includes(id));
  const changes = own.map(({ id }): Change => ({ kind: 'fighter', id, option: 'tactics', value: tactics }));
  // A change would reach the reader's double too.
  const isDoubled = fighters.some((fighter) => !own.includes(fighter) && own.some(({ id }) => id === fighter.id));
  if (isDoubled) throw new Mistake('One id is on both sides, so they cannot play differently. Make a copy with like.');
  return matchup.with(...changes);
}

/** `counter` if the fight can be solved, and otherwise the best that its rules have. */
export function withBestPlay(matchup: Matchup): Matchup {
  try {
    return withReaderTactics(matchup, 'counter');
  } catch (error) {
    const { ruleset } = matchup.game;
    if (!factsOf(error)) throw error;
    if (ruleset.tactics?.shrewd) return withReaderTactics(matchup, 'shrewd');
    throw new Mistake(`Rules "${ruleset.id}" have no solver and no tactics "shrewd", so their best play is not known.`);
  }
}

/** The chance of winning these fights in a row, or just the one. */
export function* computeOdds(matchups: readonly Matchup[], { best, quick }: OddsOptions = {}): Work<Figures> {
  const [first] = matchups;
  const { fights, seed } = first.request;
  if (first.game.ruleset.explorable || matchups.length > 1) {
    const encounters = matchups.map(({ game: { ruleset }, setup, request: { read } }) => ({ ruleset, setup, read }));
    return yield* sequenceOdds(encounters, { best, quick, fights, seed });
  }
  const played = best ? withBestPlay(first) : first;
  const odds = yield* oddsIn(played, quick ? { share: QUICK_SHARE } : {});
  return { ...odds, ...(best && played.setup.fighters[0].options.tactics !== 'counter' && { lowerBound: true }) };
}
