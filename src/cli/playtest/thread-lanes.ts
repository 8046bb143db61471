/** A thread for each core, in which runs are played. The command's own only watches them. */
import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import type { Lane, Lanes } from '../../tools/playtest/lanes';
import type { Run } from '../../tools/playtest/run-record';
import type { LimitFlags } from '../run-limited';
import { startThread } from '../threads/start-thread';

/** What a thread is started with. */
export interface PageToPlay {
  html: string;
  /** Where to look for the scripts that it loads by path. */
  folders: string[];
}

export type FromThread = { beat: number; passage: string } | Run;

export interface LaneLimits extends LimitFlags {
  /** All of them, unless given. */
  cores?: number;
}

const MB = 1024 * 1024;
/** The least that a thread is given, and the part of it for objects that are new. */
const THREAD_MB = { least: 400, young: 48 };
const MEMORY_CHECK_MS = 100;

interface ThreadLane extends Lane {
  /** When it last gave a sign of life, if it is playing. */
  heard?: number;
  runOutOfMemory(): void;
}

function threadLane(page: PageToPlay, megabytes: number): ThreadLane {
  let worker: Worker | undefined;
  const resourceLimits = { maxOldGenerationSizeMb: megabytes, maxYoungGenerationSizeMb: THREAD_MB.young };
  const lane: ThreadLane = {
    runOutOfMemory: () => undefined,
    play: (order, pulse) =>
      new Promise((resolve, reject) => {
        lane.runOutOfMemory = () => resolve('memory');
        worker ??= startThread('playtest', { workerData: page, resourceLimits });
        worker
          .removeAllListeners('message')
          .removeAllListeners('error')
          .on('message', (message: FromThread) => {
            lane.heard = 'id' in message ? undefined : performance.now();
            if ('id' in message) resolve(message);
            else pulse(message.beat, message.passage);
          })
          .on('error', (error: NodeJS.ErrnoException) =>
            error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? resolve('memory') : reject(error),
          )
          .postMessage(order);
      }),
    stop() {
      void worker?.removeAllListeners('message').terminate();
      worker = lane.heard = undefined;
    },
  };
  return lane;
}

/** Lends `use` as many lanes as there are cores, and room in the memory. A thread starts with its first run. */
export async function withLanes<Result>(
  page: PageToPlay,
  { cores = availableParallelism(), memoryLimit, timeLimit }: LaneLimits,
  use: (lanes: Lanes) => Promise<Result>,
): Promise<Result> {
  const count = Math.max(1, Math.min(cores, Math.floor(memoryLimit / THREAD_MB.least)));
  const all = Array.from({ length: count }, () => threadLane(page, Math.floor((memoryLimit * 0.75) / count)));
  // A heap's limit leaves out typed arrays. The thread that has been silent longest is the one in a loop.
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() < memoryLimit * MB) return;
    const isSilent = ({ heard = Infinity }: ThreadLane): boolean => performance.now() - heard > 3 * MEMORY_CHECK_MS;
    all
      .filter(isSilent)
      .sort((a, b) => Number(a.heard) - Number(b.heard))
      .at(0)
      ?.runOutOfMemory();
  }, MEMORY_CHECK_MS);
  try {
    return await use({ all, timeLimit });
  } finally {
    clearInterval(watch);
    for (const lane of all) lane.stop();
  }
}
