import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

export const ROUNDS = 5;

/** The least CPU time of each job, in ms. The jobs take turns, so that a busy spell slows them all alike. */
export function bestTimes<Name extends string>(
  jobs: Record<Name, () => unknown>,
  rounds: number = ROUNDS,
): Record<Name, number> {
  const best = {} as Record<Name, number>;
  for (let round = 0; round < rounds; round++) {
    for (const name of Object.keys(jobs) as Name[]) {
      const before = process.cpuUsage();
      jobs[name]();
      const { user, system } = process.cpuUsage(before);
      best[name] = Math.min(best[name] ?? Infinity, (user + system) / 1000);
    }
  }
  return best;
}

/** In MB, once the garbage has been collected. */
export function memoryInUse(): number {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}
