import { attempt } from '../../tools/attempt';
import { parseTwee } from '../../twee/parse-twee';
import type { Passage } from '../../twee/story';
import { DRAFT_FILE } from './draft';

/** An edit, by offsets into the text as it was. */
export interface Change {
  from: number;
  to: number;
  insert: string;
}

/** A header and the lines under it, or what comes before the first header. */
export interface Section {
  from: number;
  text: string;
  /** If it has a header that can be read. */
  passage?: Passage;
}

/** Unlike `parseTwee`, it takes a text that has mistakes, and drops none of it. */
export function splitTwee(twee: string): Section[] {
  let end = 0;
  return twee.split(/(?<=\n)(?=\ufeff?::)/).map((text) => {
    end += text.length;
    return { from: end - text.length, text, passage: attempt(() => parseTwee(text, DRAFT_FILE))?.[0] };
  });
}

/** Adds Twee after all else, with a blank line between. */
export function appending(twee: string, added: string): Change {
  const gap = twee.endsWith('\n\n') ? '' : twee.endsWith('\n') ? '\n' : '\n\n';
  return { from: twee.length, to: twee.length, insert: gap + added };
}
