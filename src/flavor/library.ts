import type { Moment } from '../core/beat';
import { tagsThatHold, type Stage } from './stage';
import { asTag, readTags, type Selector, type Vocabulary } from './tags';
import { variantsOf, type Passage, type Variant } from './variants';

/** The variants that fit a moment, in tiers: those with the most kinds of tag come first. */
export type Library = (moment: Moment, stage: Stage) => Variant[][];

/** The passages that ask for the same things. Their text is not read until they first fit. */
interface Shelf extends Selector {
  passages: Passage[];
  variants?: Variant[];
}

/** Files each shelf under its rarest kind of tag, so that a moment looks at few that cannot fit. */
function shelve(passages: readonly Passage[], vocabulary: Vocabulary): Map<string, Shelf[]> {
  const byTags = new Map<string, Shelf>();
  const index = new Map<string, Shelf[]>();
  for (const passage of passages) {
    const key = passage.tags.join(' ');
    let shelf = byTags.get(key);
    if (!shelf) {
      byTags.set(key, (shelf = { ...readTags(passage.tags, vocabulary), passages: [] }));
      const { moment, in: scene, by, on } = shelf.conditions;
      for (const tag of moment ? (scene ?? by ?? on ?? moment) : []) {
        if (!index.get(tag)?.push(shelf)) index.set(tag, [shelf]);
      }
    }
    shelf.passages.push(passage);
  }
  return index;
}

export function libraryOf(passages: readonly Passage[], vocabulary: Vocabulary): Library {
  const index = shelve(passages, vocabulary);
  const answers = new Map<string, Variant[][]>();

  function search(held: string[], muted: string[]): Variant[][] {
    const tiers: Variant[][][] = [];
    for (const shelf of new Set(held.flatMap((tag) => index.get(tag) ?? []))) {
      const kinds = Object.values(shelf.conditions);
      const fits =
        shelf.conditions.moment.includes(held[0]) &&
        kinds.every((tags) => tags.some((tag) => held.includes(tag))) &&
        !shelf.topics.some((topic) => muted.includes(topic));
      if (fits) (tiers[kinds.length] ??= []).push((shelf.variants ??= shelf.passages.flatMap(variantsOf)));
    }
    return tiers.flatMap((shelves) => [([] as Variant[]).concat(...shelves)]).reverse();
  }

  return (moment, stage) => {
    const held = tagsThatHold(moment, stage);
    const key = `${held} ${stage.muted}`;
    const tiers = answers.get(key) ?? search(held, stage.muted.map(asTag));
    answers.set(key, tiers);
    return tiers;
  };
}
