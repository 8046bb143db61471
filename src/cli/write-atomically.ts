import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Writes a file whole or not at all, so a failure leaves the last good one as it was. */
export function writeAtomically(path: string, text: string, mode?: number): void {
  const file = existsSync(path) ? realpathSync(path) : path;
  // Windows refuses to make the root of a drive, though it is there.
  if (!existsSync(dirname(file))) mkdirSync(dirname(file), { recursive: true });
  const draft = join(dirname(file), `.${basename(file)}.${process.pid}.tmp`);
  try {
    writeFileSync(draft, text, { mode });
    renameSync(draft, file);
  } catch (error) {
    // The user knows nothing of the draft.
    throw Object.assign(error as Error, { path });
  } finally {
    rmSync(draft, { force: true });
  }
}
