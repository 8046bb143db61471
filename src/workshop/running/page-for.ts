import { escapeScript } from '../../twee/escape';
import { pageToRun, type PageToRun } from '../../twee/page-to-run';
import type { Story } from '../../twee/story';
import type { Assets } from '../assets';
import { storyOf, type Draft } from '../draft/draft';

export interface DraftPage extends PageToRun {
  story: Story;
}

/** A draft as a page for a sandbox. It throws the StoryError of one that cannot be built. */
export function pageFor(draft: Draft, assets: Assets, keepMedia: boolean = false): DraftPage {
  const story = storyOf(draft);
  const { html, olderSugarCube } = pageToRun(story, {
    pack: assets.pack,
    format: draft.format ?? assets.format,
    keepMedia,
  });
  // First in the head, ahead of whatever a published page has there.
  const script = `<script>${escapeScript(assets.frameScript)}</script>`;
  return { story, olderSugarCube, html: html.replace(/<head(\s[^>]*)?>/i, (head) => head + script) };
}
