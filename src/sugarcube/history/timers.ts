/** Timers that the story's code starts: `<<timed>>`, `<<repeat>>`, `<<done>>`, `<<type>>` and its own JavaScript. */
import { checksum } from '../../play/saving/seal';

export interface TimerWatcher {
  /** How many repeating timers have been started under it. */
  intervals: number;
  /** Stands in for each firing. `name` is the same for the same timer, each time that the code runs. */
  onFire(name: string, fire: () => void, repeats: boolean): void;
}

const unwatched = new WeakSet<object>();

export function unwatchedTimeout(task: () => void, delay?: number): number {
  unwatched.add(task);
  return window.setTimeout(task, delay);
}

/** From now on, a timer that is started while `watcherNow` gives a watcher fires through that watcher. */
export function watchTimers(watcherNow: () => TimerWatcher | undefined): void {
  for (const method of ['setTimeout', 'setInterval'] as const) {
    const start = window[method].bind(window);
    const repeats = method === 'setInterval';
    const watched = (handler: TimerHandler, delay?: number, ...values: unknown[]): number => {
      const watcher = watcherNow();
      if (!watcher || typeof handler !== 'function' || unwatched.has(handler)) return start(handler, delay, ...values);
      const name = checksum(`${handler} ${delay} ${repeats && watcher.intervals++}`).toString(36);
      return start(() => watcher.onFire(name, () => handler.apply(window, values), repeats), delay);
    };
    Object.assign(window, { [method]: watched });
  }
}
