import { asTag, FIRST } from '../flavor/tags';
import type { Passage, Place } from '../twee/story';
import { warningAt, type Finding } from './finding';
import { SPARE } from './flavor/lint-tags';
import type { Reads } from './flavor/reads';

/** A flavor passage, for a reader who plays each of the story's fights once. */
export interface ReadRow extends Place {
  passage: string;
  /** How often it could be shown. */
  fits: number;
  /** How often it is. */
  read: number;
  /** The passages that are most often shown in its place because they rank higher. */
  outrankedBy: string[];
}

/** A passage is buried if it fits this often, is read less often than this, and is outranked this share of the time. */
const BURIED = { fits: 1, read: 0.1, outranked: 0.9 };
const RIVALS_NAMED = 3;

const rounded = (times: number): number => Number(times.toFixed(3));

function rowOf({ name, file, line }: Passage, reads: Reads): ReadRow {
  const { fits = 0, read = 0, outrankedBy = [] } = reads.get(name) ?? {};
  const rivals = [...outrankedBy].sort((a, b) => b[1] - a[1]).slice(0, RIVALS_NAMED);
  return { passage: name, file, line, fits: rounded(fits), read: rounded(read), outrankedBy: rivals.map(([id]) => id) };
}

/** The least read come first and, of those, the ones that fit most. */
export const readRows = (flavor: readonly Passage[], reads: Reads): ReadRow[] =>
  flavor.map((passage) => rowOf(passage, reads)).sort((a, b) => a.read - b.read || b.fits - a.fits);

/** A warning for each passage that fits often, but is almost always outranked. */
export function checkBuried(flavor: readonly Passage[], reads: Reads): Finding[] {
  return flavor.flatMap((passage) => {
    const { fits, read, outrankedBy } = rowOf(passage, reads);
    const outranked = [...(reads.get(passage.name)?.outrankedBy.values() ?? [])].reduce((sum, times) => sum + times, 0);
    if (fits < BURIED.fits || read >= BURIED.read || outranked < fits * BURIED.outranked) return [];
    const tags = passage.tags.map(asTag);
    if (tags.includes(SPARE)) return [];
    const fix = tags.includes(FIRST)
      ? `They have the tag "${FIRST}" too: take it off them, or give this as many kinds of tag.`
      : `Add the tag "${FIRST}", or give it as many kinds of tag as they have. If it is only for long fights, add "${SPARE}".`;
    return warningAt(
      { passage },
      `Readers will hardly see this: it fits ${fits.toFixed(1)} times as they play each fight once, and is read ` +
        `${read.toFixed(2)} times. Other passages outrank it, such as "${outrankedBy.join('", "')}". ${fix}`,
    );
  });
}
