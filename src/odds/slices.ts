/** Long work. It yields the fraction done every few milliseconds, so that a page can stay responsive. */
export type Work<Result> = Generator<number, Result>;

const SLICE_MS = 4;
const COUNT_PER_CLOCK_READ = 1 << 15;

/** Returns a function that says when a slice is used up, and then starts the next. */
export function sliceTimer(): () => boolean {
  let began = 0;
  return () => {
    const now = Date.now();
    began ||= now;
    if (Math.abs(now - began) < SLICE_MS) return false;
    began = 0;
    return true;
  };
}

/** The same, for a loop so tight that reading the clock would slow it. It is given a count of the work so far. */
export function countingTimer(): (count: number) => boolean {
  const isDue = sliceTimer();
  let nextRead = 0;
  return (count) => {
    if (count < nextRead) return false;
    nextRead = count + COUNT_PER_CLOCK_READ;
    return isDue();
  };
}

/** Runs `work` as the part of a larger job that lies between two fractions. */
export function* subtask<Result>(work: Iterator<number, Result>, from: number, to: number): Work<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}

/** Runs `work` to its end without a pause. */
export function finish<Result>(work: Iterator<unknown, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs long work to its end. Each front has its own, which may show the label and the progress. */
export type Runner = <Result>(label: string, work: Work<Result>) => Result;
