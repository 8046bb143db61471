import { assemble } from '../../twee/assemble';
import { isHeading } from '../../twee/story';
import { readStoryData } from '../../twee/story-data';
import { writeTwee } from '../../twee/write-twee';
import { storyOf, type Draft } from './draft';
import { splitTwee, type TextEdit } from './split-twee';

/** The edit that gives an IFID to a story that has none. It throws the StoryError of one that cannot be built. */
export function addIfid(draft: Draft): TextEdit | undefined {
  const story = storyOf(draft);
  if (readStoryData(story).ifid) return undefined;
  const { ifid, start } = assemble(story, {});
  const sections = splitTwee(draft.text);
  const data = sections.find(({ passage }) => passage?.name === 'StoryData' && isHeading(passage));
  if (!data?.passage) {
    // The start is guessed only where there is no StoryData, so that is written too.
    const text = JSON.stringify({ ifid, format: 'SugarCube', start }, null, 2);
    const from = sections.find(({ passage }) => passage && !isHeading(passage))?.from ?? 0;
    return { from, to: from, insert: `${writeTwee([{ name: 'StoryData', tags: [], text }])}\n` };
  }
  const field = `"ifid": "${ifid}"`;
  const written = data.text.trimEnd();
  if (!data.passage.text)
    return { from: data.from + written.length, to: data.from + written.length, insert: `\n{ ${field} }` };
  // Last, so that it counts over an "ifid" that was left empty.
  const fields = written.slice(0, -1).trimEnd();
  const from = data.from + fields.length;
  const gap = data.passage.text.includes('\n') ? '\n  ' : ' ';
  return { from, to: from, insert: `${fields.endsWith('{') ? '' : ','}${gap}${field}` };
}
