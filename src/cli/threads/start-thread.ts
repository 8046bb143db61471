import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { fromSource } from '../load-pack';

/** By the folder of its main.ts, the file that each kind of thread is bundled into. */
export const THREAD_FILES = { threads: 'cli-thread.js', playtest: 'cli-playtest.js' };

export function startThread(kind: keyof typeof THREAD_FILES, given: WorkerOptions): Worker {
  const options = { ...given, execArgv: [] };
  if (!fromSource) return new Worker(new URL(THREAD_FILES[kind], import.meta.url), options);
  const main = fileURLToPath(new URL(`../${kind}/main.ts`, import.meta.url));
  const files = [createRequire(import.meta.url).resolve('tsx/cjs'), main];
  return new Worker(files.map((file) => `require(${JSON.stringify(file)});`).join(''), { ...options, eval: true });
}
