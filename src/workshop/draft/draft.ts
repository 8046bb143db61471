import { parseTwee } from '../../twee/parse-twee';
import type { Problem, Story } from '../../twee/story';
import { storyWarnings } from '../../twee/story-warnings';
import type { StoryFormat } from '../../twee/sugarcube-format';

/** The work in progress. */
export interface Draft {
  /** Twee. */
  text: string;
  /** The SugarCube that came with it, in place of the workshop's. */
  format?: StoryFormat;
  /** It is as it was opened, so replacing it loses nothing. */
  untouched: boolean;
}

export const DRAFT_FILE = 'story.twee';
const UNTITLED = 'Untitled Story';

/** It throws the StoryError of a header or a StoryData that cannot be read. */
export function storyOf({ text }: Draft): Story {
  const warnings: Problem[] = [];
  const passages = parseTwee(text, DRAFT_FILE, warnings);
  warnings.push(...storyWarnings(passages));
  return { path: 'the workshop', name: UNTITLED, passages, warnings };
}

export const titleOf = (text: string): string =>
  /^::\s*StoryTitle\b.*\n\s*(?!::)(\S.*)/m.exec(text)?.[1].trim() ?? UNTITLED;
