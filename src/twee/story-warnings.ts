import { nearest } from '../kernel/unknown-name';
import { startWarnings } from './find-start';
import { findHeading, HEADINGS, isCode, isPrivate, type Passage, type Problem } from './story';
import { STORY_DATA_FIELDS, storyDataFields } from './story-data';

/** Passages that older compilers obeyed. */
const IGNORED = new Map([
  ['StoryIncludes', 'the files that it lists are not read. Put them with the story, and remove this passage.'],
  ['StorySettings', 'its settings are for Twine 1. Put the IFID in StoryData and the rest in Config, and remove it.'],
]);

const warningAt = ({ file, line }: Passage, message: string): Problem => ({ file, line, message });

function nameWarnings(passage: Passage, all: Passage[]): Problem[] {
  const { name } = passage;
  const why = IGNORED.get(name);
  if (why) return [warningAt(passage, `${name} has no effect: ${why}`)];
  const meant = HEADINGS.find((heading) => heading.toLowerCase() === name.replace(' ', '').toLowerCase());
  if (!meant || meant === name || findHeading(all, meant)) return [];
  return [warningAt(passage, `"${name}" is read as an ordinary passage. Name it ${meant}, spelt just so.`)];
}

function dataWarnings(passage: Passage): Problem[] {
  const fields = storyDataFields(passage);
  const messages = Object.keys(fields).flatMap((name) => {
    const meant = nearest(name, STORY_DATA_FIELDS, name.length > 4 ? 2 : 1);
    return meant && !(meant in fields) ? `"${name}" in StoryData has no effect. Did you mean "${meant}"?` : [];
  });
  const version = fields['format-version'];
  if (typeof version === 'string' && /^v?[01](\.|$)/.test(version)) {
    messages.push(
      `StoryData asks for SugarCube ${version}, but Haymaker needs SugarCube 2, whose macros differ, and uses that. ` +
        'Check the story in it, and write "format-version": "2.30.0".',
    );
  }
  return messages.map((message) => warningAt(passage, message));
}

/** What a story's Twee seems to ask for, and does not get. It throws the StoryError of a StoryData that is not JSON. */
export function storyWarnings(passages: Passage[]): Problem[] {
  const data = findHeading(passages, 'StoryData');
  const shown = passages.filter((passage) => !isCode(passage) && !isPrivate(passage));
  return [
    ...shown.flatMap((passage) => nameWarnings(passage, passages)),
    ...(data ? dataWarnings(data) : []),
    ...startWarnings(passages),
  ];
}
