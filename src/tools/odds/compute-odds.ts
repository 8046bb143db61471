import { factsOf, Mistake } from '../../kernel/mistake';
import type { Odds, PlayStatistics } from '../../odds/results';
import { sequenceOdds, type SequenceRequest } from '../../odds/sequence-odds';
import type { Work } from '../../odds/slices';
import type { Change } from './changes';
import { oddsIn, type Matchup, type Playable } from './matchup';

/** The odds under any rules. Only battles have statistics of play. */
export interface Figures extends Odds, Partial<PlayStatistics> {
  /** Best play was asked for, and `shrewd` stood in for it. */
  lowerBound?: boolean;
  /** How many runs of a playtest it rests on, of how many, and in how many ways they came. */
  arrivals?: { runs: number; of: number; ways: number };
  /** It was played in the story, with its interrupts: by whom, how many fights never ended, and the first error. */
  inStory?: { player: string; unfinished: number; error?: string };
}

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
function withBestPlay(matchup: Matchup): Matchup {
  try {
    return withReaderTactics(matchup, 'counter');
  } catch (error) {
    const { ruleset } = matchup.game;
    if (!factsOf(error)) throw error;
    if (ruleset.tactics?.shrewd) return withReaderTactics(matchup, 'shrewd');
    throw new Mistake(`Rules "${ruleset.id}" have no solver and no tactics "shrewd", so their best play is not known.`);
  }
}

/** Outside battles, the best play is a fighter's tactics. */
export const asPlayed = (matchups: readonly Matchup[], best?: boolean): Matchup[] =>
  matchups.map((each) => (best && !each.game.ruleset.explorable ? withBestPlay(each) : each));

/** The chance of winning these fights in a row, or just the one. For `best` they must be `asPlayed`. */
export function* computeOdds(played: readonly Playable[], { best, quick, ...how }: SequenceRequest): Work<Figures> {
  const [first] = played;
  if (first.game.ruleset.explorable || played.length > 1) {
    const encounters = played.map(({ game: { ruleset }, setup, request: { read } }) => ({ ruleset, setup, read }));
    return yield* sequenceOdds(encounters, { best, quick, ...how });
  }
  const odds = yield* oddsIn(first, how);
  return { ...odds, ...(best && first.setup.fighters[0].options.tactics !== 'counter' && { lowerBound: true }) };
}
