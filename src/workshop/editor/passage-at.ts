import { attempt } from '../../tools/attempt';
import { parseTwee } from '../../twee/parse-twee';
import type { Passage } from '../../twee/story';
import { DRAFT_FILE } from '../draft/draft';

/** Where the header of the passage that holds an offset starts. */
export const passageStart = (text: string, offset: number): number => text.lastIndexOf('\n::', offset - 1) + 1;

/** The passage that holds an offset, if its header can be read. Its lines are counted from that header. */
export function passageAt(text: string, offset: number): Passage | undefined {
  const end = text.indexOf('\n::', offset);
  return attempt(() => parseTwee(text.slice(passageStart(text, offset), end < 0 ? undefined : end), DRAFT_FILE))?.[0];
}

export const passageNames = (text: string): string[] =>
  Array.from(text.matchAll(/^::.*/gm), ([header]) => passageAt(header, 0)?.name ?? []).flat();
