import { escapeStyle } from './escape';
import { findDuplicates, isCode, isPrivate } from './find-duplicates';
import { findStart } from './find-start';
import { withInitTagRun } from './init-tag';
import { joinScripts } from './join-scripts';
import { layOutMap } from './lay-out-map';
import { isHeading, refuseProblems, type Passage, type Story } from './story';
import { freshIfid, readStoryData, type StoryData } from './story-data';
import type { StoryFormat } from './sugarcube-format';

export { isOrdinary } from './find-start';

/** A checked story, ready for either compiler. */
export interface Assembly extends Pick<StoryData, 'options' | 'tags' | 'tagColors' | 'zoom'> {
  title: string;
  ifid: string;
  start: string;
  script: string;
  style: string;
  /** Those that go into the page as passages. */
  passages: Passage[];
}

export interface AssembleOptions {
  /** The pack's text. It goes first in the script, in place of any copy that the story holds. */
  pack?: string;
  /** SugarCube's test mode. */
  test?: boolean;
  /** The SugarCube that the page will have. */
  format?: StoryFormat;
  /** Passages tagged `Twine.private` go into the page too, as they do when Twine publishes it. */
  keepPrivate?: boolean;
  /** Makes the IFID of a story that has none. */
  ifidFor?: (title: string) => string;
}

export function assemble(
  story: Story,
  { pack, test, format, keepPrivate, ifidFor = freshIfid }: AssembleOptions,
): Assembly {
  refuseProblems(findDuplicates(story.passages));
  const { title, ifid = ifidFor(title), start: named, formatVersion = '', options, ...forTwine } = readStoryData(story);

  const all = format ? withInitTagRun(story.passages, formatVersion, format.version) : story.passages;
  const passages = all.filter(
    (passage) => !isHeading(passage) && (isPrivate(passage) ? keepPrivate : !isCode(passage)),
  );
  const start = findStart(
    story,
    passages.filter((passage) => !isPrivate(passage)),
    named,
  );

  const code = all.filter((passage) => isCode(passage) && !isPrivate(passage));
  const scripts = code.filter(({ tags }) => tags.includes('script')).map(({ text }) => text);
  const styles = code.filter(({ tags }) => !tags.includes('script')).map(({ text }) => text);
  return {
    ...forTwine,
    title,
    ifid,
    start,
    options: test ? [...new Set([...options, 'debug'])] : options,
    script: joinScripts(scripts, pack),
    style: escapeStyle(styles.join('\n')),
    passages: layOutMap(passages, start),
  };
}
