/** The odds of a fight, as jobs that may each go to another thread. */
import { factsOf } from '../../kernel/mistake';
import type { PickShares } from '../../kernel/odds-report';
import { ASKED_FOR, type PlayStatistics } from '../../odds/results';
import { subtask, type Work } from '../../odds/slices';
import type { Pool, Task } from '../threads/pool';
import type { Figures } from './compute-odds';
import type { Endings } from './count-endings';
import { joined, partsOf, type Part } from './in-parts';
import type { Portable } from './portable';

/** The share of the progress that the attempt to solve a fight stands for. */
const SOLVING = 0.8;

export interface Manner {
  best?: boolean;
  quick?: boolean;
}

/** What can be asked about a fight, and the answer. */
export interface OddsJobs {
  /** All of `startOdds` on one thread. */
  odds: [Manner, Figures];
  /** Exact figures, or why there are none. */
  solve: [Manner, Figures | string];
  simulate: [Part & Pick<Manner, 'best'>, Figures];
  statistics: [null, Pick<PlayStatistics, 'clicks' | 'costs'>];
  endings: [Part, Endings];
  /** In the best reply of this seat, or with null in perfect play. */
  picks: [number | null, PickShares[] | null];
}

/** A fight, or several in a row, wherever its jobs are done. */
export interface Subject extends Pick<Part, 'fights' | 'seed'> {
  start<Name extends keyof OddsJobs>(name: Name, question: OddsJobs[Name][0]): Task<OddsJobs[Name][1]>;
}

/** Any of those jobs, for a fight as a `Portable` has it. */
export type PortableJobs = {
  fight(order: { json: string; name: keyof OddsJobs; question: unknown }): Work<unknown>;
};

export type OddsPool = Pool<PortableJobs>;

export const subjectIn = (pool: OddsPool, { json, key }: Portable, isUrgent?: boolean): Subject => ({
  start: (name, question) =>
    pool.start(
      'fight',
      { json, name, question },
      { key: name + JSON.stringify(question) + key, isUrgent },
    ) as Task<never>,
});

/** A simulation, with a task for each of its parts. */
export function startInParts<Result>(
  subject: Subject,
  quick: boolean | undefined,
  start: (part: Part) => Task<Result>,
): Task<Result[]> {
  const tasks = partsOf(subject, quick).map(start);
  const cancel = (): void => tasks.forEach((task) => task.cancel());
  function* wait(): Work<Result[]> {
    const results: Result[] = [];
    try {
      for (const [place, task] of tasks.entries())
        results.push(yield* subtask(task.wait(), place / tasks.length, (place + 1) / tasks.length));
      return results;
    } catch (error) {
      cancel();
      if (!factsOf(error) || subject.fights || quick) throw error;
      // A fight that is too long for a part may still fit in the whole.
      return [yield* start({ seed: subject.seed, share: 1 }).wait()];
    }
  }
  return { wait, cancel };
}

/** The first part of a fight's simulation. */
export const startEstimate = (subject: Subject, best: boolean): Task<Figures> =>
  subject.start('simulate', { ...partsOf(subject)[0], best });

export function startSimulation(subject: Subject, { best, quick }: Manner): Task<Figures> {
  const parts = startInParts(subject, quick, (part) => subject.start('simulate', { ...part, best }));
  return {
    cancel: parts.cancel,
    *wait() {
      return joined(yield* parts.wait());
    },
  };
}

/** Exact if it can be. Threads that would be idle simulate the fight meanwhile, in case it cannot. */
export function startOdds(subject: Subject, { best, quick }: Manner): Task<Figures> {
  const solving = subject.fights ? undefined : subject.start('solve', { best, quick });
  const simulating = startSimulation(subject, { best, quick });
  const cancel = (): void => [solving, simulating].forEach((task) => task?.cancel());
  function* wait(): Work<Figures> {
    try {
      const solved = solving ? yield* subtask(solving.wait(), 0, SOLVING) : ASKED_FOR;
      if (typeof solved !== 'string') return solved;
      return { ...(yield* subtask(simulating.wait(), solving ? SOLVING : 0, 1)), reason: solved };
    } finally {
      cancel();
    }
  }
  return { wait, cancel };
}

/** The same figures, where other fights are there to keep the threads busy. Only a long simulation is shared out. */
export const startOneOfMany = (subject: Subject, manner: Manner): Task<Figures> =>
  subject.fights ? startOdds(subject, manner) : subject.start('odds', manner);
