import type { Moment } from '../kernel/beat';
import { cached } from '../kernel/memo';
import { asTag, tagsThatHold, type Circumstances } from './circumstances';
import { FIRST, PREFIXED, readTags, type Selector, type Vocabulary } from './tags';
import { variantsOf, type Passage, type Variant } from './variants';

/** The variants that fit a moment, in tiers: those tagged `flavor-first`, and then those with the most kinds of tag. */
export type Library = (moment: Moment, circumstances: Circumstances) => Variant[][];

/** The passages that ask for the same things. Their text is not read until they first fit. */
interface PassageGroup extends Selector {
  id: number;
  passages: Passage[];
  variants?: Variant[];
}

/** More than the kinds of tag that any passage has. */
const FIRST_RANK = 100;

/** Lists each group under its rarest kind of tag, so that a search looks at few that cannot fit. */
function indexByTag(passages: readonly Passage[], vocabulary: Vocabulary): Map<string, PassageGroup[]> {
  const byTags = new Map<string, PassageGroup>();
  const index = new Map<string, PassageGroup[]>();
  for (const passage of passages) {
    // The writer's own tags would give each passage a group to itself.
    const tags = passage.tags.map(asTag).filter((tag) => vocabulary.has(tag) || PREFIXED.test(tag) || tag === FIRST);
    cached(byTags, tags.join(' '), () => {
      const group: PassageGroup = { ...readTags(tags, vocabulary), id: byTags.size, passages: [] };
      const { moment, in: scene, by, on } = group.conditions;
      for (const tag of moment ? (scene ?? by ?? on ?? moment) : []) cached(index, tag, () => []).push(group);
      return group;
    }).passages.push(passage);
  }
  return index;
}

/** Each answer is worked out when first asked for, and then kept: a turn costs the same however much is written. */
export function libraryOf(passages: readonly Passage[], vocabulary: Vocabulary): Library {
  const index = indexByTag(passages, vocabulary);
  const sharedTiers = new Map<string, Variant[]>();
  const answers = new Map<string, Variant[][]>();

  function search(held: string[], muted: string[]): Variant[][] {
    const ranks: PassageGroup[][] = [];
    for (const group of new Set(held.flatMap((tag) => index.get(tag) ?? []))) {
      const kinds = Object.values(group.conditions);
      const holds =
        group.conditions.moment.includes(held[0]) && kinds.every((tags) => tags.some((tag) => held.includes(tag)));
      const rank = kinds.length + (group.others.includes(FIRST) ? FIRST_RANK : 0);
      if (holds && !group.topics.some((topic) => muted.includes(topic))) (ranks[rank] ??= []).push(group);
    }
    const tierOf = (groups: PassageGroup[]): Variant[] =>
      cached(sharedTiers, groups.map(({ id }) => id).join(), () =>
        groups.flatMap((group) => (group.variants ??= group.passages.flatMap(variantsOf))),
      );
    return ranks.filter(Boolean).reverse().map(tierOf);
  }

  return (moment, circumstances) => {
    if (!index.size) return [];
    const held = tagsThatHold(moment, circumstances);
    return cached(answers, `${held} ${circumstances.muted}`, () => search(held, circumstances.muted.map(asTag)));
  };
}
