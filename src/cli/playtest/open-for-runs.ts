import { linkPack } from '../../packing/link';
import { unknownName } from '../../kernel/unknown-name';
import { pageForRuns } from '../../tools/playtest/page-for-runs';
import type { TestedStory } from '../../tools/playtest/tally';
import { pageToRun } from '../../twee/page-to-run';
import { findDuplicates, isOrdinary, refuseProblems, type Story } from '../../twee/story';
import { readStoryData } from '../../twee/story-data';
import { wrongCall } from '../cli-error';
import { loadKit } from '../load-pack';
import { foldersBeside, formatToRun } from '../story/open-story';
import { readHead, type PageFlags } from '../story/page-flags';
import type { PageToPlay } from './thread-lanes';

export const testedStory = (story: Story): TestedStory => ({
  title: readStoryData(story).title,
  passages: story.passages,
});

/** The story as a page with this pack. */
export async function storyPage(story: Story, flags: PageFlags, keepMedia: boolean = false): Promise<string> {
  const kit = await loadKit();
  const pack = typeof kit === 'string' ? kit : linkPack(kit);
  return pageToRun(story, { pack, format: formatToRun(story, flags), head: readHead(flags), keepMedia }).html;
}

export async function pageToPlay(story: Story, flags: PageFlags, from?: string): Promise<PageToPlay> {
  refuseProblems(findDuplicates(story.passages));
  const names = story.passages.filter(isOrdinary).map(({ name }) => name);
  if (from !== undefined && !names.includes(from))
    throw wrongCall(`--from: ${unknownName('passage', from, names).message}`);
  return { html: pageForRuns(await storyPage(story, flags), { from }), folders: foldersBeside(story) };
}
