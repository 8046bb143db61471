import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads';
import { createPool, type Pool } from '../../tools/threads/pool';
import { createServer, type Reply } from '../../tools/threads/serve';
import { fromSource } from '../load-pack';
import { commandJobs, type CommandJobs } from './jobs';

/** Work that is over by then would only be slowed by starting a thread. */
const ALONE_MS = 150;
const MB = 1024 * 1024;

export interface CoreLimits {
  /** All of them, unless given. */
  cores?: number;
  /** In MB, for the whole command. */
  memoryLimit: number;
  /** In MB, the most that one of these jobs may take. */
  memoryOfJob: number;
}

function startThread(port: MessagePort): Worker {
  const options = { workerData: port, transferList: [port], execArgv: [] };
  if (!fromSource) return new Worker(new URL('cli-thread.js', import.meta.url), options);
  const files = [createRequire(import.meta.url).resolve('tsx/cjs'), fileURLToPath(new URL('main.ts', import.meta.url))];
  return new Worker(files.map((file) => `require(${JSON.stringify(file)});`).join(''), { ...options, eval: true });
}

/**
 * Lends `use` a pool of this thread and as many more as the limits allow. This one works while it waits, and never
 * returns to the event loop, so the story's timers cannot change a variable between two figures.
 */
export function withCores<Result>(limits: CoreLimits, use: (pool: Pool<CommandJobs>) => Result): Result {
  const { cores = availableParallelism(), memoryLimit, memoryOfJob } = limits;
  const most = Math.min(cores, Math.floor((memoryLimit - process.memoryUsage.rss() / MB) / memoryOfJob)) - 1;
  const others: { worker: Worker; port: MessagePort; hear?(reply: Reply): void }[] = [];
  const asleep = new Int32Array(new SharedArrayBuffer(4));
  let began: number | undefined;

  function addThreads(): void {
    began ??= performance.now();
    if (performance.now() - began < ALONE_MS) return;
    while (others.length < most && others.filter(({ hear }) => !hear).length < pool.waiting()) {
      const { port1, port2 } = new MessageChannel();
      others.push({ worker: startThread(port2), port: port1 });
    }
  }

  const pool = createPool<CommandJobs>(() => {
    addThreads();
    for (const other of others) {
      for (let next; (next = receiveMessageOnPort(other.port));) {
        // Its first message says that it is ready.
        if (other.hear) other.hear(next.message);
        else other.hear = pool.join((order) => other.port.postMessage(order));
      }
    }
    if (!own.step()) Atomics.wait(asleep, 0, 0, 1);
  });
  const own = createServer(commandJobs(), (reply) => hearOwn(reply));
  const hearOwn = pool.join(own.take);
  try {
    return use(pool);
  } finally {
    for (const { worker } of others) void worker.terminate();
  }
}
