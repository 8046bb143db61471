import { basename, resolve } from 'node:path';
import { watch } from 'chokidar';
import { messageOf } from '../../kernel/mistake';
import { isIgnored } from '../story/list-files';

/** Editors save in several steps. This is also longer than the 50 ms for which chokidar drops a file's changes. */
const SETTLE_MS = 80;

/** Runs `task` now, and after each burst of changes, one run at a time. Gives a function that stops it. */
export async function watchFiles(
  paths: string[],
  output: string,
  task: () => Promise<void>,
): Promise<() => Promise<void>> {
  const roots = paths.map((path) => resolve(path));
  const watcher = watch(roots, {
    ignoreInitial: true,
    ignored: (path) =>
      !roots.includes(resolve(path)) && (isIgnored(basename(path)) || resolve(path) === resolve(output)),
  });
  watcher.on('error', (error) => console.warn(`Some changes may go unseen: ${messageOf(error)}`));
  await new Promise<void>((ready) => watcher.once('ready', ready));

  let runs = task();
  let timer: NodeJS.Timeout | undefined;
  watcher.on('all', (event) => {
    if (event === 'addDir') return;
    clearTimeout(timer);
    timer = setTimeout(() => (runs = runs.then(task)), SETTLE_MS);
  });
  await runs;

  return async () => {
    await watcher.close();
    clearTimeout(timer);
    await runs;
  };
}
