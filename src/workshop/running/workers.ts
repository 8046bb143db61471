import type { OddsPool, PortableJobs } from '../../tools/odds/start-odds';
import { createPool } from '../../tools/threads/pool';

/** Two, so that neither reader's figure waits for the other's. Each takes tens of megabytes. */
const WORKERS = { least: 2, most: 6 };

/** The workers outlast every edit, and so do their results. It gives nothing where a page may have no workers. */
export function openWorkers(script: string): Promise<OddsPool | undefined> {
  const pool = createPool<PortableJobs>();
  const count = Math.max(WORKERS.least, Math.min(WORKERS.most, (navigator.hardwareConcurrency || 0) - 1));
  // A page from file:// can start a worker from a blob, and not from a file.
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const opening = new Promise<OddsPool>((resolve, reject) => {
    for (let made = 0; made < count; made++) {
      const worker = new Worker(url);
      worker.onerror = reject;
      // Its first message says that it is ready.
      worker.onmessage = () => {
        const hear = pool.join((order) => worker.postMessage(order));
        worker.onmessage = ({ data }) => hear(data);
        resolve(pool);
      };
    }
  });
  return opening.catch(() => undefined);
}
