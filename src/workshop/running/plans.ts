/** From a fight in a sandbox to its jobs, and back to their results. */
import type { FightPlan } from '../../tools/odds/plan-fight';
import type { Portable } from '../../tools/odds/portable';
import { subjectIn, type OddsPool, type Subject } from '../../tools/odds/start-odds';
import type { Sandbox } from './sandbox';

/** A fight as one reader plays it, and the threads that can play it. */
export interface Side extends Portable {
  pool: OddsPool;
  /** It needs the story's own code, so `pool` is its frame and lasts only as long. */
  staysInFrame?: boolean;
}

export type Workers = Promise<OddsPool | undefined>;

/** How often the page looks whether a job is done. */
const POLL_MS = 15;

export async function planIn(sandbox: Sandbox, fight: number, workers: Workers): Promise<FightPlan<Side>> {
  const outside = await workers;
  const { sides, ...plan } = await sandbox.jobs.plan(fight, Boolean(outside));
  const placed = (side: Omit<Side, 'pool'>): Side => ({
    ...side,
    pool: (!side.staysInFrame && outside) || sandbox.pool,
  });
  return { ...plan, sides: sides && { careless: placed(sides.careless), best: sides.best && placed(sides.best) } };
}

/** Its jobs are dropped when `signal` is aborted. */
export function subjectUntil(signal: AbortSignal, side: Side, isUrgent?: boolean): Subject {
  const subject = subjectIn(side.pool, side, isUrgent);
  return {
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
