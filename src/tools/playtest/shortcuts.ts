/** Work that SugarCube does for a reload, which no run makes. A story cannot tell that it is left out. */
import type { PageWindow, StoryNames } from './watch-page';

/** The ways in which a story can go back through its history, or look at it. */
export const USES_HISTORY =
  /<<back\b|\b(Engine\s*\.\s*(backward|forward|go|goTo)|[sS]tate\s*\.\s*(history|peek|index|activeIndex|bottom|length|size|expired|has|go|goTo|backward))\b|history-backward/;

/** At each passage, SugarCube compares every step of the history with the next, and compresses the lot. */
export function takeShortcuts(window: PageWindow, { Config }: StoryNames, usesHistory: boolean): void {
  const same = (text: string): string => text;
  Object.assign(Object(Reflect.get(window, 'LZString')), { compressToUTF16: same, decompressFromUTF16: same });
  if (!usesHistory && Config.history.maxStates !== 1) Config.history.maxStates = 2;
}
