/** Long work in a page or a worker, which must go on hearing its messages. */
import { sliceTimer } from '../../odds/slices';
import { createServer, type Jobs, type Order, type Reply } from './serve';

/** Browsers slow the timers of a frame that nobody looks at, but not its messages. */
export function yieldToEvents(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => (port1.close(), resolve());
    port2.postMessage(null);
  });
}

/** Runs long work to its end, with the thread free between slices. */
export async function runInSlices<Result>(work: Iterator<unknown, Result>): Promise<Result> {
  const isDue = sliceTimer();
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (isDue()) await yieldToEvents();
  }
}

/** Makes this one of a pool's threads. Hand its orders to the function that this returns. */
export function serveInSlices(jobs: Jobs, reply: (reply: Reply) => void): (order: Order) => void {
  const server = createServer(jobs, reply);
  let isWorking = false;
  function* work(): Generator<void> {
    isWorking = true;
    while (server.step()) yield;
    isWorking = false;
  }
  return (order) => {
    server.take(order);
    if (!isWorking) void runInSlices(work());
  };
}
