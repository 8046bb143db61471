/** The odds of one fight, as far as they have got. */
import { messageOf } from '../../kernel/mistake';
import type { Figures } from '../../tools/odds/compute-odds';
import type { FightPlan } from '../../tools/odds/plan-fight';
import { startEstimate, startOdds, type Subject } from '../../tools/odds/start-odds';
import { explainFlag, finishFight } from '../../tools/odds/surveyed-fight';
import { attempt } from '../../tools/attempt';
import type { Task } from '../../tools/threads/pool';
import { subjectUntil, type Side } from './plans';

export type ReaderControls = 'careless' | 'best';

export const READERS: Record<ReaderControls, string> = { careless: 'Careless reader', best: 'Best play' };

export const ALL_READERS: ReaderControls[] = ['careless', 'best'];

export interface WinChance extends Pick<Figures, 'win' | 'margin' | 'lowerBound' | 'arrivals'> {
  /** It is only the start of a simulation. */
  isEstimate?: boolean;
}

export interface Figure {
  /** It is missing until there is one, or where a note says why. */
  chance?: WinChance;
  /** `old` is from before the last edit. */
  stage: 'old' | 'estimate' | 'final';
  /** How much of the final figure has been worked out, from 0 to 1. */
  progress: number;
}

/** A fight as `odds --all` sees it. */
export interface FightOdds {
  figures: Record<ReaderControls, Figure>;
  notes: string[];
  isDone: boolean;
}

/** Progress is drawn again in this many steps. */
const STEPS = 20;

const chanceOf = ({ win, margin, lowerBound, arrivals }: Figures): WinChance => ({ win, margin, lowerBound, arrivals });

export const noOdds = (...notes: string[]): FightOdds => {
  const none: Figure = { stage: 'final', progress: 1 };
  return { figures: { careless: none, best: none }, notes, isDone: true };
};

function figureSoFar(full?: Task<Figures>, estimate?: Task<Figures>): Figure {
  const step = attempt(() => full?.wait().next());
  if (!step || step.done) {
    estimate?.cancel();
    return { chance: step && chanceOf(step.value), stage: 'final', progress: 1 };
  }
  const progress = Math.floor(step.value * STEPS) / STEPS;
  const first = attempt(() => estimate?.wait().next());
  if (!first?.done) return { stage: 'old', progress };
  return { chance: { ...chanceOf(first.value), isEstimate: true }, stage: 'estimate', progress };
}

/** Starts a fight's jobs. The function returned gives what is known so far. */
export function weigh({ sides, isBattle, ...row }: FightPlan<Side>, signal: AbortSignal): () => FightOdds {
  const [careless, best] = ALL_READERS.map((reader): Subject | undefined => {
    const side = sides?.[reader];
    return side && subjectUntil(signal, side);
  });
  const estimates = { careless: careless && startEstimate(careless, false), best: best && startEstimate(best, true) };
  const tasks = {
    careless: careless && startOdds(careless, { best: false, quick: true }),
    best: best && startOdds(best, { best: true, quick: true }),
    statistics: isBattle ? undefined : careless?.start('statistics', null),
  };
  return () => {
    try {
      const figures = {
        careless: figureSoFar(tasks.careless, estimates.careless),
        best: figureSoFar(tasks.best, estimates.best),
      };
      const step = finishFight(row, tasks).next();
      if (!step.done) return { figures, notes: row.caveats, isDone: false };
      const { mistake, flags, caveats } = step.value;
      if (mistake) return noOdds(mistake);
      return { figures, notes: [...flags.map((flag) => `It ${explainFlag(flag)}`), ...caveats], isDone: true };
    } catch (error) {
      return noOdds(messageOf(error));
    }
  };
}
