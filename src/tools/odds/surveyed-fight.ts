/** One fight of a story, played carelessly and played well. */
import { subtask, type Work } from '../../odds/slices';
import { catchMistake } from '../attempt';
import { percent } from '../format';
import type { Task } from '../threads/pool';
import type { Figures } from './compute-odds';
import type { OddsJobs } from './start-odds';

/** Rarer than this, and no reader will see it happen. */
export const HARDLY_EVER = 0.001;
/** A fight of more clicks than this drags. */
const MOST_CLICKS = 40;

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

function flagsOf(careless: Figures, best: Figures | undefined): BalanceFlag[] {
  const flags: [BalanceFlag, boolean][] = [
    ['cannot be won', Math.max(careless.win, best?.win ?? 0) < HARDLY_EVER],
    ['cannot be lost', careless.win > 1 - HARDLY_EVER],
    ['drags', (careless.clicks ?? 0) > MOST_CLICKS],
    ['may never end', careless.endless >= HARDLY_EVER],
  ];
  return flags.flatMap(([flag, holds]) => (holds ? [flag] : []));
}

interface FightTasks {
  careless?: Task<Figures>;
  /** A battle's figures have these already. */
  statistics?: Task<OddsJobs['statistics'][1]>;
  best?: Task<Figures>;
}

export function* finishFight(row: Omit<SurveyedFight, 'flags'>, tasks: FightTasks): Work<SurveyedFight> {
  const careless = yield* catchMistake(function* (): Work<Figures | undefined> {
    const figures = tasks.careless && (yield* subtask(tasks.careless.wait(), 0, 0.35));
    return figures && { ...figures, ...(tasks.statistics && (yield* subtask(tasks.statistics.wait(), 0.35, 0.4))) };
  });
  if (typeof careless !== 'object') {
    for (const task of Object.values(tasks)) task?.cancel();
    return { ...row, mistake: careless ?? row.mistake, flags: [], caveats: [] };
  }
  const { best: task } = tasks;
  const tried = task && (yield* catchMistake(() => subtask(task.wait(), 0.4, 1)));
  const best = typeof tried === 'string' ? undefined : tried;
  const { caveats, ...names } = row;
  const failures = typeof tried === 'string' ? [tried] : [];
  return { ...names, careless, best, flags: flagsOf(careless, best), caveats: [...failures, ...caveats] };
}
