import type { Browser } from 'playwright-core';

/** Times are in µs: `tts` is the thread's CPU time at the start, and `tdur` what the event took of it. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  tts?: number;
  tdur?: number;
}

export interface Trace<Result> {
  result: Result;
  /** The CPU time of a page's thread between two of its `performance.mark`s, in ms. */
  between(from: string, to: string): number;
  /** The same for the longest task that ran in that time. */
  longestTask(from: string, to: string): number;
}

/** Runs `work` while Chromium records. Tracing tasks slows a page a little, so it is off unless asked for. */
export async function traced<Result>(
  browser: Browser,
  work: () => Promise<Result>,
  { tasks = false }: { tasks?: boolean } = {},
): Promise<Trace<Result>> {
  await browser.startTracing(undefined, { categories: ['blink.user_timing', ...(tasks ? ['toplevel'] : [])] });
  const result = await work();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const mark = (name: string): Required<Pick<TraceEvent, 'pid' | 'tid' | 'tts'>> => {
    const found = events.find((event) => event.name === name);
    if (found?.tts === undefined) throw new Error(`The page never made the mark "${name}".`);
    return { ...found, tts: found.tts };
  };
  return {
    result,
    between: (from, to) => (mark(to).tts - mark(from).tts) / 1000,
    longestTask(from, to) {
      const [first, last] = [mark(from), mark(to)];
      const lengths = events.map(({ pid, tid, tts = 0, tdur = 0 }) =>
        pid === first.pid && tid === first.tid && tts + tdur >= first.tts && tts <= last.tts ? tdur : 0,
      );
      return lengths.reduce((most, length) => Math.max(most, length)) / 1000;
    },
  };
}
