import { linkPack } from '../../packing/link';
import { packFor } from '../../packing/pick-modules';
import { assemble } from '../../twee/assemble';
import { compileWithExtwee } from '../../twee/compile-with-extwee';
import type { StoryFormat } from '../../twee/sugarcube-format';
import { makeElement } from '../../view/dom';
import type { Assets } from '../assets';
import { storyOf, titleOf, type Draft } from './draft';

/** How long the browser is given to start saving a file. */
const DOWNLOAD_MS = 60_000;

function download(draft: Draft, extension: string, type: string, text: string): string {
  const words = titleOf(draft.text).replace(/[^\p{L}\p{N} _-]+/gu, '');
  const name = `${words.replace(/ +/g, ' ').trim().slice(0, 80) || 'Story'}.${extension}`;
  const href = URL.createObjectURL(new Blob([text], { type }));
  makeElement('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return name;
}

/** A page that plays, and that Twine imports with the pack in it and a laid-out map. */
export function storyPage(draft: Draft, assets: { pack: string; format: StoryFormat }): string {
  const format = draft.format ?? assets.format;
  return compileWithExtwee(assemble(storyOf(draft), { pack: assets.pack, format, keepPrivate: true }), format);
}

/** Gives the file's name. An author who goes on in Twine needs every module, and the test panel. */
export function downloadStory(draft: Draft, { kit, format }: Assets, isForTwine: boolean): string {
  const pack = isForTwine ? linkPack(kit) : packFor(kit, storyOf(draft));
  return download(draft, 'html', 'text/html', storyPage(draft, { pack, format }));
}

export const downloadTwee = (draft: Draft): string => download(draft, 'twee', 'text/plain', draft.text);

export const downloadReport = (draft: Draft, page: string): string =>
  download(draft, 'playtest.html', 'text/html', page);

/** Says whether the browser allowed it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
