import { assemble } from './assemble';
import { compileWithExtwee, fillFormat } from './compile-with-extwee';
import { withHead } from './html';
import { findPack } from './pack-markers';
import { parsePublished } from './parse-published';
import { findDuplicates, type Story } from './story';
import { readStoryData } from './story-data';
import { compareVersions, type StoryFormat } from './sugarcube-format';

/** Fire this at the page's document to release a loading screen that the story holds. */
export const RELEASE_LOADING_SCREEN = 'haymaker-release';

// Only a story's script can see LoadScreen. Its locks are counted from 1, and the first is SugarCube's own.
const RELEASE = `;document.addEventListener("${RELEASE_LOADING_SCREEN}",function(){for(var id=LoadScreen.lock();id>1;id--)LoadScreen.unlock(id)});`;

export interface PageToRun {
  html: string;
  /** Set where the story asks for a newer SugarCube than the one that runs it. */
  olderSugarCube?: { used: string; wanted: string };
}

export interface PageOptions {
  pack: string;
  /** For Twee. For a published page, it takes the place of the page's own. */
  format?: StoryFormat;
  /** Markup for the end of the page's head. */
  head?: string;
  test?: boolean;
  /** For Twee that someone will look at. */
  keepMedia?: boolean;
}

/** A check needs no media, which can be a hundred times the size of the rest. */
export const withoutMedia = (text: string): string =>
  text.replace(/(data:(?:(?:image|audio|video|font)\/|application\/(?:x-)?font)[\w.+-]*;base64,)[\w+/=]+/g, '$1');

const olderThan = (wanted: string, used: string): PageToRun['olderSugarCube'] =>
  compareVersions(used, wanted) < 0 ? { used, wanted } : undefined;

/** This version of the pack goes just where the pasted one is, so that the page fails here if it fails for readers. */
function fromPublished(page: string, file: string, { pack, format, head }: PageOptions): PageToRun {
  const { title, version, data } = parsePublished(page, file);
  const inside = page.slice(data.inside, data.end);
  const pasted = findPack(inside);
  const packed = pasted
    ? inside.slice(0, pasted.start) + pack + RELEASE + inside.slice(pasted.end)
    : `<script type="text/twine-javascript">${pack}${RELEASE}</script>${inside}`;
  const element = page.slice(data.start, data.inside) + packed;
  const html = format ? fillFormat(format, title, element) : page.slice(0, data.start) + element + page.slice(data.end);
  return { html: withHead(html, head), olderSugarCube: format && olderThan(version, format.version) };
}

function fromTwee(story: Story, format: StoryFormat, { pack, head, test, keepMedia }: PageOptions): PageToRun {
  const wanted = readStoryData(story).formatVersion ?? '';
  const repeated = new Set(findDuplicates(story.passages).map(({ file, line }) => `${file}:${line}`));
  const distinct = story.passages.filter(({ file, line }) => !repeated.has(`${file}:${line}`));
  const passages = distinct.map((passage) => ({
    ...passage,
    text: keepMedia ? passage.text : withoutMedia(passage.text),
  }));
  const html = compileWithExtwee(assemble({ ...story, passages }, { pack: pack + RELEASE, test, format }), format);
  return { html: withHead(html, head), olderSugarCube: olderThan(wanted, format.version) };
}

/** A story as a page to be checked, or for its odds: with this pack, no media, and the first of two passages with one name. */
export function pageToRun(story: Story, options: PageOptions): PageToRun {
  if (story.html !== undefined)
    return fromPublished(options.keepMedia ? story.html : withoutMedia(story.html), story.path, options);
  if (!options.format) throw new Error('A story in Twee needs a format.');
  return fromTwee(story, options.format, options);
}
