import { dirname } from 'node:path';
import { buildStory, printBuilt, refuseWrongCall, type BuildOptions } from '../build/build-story';
import { messageOf } from '../../kernel/mistake';
import { describeFailure } from '../describe-failure';
import { loadPack } from '../load-pack';
import { openOnDesktop } from '../open-on-desktop';
import { statStory, type Sources } from '../story/read-story';
import { serve } from './serve';
import { watchFiles } from './watch-files';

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
      const built = await buildStory(paths, await loadPack(), options);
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
