/** The balance of a whole story: every fight, played carelessly and played well. */
import type { Runner, Work } from '../../odds/slices';
import { formatProblem } from '../../twee/story';
import { uniqueBy } from '../finding';
import type { StartedStory } from '../story/start-log';
import type { ReadFights } from './arrived-fights';
import { missingCaveats, unseenInStory } from './caveats';
import { subjectOf } from './odds-jobs';
import { planFight, type FightPlan, type PlanOptions } from './plan-fight';
import { startOneOfMany, type Subject, type OddsPool } from './start-odds';
import { finishFight, HARDLY_EVER, type SurveyedFight } from './surveyed-fight';

export interface Survey {
  fights: SurveyedFight[];
  neverPicked: { maneuver: string; certain: boolean }[];
  /** What holds for all the fights. */
  assumptions: string[];
  /** The story's errors, which may hide a fight. */
  mistakes: string[];
}

interface SurveyOptions extends PlanOptions {
  /** Spends as long on each fight as `odds` does on one alone. */
  thorough?: boolean;
}

/** Sets its jobs going, and gives the work of waiting for them. */
function startFight({ sides, isBattle, ...row }: FightPlan<Subject>, quick: boolean): Work<SurveyedFight> {
  const { careless, best } = sides ?? {};
  const tasks = {
    careless: careless && startOneOfMany(careless, { quick }),
    statistics: isBattle ? undefined : careless?.start('statistics', null),
    best: best && startOneOfMany(best, { quick, best: true }),
  };
  return finishFight(row, tasks);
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

export function surveyStory(
  story: StartedStory,
  { fights, mistakes }: ReadFights,
  options: SurveyOptions,
  run: Runner,
  pool: OddsPool,
): Survey {
  // A passage may stage one fight twice, as in the two arms of an `<<if>>`.
  const distinct = uniqueBy(fights, ({ written, setup }) => JSON.stringify([written.passage.name, setup]));
  function* startAll(): Work<Work<SurveyedFight>[]> {
    const started: Work<SurveyedFight>[] = [];
    for (const fight of distinct) {
      const plan = planFight(fight, (matchup) => subjectOf([matchup], pool), options);
      yield started.push(startFight(plan, !options.thorough)) / distinct.length;
    }
    return started;
  }
  const rows = run('Setting up the fights', startAll()).map((work, place) =>
    run(`Fight ${place + 1} of ${distinct.length}`, work),
  );
  const changed = options.set?.map(({ name, value }) => `${name}=${value}`).join(', ');
  return {
    fights: rows,
    neverPicked: neverWorthPicking(rows),
    assumptions: [...missingCaveats(story), ...(changed ? [`Changed: ${changed}.`] : []), ...unseenInStory(story)],
    mistakes: mistakes.map(formatProblem),
  };
}
