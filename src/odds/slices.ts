/** Long work. It yields the fraction done every few milliseconds, so that a page can breathe in between. */
export type Work<Result> = Generator<number, Result>;

const SLICE_MS = 4;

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

/** Runs `work` as the stretch of a larger job between two fractions. */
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
