import { asTag } from '../../flavor/circumstances';
import { pick } from '../../flavor/pick';
import { FIRST } from '../../flavor/tags';
import type { Variant } from '../../flavor/variants';
import { nextFraction, seedStream } from '../../kernel/dice';
import type { Passage, Place } from '../../twee/story';
import { warningAt, type Finding } from '../finding';

/** Says that a passage is meant to wait behind others, for long fights. It changes nothing in play. */
export const SPARE = 'flavor-spare';

interface ReadCount {
  /** How often one of its variants could have been shown. */
  fits: number;
  /** How often one was. */
  read: number;
  /** By name, how often a passage of higher rank was shown in its place. */
  outrankedBy: Map<string, number>;
}

/** By the name of the passage. */
export type Reads = Map<string, ReadCount>;

/** A variant that starts with `<<if>>` and has no `<<else>>` may come out empty. It is taken to, half the time. */
const mayBeEmpty = ({ text }: Variant): boolean => text.startsWith('<<if ') && !text.includes('<<else>>');

/** A line with a topic needs others behind it, for readers who mute that. */
const hasTopic = ({ tags }: Variant['passage']): boolean => tags.some((tag) => asTag(tag).startsWith('topic-'));

/**
 * Picks the lines of one fight as play would, and adds each to its passage's count, as `weight` of a time. `fitting` has
 * the tiers of each moment.
 */
export function countReads(reads: Reads, fitting: Variant[][][], weight: number, seed: number): void {
  const memory = { stream: seedStream(seed, 'flavor'), used: [] };
  const passagesOf = new Map<Variant[], Set<Variant['passage']>>();
  for (const tiers of fitting) {
    const shown = pick(tiers, memory, (variant) =>
      mayBeEmpty(variant) && nextFraction(memory.stream) < 0.5 ? null : variant.passage,
    );
    let isBelow = false;
    for (const tier of tiers) {
      const passages = passagesOf.get(tier) ?? new Set(tier.map(({ passage }) => passage));
      passagesOf.set(tier, passages);
      for (const passage of passages) {
        const count = reads.get(passage.name) ?? { fits: 0, read: 0, outrankedBy: new Map<string, number>() };
        reads.set(passage.name, count);
        count.fits += weight;
        if (passage === shown) count.read += weight;
        else if (shown && isBelow && (!hasTopic(shown) || hasTopic(passage))) {
          count.outrankedBy.set(shown.name, (count.outrankedBy.get(shown.name) ?? 0) + weight);
        }
      }
      isBelow ||= shown !== null && passages.has(shown);
    }
  }
}

/** A flavor passage, for a reader who plays each of the story's fights once. */
export interface ReadRow extends Place {
  passage: string;
  /** How often it could be shown. */
  fits: number;
  /** How often it is. */
  read: number;
  /** The passages that are most often shown in its place because they rank higher. */
  outrankedBy: string[];
  /** Where `fits` is 0: it fits all the same, though seldom, or only after a vote, a level or a flight. */
  canFit?: true;
  /** Set where only later play can tell: the tags, if any, that it asks for and its fights lack as the story starts. */
  waitsFor?: string[];
}

/** A passage gets a warning if it fits this often, is read less often than this, and is outranked this share of the time. */
const OUTRANKED = { fits: 1, read: 0.1, outranked: 0.9 };
const RIVALS_NAMED = 3;

export const rounded = (times: number): number => Number(times.toFixed(3));

function rowOf({ name, file, line }: Passage, reads: Reads): ReadRow {
  const { fits = 0, read = 0, outrankedBy = [] } = reads.get(name) ?? {};
  const rivals = [...outrankedBy].sort((a, b) => b[1] - a[1]).slice(0, RIVALS_NAMED);
  return { passage: name, file, line, fits: rounded(fits), read: rounded(read), outrankedBy: rivals.map(([id]) => id) };
}

/** The least read come first and, of those, the ones that fit most. */
export const readRows = (flavor: readonly Passage[], reads: Reads): ReadRow[] =>
  flavor.map((passage) => rowOf(passage, reads)).sort((a, b) => a.read - b.read || b.fits - a.fits);

/** A warning for each passage that fits often, but is almost always outranked. */
export function checkOutranked(flavor: readonly Passage[], reads: Reads): Finding[] {
  return flavor.flatMap((passage) => {
    const { fits, read, outrankedBy } = rowOf(passage, reads);
    const outranked = [...(reads.get(passage.name)?.outrankedBy.values() ?? [])].reduce((sum, times) => sum + times, 0);
    if (fits < OUTRANKED.fits || read >= OUTRANKED.read || outranked < fits * OUTRANKED.outranked) return [];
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
