/** Work that SugarCube does for a reload, which no run makes. A story cannot tell that it is left out. */
import type { PageWindow, StoryNames } from './watch-page';

/** At each passage, SugarCube compares every step of the history with the next, and compresses the lot. */
export function takeShortcuts(window: PageWindow, { Config, usesHistory }: StoryNames): void {
  const same = (text: string): string => text;
  Object.assign(Object(Reflect.get(window, 'LZString')), { compressToUTF16: same, decompressFromUTF16: same });
  if (!usesHistory && Config.history.maxStates !== 1) Config.history.maxStates = 2;
}
