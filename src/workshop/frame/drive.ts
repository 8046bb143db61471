import { sliceTimer } from '../../odds/slices';

/** Browsers slow the timers of a frame that nobody looks at, but not its messages. */
function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => (port1.close(), resolve());
    port2.postMessage(null);
  });
}

/** Runs long work to its end, with the frame free between slices. */
export async function drive<Result>(work: Iterator<unknown, Result>): Promise<Result> {
  const isDue = sliceTimer();
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (isDue()) await breathe();
  }
}
