/** The odds of a fight, as jobs that may each go to another thread. */
import { factsOf } from '../../kernel/mistake';
import type { PickShares } from '../../kernel/odds-report';
import { ASKED_FOR, type PlayStatistics } from '../../odds/results';
import { subtask, type Work } from '../../odds/slices';
import type { Pool, Task } from '../threads/pool';
import type { Figures } from './compute-odds';
import type { Endings } from './count-endings';
import { joined, partsOf, shareOf, type Part } from './in-parts';
import { mixed, type Mix } from './mix';
import type { Portable } from './portable';

/** The share of the progress that the attempt to solve a fight stands for. */
const SOLVING = 0.8;
/** With more ways of arriving than this, all are simulated. */
const MOST_SOLVED = 12;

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
  /** The ways in which readers arrive, if they are known. `start` is then about the commonest. */
  mix?: Mix<Subject>;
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

function allOf<Result>(tasks: Task<Result>[]): Task<Result[]> {
  const cancel = (): void => tasks.forEach((task) => task.cancel());
  function* wait(): Work<Result[]> {
    const results: Result[] = [];
    try {
      for (const [place, task] of tasks.entries())
        results.push(yield* subtask(task.wait(), place / tasks.length, (place + 1) / tasks.length));
      return results;
    } catch (error) {
      cancel();
      throw error;
    }
  }
  return { wait, cancel };
}

const mapped = <From, To>(task: Task<From>, map: (result: From) => To): Task<To> => ({
  cancel: task.cancel,
  *wait() {
    return map(yield* task.wait());
  },
});

/** A simulation, with a task for each of its parts. */
export function startInParts<Result>(
  subject: Subject,
  quick: boolean | undefined,
  start: (part: Part) => Task<Result>,
): Task<Result[]> {
  const { cancel, wait: waitForAll } = allOf(partsOf(subject, quick).map(start));
  function* wait(): Work<Result[]> {
    try {
      return yield* waitForAll();
    } catch (error) {
      if (!factsOf(error) || subject.fights || quick) throw error;
      // A fight that is too long for a part may still fit in the whole.
      return [yield* start({ seed: subject.seed, share: 1 }).wait()];
    }
  }
  return { wait, cancel };
}

/** These parts of a simulation, each shared among the ways of arriving by how many runs came so. */
function startMixed(mix: Mix<Subject>, parts: Part[], best?: boolean): Task<Figures> {
  const tasks = mix.ways.map(({ subject, runs }, place) =>
    mapped(
      allOf(shareOf(parts, runs / mix.runs, place).map((part) => subject.start('simulate', { ...part, best }))),
      joined,
    ),
  );
  return mapped(allOf(tasks), (figures) => mixed(mix, figures));
}

/** The first part of a fight's simulation. */
export function startEstimate(subject: Subject, best: boolean): Task<Figures> {
  const [part] = partsOf(subject);
  return subject.mix ? startMixed(subject.mix, [part], best) : subject.start('simulate', { ...part, best });
}

export function startSimulation(subject: Subject, { best, quick }: Manner): Task<Figures> {
  if (subject.mix) return startMixed(subject.mix, partsOf(subject, quick), best);
  return mapped(
    startInParts(subject, quick, (part) => subject.start('simulate', { ...part, best })),
    joined,
  );
}

/** The commonest way of arriving is tried first, as the others are seldom smaller. */
function startSolving(mix: Mix<Subject>, manner: Manner): Task<Figures | string> {
  const { ways } = mix;
  const tasks = ways.length > MOST_SOLVED ? [] : [ways[0].subject.start('solve', manner)];
  function* wait(): Work<Figures | string> {
    if (!tasks.length) return `readers arrive in more than ${MOST_SOLVED} ways`;
    const solved: Figures[] = [];
    for (const [place, task] of tasks.entries()) {
      const figures = yield* subtask(task.wait(), place / ways.length, (place + 1) / ways.length);
      if (typeof figures === 'string') return figures;
      solved.push(figures);
      tasks.push(...ways.slice(tasks.length).map(({ subject }) => subject.start('solve', manner)));
    }
    return mixed(mix, solved);
  }
  return { wait, cancel: () => tasks.forEach((task) => task.cancel()) };
}

/** Exact if it can be. Threads that would be idle simulate the fight meanwhile, in case it cannot. */
export function startOdds(subject: Subject, { best, quick }: Manner): Task<Figures> {
  const { mix, fights } = subject;
  const solve = (): Task<Figures | string> =>
    mix ? startSolving(mix, { best, quick }) : subject.start('solve', { best, quick });
  const solving = fights ? undefined : solve();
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
  subject.fights || subject.mix ? startOdds(subject, manner) : subject.start('odds', manner);
