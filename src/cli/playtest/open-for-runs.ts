import { linkPack, linkRestartable } from '../../packing/link';
import { unknownName } from '../../kernel/unknown-name';
import { pageForRuns } from '../../tools/playtest/page/page-for-runs';
import type { TestedStory } from '../../tools/playtest/tally/tally';
import { pageToRun, type PageToRun } from '../../twee/page-to-run';
import { withoutPack } from '../../twee/pack-markers';
import { parsePublished } from '../../twee/parse-published';
import { findDuplicates, isOrdinary, refuseProblems, type Story } from '../../twee/story';
import { readStoryData } from '../../twee/story-data';
import { wrongCall } from '../cli-error';
import { loadKit } from '../load-pack';
import { foldersBeside, formatToRun } from '../story/open-story';
import { readHead, type PageFlags } from '../story/page-flags';
import type { PageToPlay } from './thread-lanes';

export const testedStory = (story: Story): TestedStory => ({
  title: story.html === undefined ? readStoryData(story).title : parsePublished(story.html, story.path).title,
  passages: story.passages,
});

/** What a script does by these outlasts it, and cannot be taken out of a window again. */
const LASTING = /<script\b|["'`]script["'`]|importScripts|getScript|globalEval|customElements|\.cookie|window\.name/i;

function canShareWindow({ passages }: Story, html: string): boolean {
  const { data } = parsePublished(html, 'the story');
  const around = html.slice(0, data.start) + html.slice(data.end);
  const rest = around.replace(/<script id="script-(libraries|haymaker|sugarcube)"[^]*?<\/script>/g, '');
  return !/<script|\sonload\s*=/i.test(rest) && !passages.some(({ text }) => LASTING.test(withoutPack(text)));
}

/** A published page with no sign of the pack is played as its readers have it. */
const lacksPack = ({ html }: Story): boolean => html !== undefined && !/haymaker|&lt;&lt;fight(er)?\s/i.test(html);

const pageWith = (story: Story, pack: string, flags: PageFlags, keepMedia?: boolean): PageToRun =>
  pageToRun(story, {
    pack: lacksPack(story) ? '' : pack,
    format: formatToRun(story, flags),
    head: readHead(flags),
    keepMedia,
  });

export async function pageForBrowser(story: Story, flags: PageFlags): Promise<string> {
  const kit = await loadKit();
  return pageWith(story, typeof kit === 'string' ? kit : linkPack(kit), flags, true).html;
}

export async function pageToPlay(story: Story, flags: PageFlags, from?: string): Promise<PageToPlay> {
  refuseProblems(findDuplicates(story.passages));
  const names = story.passages.filter(isOrdinary).map(({ name }) => name);
  if (from !== undefined && !names.includes(from))
    throw wrongCall(`--from: ${unknownName('passage', from, names).message}`);
  const kit = await loadKit();
  const { pack, starter } = typeof kit === 'string' ? { pack: kit, starter: undefined } : linkRestartable(kit);
  const { html: built, olderSugarCube } = pageWith(story, pack, flags);
  const html = pageForRuns(built, { from });
  const folders = foldersBeside(story);
  return {
    html,
    folders,
    pack: lacksPack(story) ? undefined : starter,
    canShareWindow: canShareWindow(story, html),
    hasOldSugarCube: !!olderSugarCube,
  };
}
