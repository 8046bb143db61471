import { dirname, join } from 'node:path';
import { linkPack } from '../../packing/link';
import { unusedStrings } from '../../packing/pick-modules';
import type { StoryWindow } from '../../tools/story/running-story';
import type { StartLog } from '../../tools/story/start-log';
import { pageToRun } from '../../twee/page-to-run';
import type { Problem, Story } from '../../twee/story';
import type { StoryFormat } from '../../twee/sugarcube-format';
import { loadKit } from '../load-pack';
import { stillWorking } from '../run-limited';
import { bootStory, type BootedStory, type BootOptions } from './boot-story';
import { formatFor } from './find-format';
import { readHead, type PageFlags } from './page-flags';
import { readStory, type Sources } from './read-story';

export interface OpenedStory extends BootedStory, StartLog {
  window: BootedStory['window'] & StoryWindow;
  /** What reading the files turned up, such as a file that was left out. */
  fileWarnings: Problem[];
}

/** A published page has its own, unless another is named. */
export const formatToRun = (story: Story, { format }: PageFlags): StoryFormat | undefined =>
  story.html !== undefined && !format ? undefined : formatFor(story, format);

/** Where the scripts may be that its page loads by path. */
export function foldersBeside({ path, html }: Story): string[] {
  const beside = dirname(path);
  return html === undefined ? [beside, join(beside, 'dist'), 'dist', '.'] : [beside];
}

/** Reads a story, builds it in memory with the pack, and runs it. Call `close` when done. */
export async function openStory(
  sources: Sources,
  options: PageFlags & Pick<BootOptions, 'prepare'> = {},
): Promise<OpenedStory> {
  const [story, kit] = await Promise.all([readStory(sources, { media: false }), loadKit()]);
  const [pack, unused] = typeof kit === 'string' ? [kit, []] : [linkPack(kit), unusedStrings(kit, story)];
  const format = formatToRun(story, options);
  const { html, olderSugarCube } = pageToRun(story, { pack, format, head: readHead(options) });
  const prepare: BootOptions['prepare'] = (window) => {
    options.prepare?.(window);
    // The story's time starts here, after jsdom has loaded.
    stillWorking();
  };
  const booted = await bootStory(html, { prepare, folders: foldersBeside(story) });
  return { ...booted, passages: story.passages, fileWarnings: story.warnings, olderSugarCube, unusedStrings: unused };
}
