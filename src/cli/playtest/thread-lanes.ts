/** A thread for each core, in which runs are played. The command's own only watches them. */
import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import type { Lane, Lanes } from '../../tools/playtest/lanes';
import type { Run } from '../../tools/playtest/run-record';
import type { LimitFlags } from '../run-limited';
import { startThread } from '../threads/start-thread';
import { countOf, makePulse, readPulse } from './pulse';

/** What a thread is started with. */
export interface PageToPlay {
  html: string;
  /** Where to look for the scripts that it loads by path. */
  folders: string[];
  /** The starter of a restartable pack, if the page has one. */
  pack?: string;
  /** Nothing in the story can change its window for good. */
  canShareWindow: boolean;
  hasOldSugarCube: boolean;
}

export interface LaneLimits extends LimitFlags {
  /** All of them, unless given. */
  cores?: number;
}

const MB = 1024 * 1024;
/** The least that a thread is given, and the part of it for objects that are new. */
const THREAD_MB = { least: 400, young: 128 };
const CHECK_MS = 100;

interface ThreadLane extends Lane {
  /** Passes on the pulse of its run, and gives for how many checks there has been none. */
  check(): number;
  runOutOfMemory(): void;
}

function threadLane(page: PageToPlay, megabytes: number): ThreadLane {
  const resourceLimits = { maxOldGenerationSizeMb: megabytes, maxYoungGenerationSizeMb: THREAD_MB.young };
  let thread: { worker: Worker; pulse: Int32Array } | undefined;
  let playing:
    { count: number; silences: number; hear: Parameters<Lane['play']>[1]; end(run: Run | 'memory'): void } | undefined;

  function check(): number {
    if (!thread || !playing) return 0;
    const count = countOf(thread.pulse);
    if (count === playing.count) return ++playing.silences;
    playing.hear(...readPulse(thread.pulse));
    return Object.assign(playing, { count, silences: 0 }).silences;
  }

  function end(run: Run | 'memory'): void {
    check();
    playing?.end(run);
    playing = undefined;
  }

  return {
    check,
    runOutOfMemory: () => end('memory'),
    play: (order, hear) =>
      new Promise((resolve, reject) => {
        const pulse = thread?.pulse ?? makePulse();
        thread ??= {
          pulse,
          worker: startThread('playtest', { workerData: { page, pulse }, resourceLimits }).on('message', end),
        };
        playing = { count: countOf(pulse), silences: 0, hear, end: resolve };
        const fail = (error: NodeJS.ErrnoException): void =>
          error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? end('memory') : reject(error);
        thread.worker.removeAllListeners('error').on('error', fail).postMessage(order);
      }),
    stop() {
      void thread?.worker
        .removeAllListeners()
        .on('error', () => undefined)
        .terminate();
      thread = playing = undefined;
    },
  };
}

/** Lends `use` as many lanes as there are cores, and room in the memory. A thread starts with its first run. */
export async function withLanes<Result>(
  page: PageToPlay,
  { cores = availableParallelism(), memoryLimit, timeLimit }: LaneLimits,
  use: (lanes: Lanes) => Promise<Result>,
): Promise<Result> {
  const count = Math.max(1, Math.min(cores, Math.floor(memoryLimit / THREAD_MB.least)));
  const all = Array.from({ length: count }, () => threadLane(page, Math.floor((memoryLimit * 0.75) / count)));
  const watch = setInterval(() => {
    const silences = all.map((lane) => lane.check());
    const longest = Math.max(...silences);
    // A heap's limit leaves out typed arrays. The thread that has been silent longest is the one in a loop.
    if (longest > 2 && process.memoryUsage.rss() > memoryLimit * MB) all[silences.indexOf(longest)].runOutOfMemory();
  }, CHECK_MS);
  try {
    return await use({ all, timeLimit });
  } finally {
    clearInterval(watch);
    for (const lane of all) lane.stop();
  }
}
