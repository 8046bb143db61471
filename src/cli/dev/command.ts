export function hasDesktop(env: NodeJS.ProcessEnv = process.env, platform: string = process.platform): boolean {
  if (env.CI) return false;
  if (platform === 'darwin' || platform === 'win32') return !env.SSH_CONNECTION;
  return Boolean(env.DISPLAY || env.WAYLAND_DISPLAY || env.WSL_DISTRO_NAME);
}

/** Shows a file or address in the browser, if there is one. Callers print it too, so a failure costs nothing. */
export async function openOnDesktop(target: string): Promise<void> {
  if (!hasDesktop()) return;
  const { default: open } = await import('open');
  const browser = await open(target).catch(() => undefined);
  browser?.on('error', () => undefined);
}

import { basename, dirname, resolve } from 'node:path';
import { watch } from 'chokidar';
import { InvalidArgumentError, type Command } from 'commander';
import { messageOf } from '../../kernel/mistake';
import { buildStory, printBuilt, refuseWrongCall, withBuildOptions, type BuildOptions } from '../build';
import { describeFailure } from '../cli-error';
import { loadKit } from '../load-pack';
import { isIgnored } from '../story/list-files';
import { statStory, type Sources } from '../story/read-story';
import { serve } from './serve';

/** Editors save in several steps. This is also longer than the 50 ms for which chokidar drops a file's changes. */
const SETTLE_MS = 80;

/** Runs `task` now, and after each burst of changes, one run at a time. Gives a function that stops it. */
async function watchFiles(paths: string[], output: string, task: () => Promise<void>): Promise<() => Promise<void>> {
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

export interface DevOptions extends BuildOptions {
  port?: number;
  open?: boolean;
  /** Other folders whose changes call for a new build. */
  alsoWatch?: string[];
}

/** Builds, serves and rebuilds a story until it is closed. No failed build stops it. */
export async function develop(
  sources: Sources,
  options: DevOptions,
): Promise<{ url: string; close: () => Promise<void> }> {
  const paths = [sources].flat();
  for (const path of paths) statStory(path);
  refuseWrongCall(paths, options);
  const server = await serve(dirname(options.output), options.port);

  let builtBefore = false;
  const watched = [paths, options.head ?? [], options.module ?? [], options.alsoWatch ?? []].flat();
  const stopWatching = await watchFiles(watched, options.output, async () => {
    try {
      const built = await buildStory(paths, await loadKit(), options);
      // Why this compiler was chosen is said once.
      printBuilt(builtBefore ? { ...built, summary: built.summary.slice(-1) } : built);
      builtBefore = true;
      server.showStory(built.html);
    } catch (error) {
      const message = messageOf(describeFailure(error) ?? error);
      console.error(message);
      server.showError(message);
    }
  });

  console.log(`Playing at ${server.url} and watching ${paths.join(', ')}. Press Ctrl+C to stop.`);
  if (options.open) await openOnDesktop(server.url);
  return {
    url: server.url,
    async close() {
      await stopWatching();
      server.close();
    },
  };
}

function readPort(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65535) return Number(typed);
  throw new InvalidArgumentError('It needs a whole number up to 65535, or 0 for any free port.');
}

export function register(program: Command, alsoWatch: string[] = []): void {
  withBuildOptions(program.command('dev'))
    .description('build a story, and reload it in the browser each time you save')
    .option('--port <number>', 'the port to serve on, at 127.0.0.1', readPort)
    .option('--no-open', 'do not open a browser')
    .action(async (paths: string[], options: DevOptions) => void (await develop(paths, { ...options, alsoWatch })));
}
