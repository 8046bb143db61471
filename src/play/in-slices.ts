const SLICE_MS = 8;

interface Watcher<Result> {
  /** Asked between slices. Work that is no longer wanted is dropped. */
  wanted(): boolean;
  done?(result: Result): void;
  failed(error: unknown): void;
}

/** Runs `work` in slices with the page free between them. Quick work is done before this returns. */
export function inSlices<Result>(work: Iterator<unknown, Result>, watcher: Watcher<Result>): void {
  const deadline = performance.now() + SLICE_MS;
  try {
    do {
      const step = work.next();
      if (step.done) return watcher.done?.(step.value);
    } while (performance.now() < deadline);
    setTimeout(() => watcher.wanted() && inSlices(work, watcher));
  } catch (error) {
    watcher.failed(error);
  }
}
