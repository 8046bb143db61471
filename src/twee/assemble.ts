import { escapeScript, escapeStyle } from './escape';
import { findDuplicates, isCode, isPrivate } from './find-duplicates';
import { findStart } from './find-start';
import { layOutMap } from './lay-out-map';
import { withoutPack } from './pack-markers';
import { refuseProblems, type Passage, type Story } from './story';
import { freshIfid, readStoryData, type StoryData } from './story-data';

export { isOrdinary } from './find-start';

/** A checked story, ready for either compiler. */
export interface Assembly extends Pick<StoryData, 'tagColors' | 'zoom'> {
  title: string;
  ifid: string;
  start: string;
  test: boolean;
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
  /** Makes the IFID of a story that has none. */
  ifidFor?: (title: string) => string;
}

export function assemble(story: Story, { pack, test = false, ifidFor = freshIfid }: AssembleOptions): Assembly {
  const included = story.passages.filter((passage) => !isPrivate(passage));
  refuseProblems(findDuplicates(included));

  const { title, ifid = ifidFor(title), start: named, debug, tagColors, zoom } = readStoryData(story);
  const passages = included.filter((passage) => !isCode(passage) && !/^Story(Data|Title|Settings)$/.test(passage.name));
  const start = findStart(story, passages, named);

  const code = included.filter(isCode);
  const scripts = code.filter(({ tags }) => tags.includes('script')).map(({ text }) => text);
  const styles = code.filter(({ tags }) => !tags.includes('script')).map(({ text }) => text);
  // The semicolon stops a script that ends without one from running into the next.
  const script = escapeScript((pack === undefined ? scripts : [pack, ...scripts.map(withoutPack)]).join('\n;\n'));
  const style = escapeStyle(styles.join('\n'));
  return {
    title,
    ifid,
    start,
    test: test || debug,
    script,
    style,
    passages: layOutMap(passages, start),
    tagColors,
    zoom,
  };
}
