import type { Moment } from '../kernel/beat';
import { tagsThatHold, type Circumstances } from './circumstances';
import { asTag, FIRST, PREFIXED, readTags, type Selector, type Vocabulary } from './tags';
import { variantsOf, type Passage, type Variant } from './variants';

/** The variants that fit a moment, in tiers: those tagged `flavor-first`, and then those with the most kinds of tag. */
export type Library = (moment: Moment, circumstances: Circumstances) => Variant[][];

/** The passages that ask for the same things. Their text is not read until they first fit. */
interface Shelf extends Selector {
  id: number;
  passages: Passage[];
  variants?: Variant[];
}

/** More than the kinds of tag that any passage has. */
const HEAD_START = 100;

function kept<Value>(map: Map<string, Value>, key: string, make: () => Value): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as Value;
}

/** Files each shelf under its rarest kind of tag, so that a search looks at few that cannot fit. */
function shelve(passages: readonly Passage[], vocabulary: Vocabulary): Map<string, Shelf[]> {
  const byTags = new Map<string, Shelf>();
  const index = new Map<string, Shelf[]>();
  for (const passage of passages) {
    // The writer's own tags would give each passage a shelf to itself.
    const tags = passage.tags.map(asTag).filter((tag) => vocabulary.has(tag) || PREFIXED.test(tag) || tag === FIRST);
    kept(byTags, tags.join(' '), () => {
      const shelf: Shelf = { ...readTags(tags, vocabulary), id: byTags.size, passages: [] };
      const { moment, in: scene, by, on } = shelf.conditions;
      for (const tag of moment ? (scene ?? by ?? on ?? moment) : []) kept(index, tag, () => []).push(shelf);
      return shelf;
    }).passages.push(passage);
  }
  return index;
}

/** Each answer is worked out when first asked for, and then kept: a turn costs the same however much is written. */
export function libraryOf(passages: readonly Passage[], vocabulary: Vocabulary): Library {
  const index = shelve(passages, vocabulary);
  const sharedTiers = new Map<string, Variant[]>();
  const answers = new Map<string, Variant[][]>();

  function search(held: string[], muted: string[]): Variant[][] {
    const ranks: Shelf[][] = [];
    for (const shelf of new Set(held.flatMap((tag) => index.get(tag) ?? []))) {
      const kinds = Object.values(shelf.conditions);
      const holds =
        shelf.conditions.moment.includes(held[0]) && kinds.every((tags) => tags.some((tag) => held.includes(tag)));
      const rank = kinds.length + (shelf.others.includes(FIRST) ? HEAD_START : 0);
      if (holds && !shelf.topics.some((topic) => muted.includes(topic))) (ranks[rank] ??= []).push(shelf);
    }
    const tierOf = (shelves: Shelf[]): Variant[] =>
      kept(sharedTiers, shelves.map(({ id }) => id).join(), () =>
        shelves.flatMap((shelf) => (shelf.variants ??= shelf.passages.flatMap(variantsOf))),
      );
    return ranks.filter(Boolean).reverse().map(tierOf);
  }

  return (moment, circumstances) => {
    const held = tagsThatHold(moment, circumstances);
    return kept(answers, `${held} ${circumstances.muted}`, () => search(held, circumstances.muted.map(asTag)));
  };
}
