/** One thread's end of a pool: it does the job that it was last given. */
import { factsOf, messageOf, type MistakeFacts } from '../../kernel/mistake';
import type { Work } from '../../odds/slices';

/** What a thread can do, by name. Inputs and results are copied between threads, so they hold no functions. */
export type Jobs = Record<string, (input: never) => Work<unknown>>;

/** It takes the place of the one before. Null stops that. */
export type Order = { id: number; name: string; input: unknown } | null;

/** `facts` makes it a Mistake. */
export interface Failure {
  message: string;
  facts?: MistakeFacts;
  stack?: string;
}

export type Reply = { id: number; progress: number } | { id: number; result: unknown } | { id: number; error: Failure };

export interface Server {
  take(order: Order): void;
  /** Works for a few milliseconds. It gives false if there is nothing to do. */
  step(): boolean;
}

const PROGRESS_MS = 100;

const failureOf = (error: unknown): Failure => ({
  message: messageOf(error),
  facts: factsOf(error),
  stack: error instanceof Error ? error.stack : undefined,
});

export function createServer(jobs: Jobs, reply: (reply: Reply) => void): Server {
  let current: Iterator<unknown> | undefined;

  function* carryOut({ id, name, input }: NonNullable<Order>): Generator<void> {
    try {
      const work = jobs[name](input as never);
      for (let told = Date.now(); ; yield) {
        const step = work.next();
        if (step.done) return reply({ id, result: step.value });
        if (Math.abs(Date.now() - told) < PROGRESS_MS) continue;
        told = Date.now();
        reply({ id, progress: step.value });
      }
    } catch (error) {
      reply({ id, error: failureOf(error) });
    }
  }

  return {
    take: (order) => void (current = order ? carryOut(order) : undefined),
    step() {
      const running = current;
      // A reply may bring the next order at once.
      if (running?.next().done && current === running) current = undefined;
      return Boolean(running);
    },
  };
}
