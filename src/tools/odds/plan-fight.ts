/** All that the story must be asked about a fight, before its odds are worked out. */
import { VERSUS } from '../../play/lineup';
import { orMistake } from '../attempt';
import type { StoryFight } from '../check/check-calls';
import type { MacroCall } from '../story/find-calls';
import { arrivalLines, unreachedLine } from './arrival-text';
import { arrivedMatchup, type ArrivedFight } from './arrived-fights';
import { unplayedSets, unseenBreaks, unseenOnTheWay, valuesAssumed } from './caveats';
import { withChanges, type NamedChange } from './change-targets';
import { asPlayed, withReaderTactics } from './compute-odds';
import { matchupOf, type Matchup, type MatchupOptions } from './matchup';
import type { SurveyedFight } from './surveyed-fight';

export interface FightPlan<Side> extends Omit<SurveyedFight, 'flags' | 'careless' | 'best'> {
  isBattle?: boolean;
  /** The fight as each reader plays it. `mistake` says why there are none, and a caveat why there is no best play. */
  sides?: { careless: Side; best?: Side };
}

export interface PlanOptions extends MatchupOptions {
  /** Each is made in the fights that have what it names. */
  set?: NamedChange[];
  /** Is told of each fight before those changes. */
  onMatchup?(matchup: Matchup): void;
}

/** The arguments up to the first option. */
export const writtenLineup = ({ raw }: MacroCall): string => raw.replace(/\s(?!vs\b)[a-z][\w-]*\s.*|"/gs, '').trim();

/** "you vs 3 rat". Stand-ins are not named. */
export function lineupOf({ call: { ids }, written, whyNoOdds }: StoryFight): string {
  if (whyNoOdds) return writtenLineup(written);
  return ids.includes(VERSUS) ? ids.join(', ').replace(`, ${VERSUS},`, ' vs') : ids.join(' vs ');
}

export function planFight<Side>(
  fight: ArrivedFight,
  sideOf: (played: Matchup) => Side,
  options: PlanOptions = {},
): FightPlan<Side> {
  const { written, setup, whyNoOdds } = fight;
  const { name: passage, text } = written.passage;
  const row = { passage, lineup: lineupOf(fight), rules: String(setup.options.rules) };

  function plan(): FightPlan<Side> {
    const asWritten = arrivedMatchup(fight, ({ story, call }) => matchupOf(story, call, options));
    options.onMatchup?.(asWritten);
    const matchup = withChanges(asWritten, options.set);
    const [{ id }, ...others] = matchup.setup.fighters;
    // One id on both sides can only be played as it is written.
    const careless = others.some((other) => other.id === id) ? matchup : withReaderTactics(matchup, 'random');
    const best = orMistake(() => asPlayed([matchup], true)[0]);
    const caveats = [
      ...fight.caveats,
      ...(typeof best === 'string' ? [best] : []),
      ...arrivalLines(matchup),
      ...unseenBreaks(matchup),
      ...unseenOnTheWay(matchup, passage),
      ...unplayedSets(matchup, text),
      ...valuesAssumed(matchup, 'from StoryInit'),
    ];
    const sides = { careless: sideOf(careless), best: typeof best === 'string' ? undefined : sideOf(best) };
    return { ...row, caveats, sides, isBattle: Boolean(matchup.game.ruleset.explorable) };
  }
  const found = whyNoOdds
    ? [fight.met && unreachedLine(fight.met.of), whyNoOdds].filter(Boolean).join(' ')
    : orMistake(plan);
  return typeof found === 'string' ? { ...row, mistake: found, caveats: [] } : found;
}
