import { errorAt, findHeading, isOrdinary, StoryError, type Passage, type Problem, type Story } from './story';

const USUAL_START = 'Start';

const likelyStart = (passages: Passage[], wanted: string): Passage | undefined =>
  passages.find(({ name }) => name.toLowerCase() === wanted.toLowerCase()) ?? passages.find(isOrdinary);

/** A few passages with no StoryData and no Start, such as an example from the manual, can still be played. */
function guessedStart(passages: Passage[]): Passage | undefined {
  const isSettled = findHeading(passages, 'StoryData') || passages.some(({ name }) => name === USUAL_START);
  return isSettled ? undefined : likelyStart(passages, USUAL_START);
}

export function startWarnings(passages: Passage[]): Problem[] {
  const guess = guessedStart(passages);
  if (!guess) return [];
  const message = `no passage is named "${USUAL_START}", so the story starts here. To choose, put "start" in StoryData.`;
  return [{ file: guess.file, line: guess.line, message }];
}

/** The name of the first passage. `passages` are those that go into the page, and `named` is StoryData's choice. */
export function findStart(story: Story, passages: Passage[], named: string | undefined): string {
  const start = named ?? guessedStart(story.passages)?.name ?? USUAL_START;
  if (passages.some(({ name }) => name === start)) return start;
  const likely = likelyStart(passages, start);
  const other = likely ? `, or put "start": ${JSON.stringify(likely.name)} in StoryData` : '';
  const part = /\.tw(ee)?$/i.test(story.path) ? ' If this file is part of a story, name its folder.' : '';
  const message = `the story starts at "${start}", but no passage has that name. Add one${other}.${part}`;
  const data = findHeading(story.passages, 'StoryData');
  throw data ? errorAt(data, message) : new StoryError([{ file: story.path, message }]);
}
