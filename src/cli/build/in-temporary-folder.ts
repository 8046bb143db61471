import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Lends a new folder, and removes it afterwards, even on Ctrl+C. `stopped` then ends whatever is writing to it. */
export async function inTemporaryFolder<Result>(
  use: (folder: string, stopped: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stopper = new AbortController();
  let folder: string | undefined;
  const cleanUp = (): void => {
    // On Windows a virus scanner may still have a new file open.
    if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    for (const signal of SIGNALS) process.off(signal, interrupt);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    stopper.abort();
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    folder = mkdtempSync(join(tmpdir(), 'haymaker-tweego-'));
    return await use(folder, stopper.signal);
  } finally {
    cleanUp();
  }
}
