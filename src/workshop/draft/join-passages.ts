import { isCode, isHeading, type Passage } from '../../twee/story';
import { appending, splitTwee, type TextEdit } from './split-twee';

export interface Joining {
  changes: TextEdit[];
  /** The names of the passages that lose their present text. */
  replaced: string[];
}

/** A script and a passage may share a name. */
const keyOf = (passage: Passage): string => `${isCode(passage)} ${isHeading(passage)} ${passage.name}`;

/** How to add the passages of `added` to a story's Twee. Each takes the place of one with its name. */
export function joinPassages(twee: string, added: string): Joining {
  const present = new Map(splitTwee(twee).map((section) => [section.passage && keyOf(section.passage), section]));
  const joining: Joining = { changes: [], replaced: [] };
  let rest = '';
  for (const { text, passage } of splitTwee(added)) {
    const old = passage && present.get(keyOf(passage));
    if (!old) {
      rest += text;
      continue;
    }
    present.delete(keyOf(passage));
    if (old.text.trimEnd() === text.trimEnd()) continue;
    joining.replaced.push(passage.name);
    joining.changes.push({ from: old.from, to: old.from + old.text.trimEnd().length, insert: text.trimEnd() });
  }
  if (rest) joining.changes.push(appending(twee, rest));
  return joining;
}
