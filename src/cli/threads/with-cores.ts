import { availableParallelism } from 'node:os';
import { MessageChannel, receiveMessageOnPort, type MessagePort, type Worker } from 'node:worker_threads';
import { createPool, type Pool } from '../../tools/threads/pool';
import { createServer, type Order, type Reply } from '../../tools/threads/serve';
import { commandJobs, type CommandJobs } from './jobs';
import { startThread } from './start-thread';

/** Work that is over by then would only be slowed by starting a thread. */
const ALONE_MS = 150;
const MB = 1024 * 1024;
/** Threads are started only as far as each has `roomMb` under the limit, and are stopped past `mostShare` of it. */
const MEMORY = { roomMb: 64, mostShare: 0.7 };

export interface CoreLimits {
  /** All of them, unless given. */
  cores?: number;
  /** In MB, for the whole command. */
  memoryLimit: number;
}

interface Thread {
  worker: Worker;
  port: MessagePort;
  send(order: Order): void;
  /** Once it has said that it is ready. */
  hear?(reply: Reply): void;
}

/**
 * Lends `use` a pool of this thread and as many more as the limits allow. This one works while it waits, and never
 * returns to the event loop, so the story's timers cannot change a variable between two figures.
 */
export function withCores<Result>(limits: CoreLimits, use: (pool: Pool<CommandJobs>) => Result): Result {
  const { cores = availableParallelism(), memoryLimit } = limits;
  const roomLeft = (): number => memoryLimit * MEMORY.mostShare - process.memoryUsage.rss() / MB;
  let most = Math.min(cores - 1, Math.floor(roomLeft() / MEMORY.roomMb));
  const others: Thread[] = [];
  const asleep = new Int32Array(new SharedArrayBuffer(4));
  let began: number | undefined;

  function addThreads(): void {
    began ??= performance.now();
    if (performance.now() - began < ALONE_MS) return;
    while (others.length < most && others.filter(({ hear }) => !hear).length < pool.waiting()) {
      const { port1, port2 } = new MessageChannel();
      const worker = startThread('threads', { workerData: port2, transferList: [port2] });
      others.push({ worker, port: port1, send: (order) => port1.postMessage(order) });
    }
  }

  /** Large solutions may not fit side by side. What one core could do must never fail for being shared. */
  function shedThread(): void {
    const last = others.at(-1);
    if (!last || roomLeft() > 0) return;
    others.pop();
    most = others.length;
    pool.leave(last.send);
    void last.worker.terminate();
  }

  const pool = createPool<CommandJobs>(() => {
    shedThread();
    addThreads();
    for (const other of others) {
      for (let next; (next = receiveMessageOnPort(other.port));) {
        if (other.hear) other.hear(next.message);
        else other.hear = pool.join(other.send);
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
