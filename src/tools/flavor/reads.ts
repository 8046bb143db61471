import type { Library } from '../../flavor/library';
import { newFlavorMemory, pick } from '../../flavor/pick';
import { asTag } from '../../flavor/tags';
import type { Passage, Variant } from '../../flavor/variants';
import { nextFraction } from '../../kernel/dice';
import type { Played } from './coverage';

export interface ReadCount {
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
const hasTopic = ({ tags }: Passage): boolean => tags.some((tag) => asTag(tag).startsWith('topic-'));

/** Picks the lines of one fight as play would, and adds each to its passage's count, as `weight` of a time. */
export function countReads(reads: Reads, played: Played, library: Library, weight: number, seed: number): void {
  const memory = newFlavorMemory(seed);
  const passagesOf = new Map<Variant[], Set<Passage>>();
  for (const moment of played.moments) {
    const tiers = library(moment, played.circumstances);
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
