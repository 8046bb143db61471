import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CliError } from '../cli-error';

const MB = 1024 * 1024;

/** Media grows by a third when embedded, and the page must stay well under the longest string a browser holds. */
export const MAX_FILE_BYTES = 50 * MB;
export const MAX_STORY_BYTES = 200 * MB;
const MAX_FILES = 20_000;

export function refuseIfOver(limit: number, bytes: number, path: string): void {
  if (bytes <= limit) return;
  throw new CliError(
    `${path}: this is ${Math.ceil(bytes / MB)} MB, and the limit is ${limit / MB} MB. ` +
      'Keep large pictures, music and video outside the story folder, and link to them by path.',
  );
}

/** Editors' lock files, macOS's `._` twins, `.git` and installed packages are no part of a story. */
export const isIgnored = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

/** Tweego's order, which decides the order of scripts: by the bytes of the name, whatever the locale. */
const byBytes = (a: string, b: string): number => Buffer.compare(Buffer.from(a), Buffer.from(b));

/** Every file under a folder. Links are followed, and no folder is entered twice. */
export function listFiles(root: string): { file: string; size: number }[] {
  const files: { file: string; size: number }[] = [];
  const entered = new Set<string>();
  const enter = (folder: string): void => {
    const real = realpathSync(folder);
    if (entered.has(real)) return;
    entered.add(real);
    for (const name of readdirSync(folder).sort(byBytes)) {
      if (isIgnored(name)) continue;
      const file = join(folder, name);
      const stats = statSync(file, { throwIfNoEntry: false });
      if (stats?.isDirectory()) enter(file);
      else if (stats?.isFile() && files.push({ file, size: stats.size }) > MAX_FILES) {
        throw new CliError(
          `${root}: this folder holds over ${MAX_FILES} files, the limit. Name the story's own folder.`,
        );
      }
    }
  };
  enter(root);
  return files;
}
