/** Shares jobs among threads. Whoever makes a pool supplies the threads: Node's, or a browser's workers. */
import { cached } from '../../kernel/memo';
import { Mistake } from '../../kernel/mistake';
import type { Work } from '../../odds/slices';
import type { Failure, Jobs, Order, Reply } from './serve';

/** A job that has been asked for. */
export interface Task<Result> {
  /** Yields until the job is done, and throws what it threw. */
  wait(): Work<Result>;
  /** Its result is not wanted after all. */
  cancel(): void;
}

type ResultOf<Job> = Job extends (...input: never[]) => Work<infer Result> ? Result : never;

interface TaskOptions {
  /** Tasks with the same key have the same result, which is worked out once and remembered. */
  key?: string;
  /** It goes ahead of the others, and takes the thread of one if it must. */
  isUrgent?: boolean;
}

export interface Pool<All extends Jobs> {
  /** Jobs begin in the order in which they are asked for. */
  start<Name extends keyof All & string>(
    name: Name,
    input: Parameters<All[Name]>[0],
    options?: TaskOptions,
  ): Task<ResultOf<All[Name]>>;
}

export interface OpenPool<All extends Jobs> extends Pool<All> {
  /** Adds a thread that is ready for orders. Hand its replies to the function that this returns. */
  join(send: (order: Order) => void): (reply: Reply) => void;
  /** Takes out the thread that joined with `send`. Its job goes to another. */
  leave(send: (order: Order) => void): void;
  /** How many jobs have no thread. */
  waiting(): number;
}

interface Entry {
  order: NonNullable<Order>;
  /** The tasks that want it. */
  wanted: Set<TaskOptions>;
  progress: number;
  ending?: { result: unknown } | { error: Failure };
}

const MOST_REMEMBERED = 1000;

const errorOf = ({ message, facts, stack }: Failure): Error =>
  facts ? new Mistake(message, facts) : Object.assign(new Error(message), stack && { stack });

/** A job with no pool: it is done by whoever waits for it. */
export const taskOf = <Result>(wait: () => Work<Result>): Task<Result> => ({ wait, cancel: () => undefined });

/** `meanwhile` is called at each step of a wait. */
export function createPool<All extends Jobs>(meanwhile?: () => void): OpenPool<All> {
  let threads: { send(order: Order): void; entry?: Entry }[] = [];
  const unfinished = new Set<Entry>();
  const remembered = new Map<string, Entry>();
  let lastId = 0;

  function share(): void {
    const urgent = [...unfinished].filter(({ wanted }) => [...wanted].some(({ isUrgent }) => isUrgent));
    const first = [...new Set([...urgent, ...unfinished])].slice(0, threads.length);
    const unplaced = first.filter((entry) => !threads.some((thread) => thread.entry === entry));
    for (const thread of threads) {
      if (thread.entry ? first.includes(thread.entry) : !unplaced.length) continue;
      thread.entry = unplaced.shift();
      thread.send(thread.entry?.order ?? null);
    }
  }

  function entryFor(name: string, input: unknown, key: string | undefined): Entry {
    const make = (): Entry => ({ order: { id: ++lastId, name, input }, wanted: new Set(), progress: 0 });
    if (key === undefined) return make();
    const entry = cached(remembered, key, make);
    // The least lately used goes first.
    remembered.delete(key);
    remembered.set(key, entry);
    if (remembered.size > MOST_REMEMBERED) remembered.delete(String(remembered.keys().next().value));
    return entry;
  }

  return {
    start<Result>(name: string, input: unknown, options: TaskOptions = {}): Task<Result> {
      const entry = entryFor(name, input, options.key);
      const claim = { ...options };
      entry.wanted.add(claim);
      if (!entry.ending) unfinished.add(entry);
      share();
      return {
        *wait() {
          for (; !entry.ending; yield entry.progress) meanwhile?.();
          if ('error' in entry.ending) throw errorOf(entry.ending.error);
          return entry.ending.result as Result;
        },
        cancel() {
          entry.wanted.delete(claim);
          if (!entry.wanted.size && unfinished.delete(entry)) share();
        },
      };
    },
    join(send) {
      const thread: (typeof threads)[number] = { send };
      threads.push(thread);
      share();
      return (reply) => {
        const { entry } = thread;
        if (entry?.order.id !== reply.id) return;
        if ('progress' in reply) return void (entry.progress = reply.progress);
        entry.ending = reply;
        entry.order.input = thread.entry = undefined;
        unfinished.delete(entry);
        share();
      };
    },
    leave(send) {
      threads = threads.filter((thread) => thread.send !== send);
      share();
    },
    waiting: () => Math.max(0, unfinished.size - threads.length),
  };
}
