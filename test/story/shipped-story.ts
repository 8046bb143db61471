import { inRoot } from '../../build/paths';
import { readStory } from '../../src/cli/story/read-story';
import { isOrdinary } from '../../src/twee/story';

export const STORY_FOLDER = inRoot('story');

export const story = await readStory(STORY_FOLDER);

/** The passages that a reader can be shown. One tagged "cast" is part of StoryInit. */
export const pages = story.passages.filter((passage) => isOrdinary(passage) && !passage.tags.includes('cast'));
