/** The balance of a whole story: every fight, played carelessly and played well. */
import type { Holding } from '../../kernel/explorable';
import { NOTHING_TO_DECIDE, type FightState } from '../../kernel/fight';
import { verdictOf } from '../../kernel/result';
import { CostTally, type PlayStatistics } from '../../odds/results';
import { simulate, type SimulationOptions } from '../../odds/simulate';
import { subtask, type Runner, type Work } from '../../odds/slices';
import { VERSUS } from '../../play/lineup';
import { formatProblem } from '../../twee/story';
import { catchMistake } from '../attempt';
import { readFights, type StoryFight } from '../check/check-calls';
import { uniqueBy } from '../finding';
import { percent } from '../format';
import type { StartedStory } from '../story/start-log';
import { missingCaveats, unplayedSets, unseenInFight, unseenInStory, valuesAssumed } from './caveats';
import { withChanges, type NamedChange } from './change-targets';
import { computeOdds, withReaderTactics, type Figures } from './compute-odds';
import { matchupOf, type Matchup, type MatchupOptions } from './matchup';

/** Rarer than this, and no reader will see it happen. */
const HARDLY_EVER = 0.001;
/** A fight of more clicks than this drags. */
const MOST_CLICKS = 40;
const SHARE_FOR_STATISTICS = 0.1;

export type BalanceFlag = 'cannot be won' | 'cannot be lost' | 'drags' | 'may never end';

const EXPLAINED: Record<BalanceFlag, string> = {
  'cannot be won': `no play that was tried wins ${percent(HARDLY_EVER)} of the time`,
  'cannot be lost': `a careless reader loses less than ${percent(HARDLY_EVER)} of the time`,
  drags: `it takes more than ${MOST_CLICKS} clicks`,
  'may never end': 'it can reach a point from which nobody wins',
};

export const explainFlag = (flag: BalanceFlag): string => `${flag}: ${EXPLAINED[flag]}.`;

export interface SurveyedFight {
  passage: string;
  /** "you vs 3 rat". */
  lineup: string;
  rules: string;
  /** The reader picks at random. It is missing, and `mistake` says why, if the fight cannot be played. */
  careless?: Figures;
  /** It is missing where the rules know no best play. */
  best?: Figures;
  mistake?: string;
  flags: BalanceFlag[];
  /** What could not be seen, or had to be assumed, a sentence each. */
  caveats: string[];
}

export interface Survey {
  fights: SurveyedFight[];
  neverPicked: { maneuver: string; certain: boolean }[];
  /** What holds for all the fights. */
  assumptions: string[];
  /** The story's errors, which may hide a fight. */
  mistakes: string[];
}

/** The clicks and the cost in Health of a fight that is not a battle, by simulation. */
function* simulatedStatistics({
  game,
  setup,
  request,
  prepared,
}: Matchup): Work<Pick<PlayStatistics, 'clicks' | 'costs'>> {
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

function flagsOf(careless: Figures, best: Figures | undefined): BalanceFlag[] {
  const flags: [BalanceFlag, boolean][] = [
    ['cannot be won', Math.max(careless.win, best?.win ?? 0) < HARDLY_EVER],
    ['cannot be lost', careless.win > 1 - HARDLY_EVER],
    ['drags', (careless.clicks ?? 0) > MOST_CLICKS],
    ['may never end', careless.endless >= HARDLY_EVER],
  ];
  return flags.flatMap(([flag, holds]) => (holds ? [flag] : []));
}

function* carelessOdds(matchup: Matchup, quick: boolean): Work<Figures> {
  const [{ id }, ...others] = matchup.setup.fighters;
  const played = others.some((other) => other.id === id) ? matchup : withReaderTactics(matchup, 'random');
  const figures = yield* subtask(computeOdds([played], { quick }), 0, 0.9);
  return figures.costs ? figures : { ...figures, ...(yield* subtask(simulatedStatistics(played), 0.9, 1)) };
}

/** "you vs 3 rat". Stand-ins are not named: the arguments are given as written, up to the first option. */
export function lineupOf({ call: { ids }, written, whyNoOdds }: StoryFight): string {
  if (whyNoOdds) return written.raw.replace(/\s(?!vs\b)[a-z][\w-]*\s.*|"/gs, '').trim();
  return ids.includes(VERSUS) ? ids.join(', ').replace(`, ${VERSUS},`, ' vs') : ids.join(' vs ');
}

interface SurveyOptions extends MatchupOptions {
  /** Spends as long on each fight as `odds` does on one alone. */
  thorough?: boolean;
  /** Each is made in the fights that have what it names. */
  set?: NamedChange[];
  /** Is told of each fight before those changes. */
  onMatchup?(matchup: Matchup): void;
}

export function* surveyFight(fight: StoryFight, options: SurveyOptions = {}): Work<SurveyedFight> {
  const { story, call, written, setup, whyNoOdds } = fight;
  const { name: passage, text } = written.passage;
  const row = { passage, lineup: lineupOf(fight), rules: String(setup.options.rules) };
  if (whyNoOdds) return { ...row, mistake: whyNoOdds, flags: [], caveats: [] };
  const quick = !options.thorough;
  const found = yield* catchMistake(function* (): Work<SurveyedFight> {
    const asWritten = matchupOf(story, call, options);
    options.onMatchup?.(asWritten);
    const matchup = withChanges(asWritten, options.set);
    const careless = yield* subtask(carelessOdds(matchup, quick), 0, 0.4);
    const tried = yield* catchMistake(() => subtask(computeOdds([matchup], { best: true, quick }), 0.4, 1));
    const best = typeof tried === 'string' ? undefined : tried;
    const caveats = [
      ...fight.caveats,
      ...(typeof tried === 'string' ? [tried] : []),
      ...unseenInFight(matchup, passage),
      ...unplayedSets(matchup, text),
      ...valuesAssumed(matchup, 'from StoryInit'),
    ];
    return { ...row, careless, best, flags: flagsOf(careless, best), caveats };
  });
  return typeof found === 'string' ? { ...row, mistake: found, flags: [], caveats: [] } : found;
}

/** The maneuvers that the best play is offered, and all but never picks, in any of these fights. */
function neverWorthPicking(surveyed: readonly SurveyedFight[]): Survey['neverPicked'] {
  // In a fight that cannot be won, no pick is better than another.
  const bests = surveyed.flatMap(({ best }) => (best?.picks && best.win > 0 ? best : []));
  const offered = new Set(bests.flatMap(({ picks = {} }) => Object.keys(picks)));
  return [...offered].flatMap((maneuver) => {
    const offering = bests.filter(({ picks = {} }) => Object.hasOwn(picks, maneuver));
    const isIdle = offering.every(({ picks = {} }) => picks[maneuver] < HARDLY_EVER);
    return isIdle ? { maneuver, certain: offering.every(({ exact }) => exact) } : [];
  });
}

export function surveyStory(story: StartedStory, options: SurveyOptions, run: Runner): Survey {
  const { fights, mistakes } = readFights(story, run);
  // A passage may stage one fight twice, as in the two arms of an `<<if>>`.
  const distinct = uniqueBy(fights, ({ written, setup }) => JSON.stringify([written.passage.name, setup]));
  const rows = distinct.map((fight, place) =>
    run(`Fight ${place + 1} of ${distinct.length}`, surveyFight(fight, options)),
  );
  const changed = options.set?.map(({ name, value }) => `${name}=${value}`).join(', ');
  return {
    fights: rows,
    neverPicked: neverWorthPicking(rows),
    assumptions: [...missingCaveats(story), ...(changed ? [`Changed: ${changed}.`] : []), ...unseenInStory(story)],
    mistakes: mistakes.map(formatProblem),
  };
}
