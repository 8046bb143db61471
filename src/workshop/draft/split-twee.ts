import { attempt } from '../../tools/attempt';
import { parseTwee } from '../../twee/parse-twee';
import type { Passage } from '../../twee/story';
import { writeTwee } from '../../twee/write-twee';
import { DRAFT_FILE } from './draft';

/** An edit, by offsets into the text as it was. */
export interface TextEdit {
  from: number;
  to: number;
  insert: string;
}

/** A header and the lines under it, or what comes before the first header. */
export interface TweeSection {
  from: number;
  text: string;
  /** If it has a header that can be read. */
  passage?: Passage;
}

/** Unlike `parseTwee`, it takes a text that has mistakes, and drops none of it. */
export function splitTwee(twee: string): TweeSection[] {
  let end = 0;
  return twee.split(/(?<=\n)(?=\ufeff?::)/).map((text) => {
    end += text.length;
    return { from: end - text.length, text, passage: attempt(() => parseTwee(text, DRAFT_FILE))?.[0] };
  });
}

/** Adds Twee after all else, with a blank line between. */
export function appending(twee: string, added: string): TextEdit {
  const gap = twee.endsWith('\n\n') ? '' : twee.endsWith('\n') ? '\n' : '\n\n';
  return { from: twee.length, to: twee.length, insert: gap + added };
}

/** Where the header of the passage that holds an offset starts. */
export const passageStart = (text: string, offset: number): number => text.lastIndexOf('\n::', offset - 1) + 1;

/** The passage that holds an offset, if its header can be read. Its lines are counted from that header. */
export function passageAt(text: string, offset: number): Passage | undefined {
  const end = text.indexOf('\n::', offset);
  return attempt(() => parseTwee(text.slice(passageStart(text, offset), end < 0 ? undefined : end), DRAFT_FILE))?.[0];
}

export const passageNames = (text: string): string[] =>
  Array.from(text.matchAll(/^::.*/gm), ([header]) => passageAt(header, 0)?.name ?? []).flat();

/** Compilers leave out what comes before a file's first header. Put after other Twee, it would join the last passage. */
export function withNotesAsPassage(twee: string, file: string): string {
  const [{ text }] = splitTwee(twee);
  if (/^\ufeff?::/.test(text) || !text.trim()) return twee;
  const notes = writeTwee([{ name: `Notes in ${file}`, tags: ['Twine.private'], text: text.trim() }]);
  return `${notes}\n${twee.slice(text.length)}`;
}
