/** From a fight in a sandbox to its jobs, and back to their results. */
import type { FoundArrivals } from '../../tools/odds/find-arrivals';
import type { Mix } from '../../tools/odds/mix';
import type { FightPlan } from '../../tools/odds/plan-fight';
import { subjectIn, type OddsPool, type Subject } from '../../tools/odds/start-odds';
import type { ListedFight, PlannedSide } from '../frame/protocol';
import type { DraftPage, Sandbox } from './sandbox';

/** A fight as one reader plays it, and the threads that can play it. */
export interface Side extends PlannedSide {
  /** For one that stays in its frame, this is the frame, and lasts only as long. */
  pool: OddsPool;
  mix?: Mix<Side>;
}

type Workers = Promise<OddsPool | undefined>;

/** What the odds are worked out with. */
export interface OddsParts {
  workers: Workers;
  /** How readers came to the fights in the last playtest. */
  arrivals(): FoundArrivals | undefined;
}

const mixWith = <From, To>(mix: Mix<From> | undefined, change: (subject: From) => To): Mix<To> | undefined =>
  mix && { ...mix, ways: mix.ways.map(({ subject, runs }) => ({ subject: change(subject), runs })) };

/** How often the page looks whether a job is done. */
const POLL_MS = 15;

/** Gives the plan of a fight, by its place in the story's index or by where an earlier draft had it. */
export type Planner = (fight: number | ListedFight, tuned?: string) => Promise<FightPlan<Side> | undefined>;

/** No more than can be sent to a frame. */
const listingOf = ({ passage, title, firstLine, lastLine }: ListedFight): ListedFight => ({
  passage,
  title,
  firstLine,
  lastLine,
});

/** Hands a sandbox the source of its story. It must come before any other job but `show`. */
export async function plannerIn(
  sandbox: Sandbox,
  { story, olderSugarCube }: DraftPage,
  { workers, arrivals }: OddsParts,
): Promise<Planner> {
  const outside = await workers;
  await sandbox.jobs.open({ passages: story.passages, olderSugarCube }, Boolean(outside), arrivals());
  const placed = (side: PlannedSide): Side => ({
    ...side,
    pool: (!side.staysInFrame && outside) || sandbox.pool,
    mix: mixWith(side.mix, placed),
  });
  return async (fight, tuned) => {
    const { jobs } = sandbox;
    const plan = await (typeof fight === 'number' ? jobs.plan(fight) : jobs.planAt(listingOf(fight), tuned));
    const { careless, best } = plan?.sides ?? {};
    return plan && { ...plan, sides: careless && { careless: placed(careless), best: best && placed(best) } };
  };
}

/** Its jobs are dropped when `signal` is aborted. */
export function subjectUntil(signal: AbortSignal, side: Side, isUrgent?: boolean): Subject {
  const subject = subjectIn(side.pool, side, isUrgent);
  return {
    mix: mixWith(side.mix, (way) => subjectUntil(signal, way, isUrgent)),
    start(name, question) {
      const task = subject.start(name, question);
      if (signal.aborted) task.cancel();
      else signal.addEventListener('abort', task.cancel);
      return task;
    },
  };
}

/** Steps work that only waits for other threads. Once `signal` is aborted, it is never settled. */
export function follow<Result>(work: Iterator<unknown, Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    function poll(): void {
      if (signal.aborted) return;
      try {
        const step = work.next();
        if (step.done) resolve(step.value);
        else setTimeout(poll, POLL_MS);
      } catch (error) {
        reject(error);
      }
    }
    poll();
  });
}
