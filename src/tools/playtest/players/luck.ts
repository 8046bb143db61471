import { drawWeighted, nextFraction, seedStream, type Stream } from '../../../kernel/dice';

/** The player's own chance. It draws nothing from the story's. */
export interface Luck {
  chance(share: number): boolean;
  pick<Item>(items: readonly Item[]): Item | undefined;
  /** A whole number from 0 to `most`. */
  upTo(most: number): number;
  weighted(weights: ArrayLike<number>): number;
  stream(): Stream;
}

export function luckOf(seed: string): Luck {
  const stream = seedStream(seed, 'player');
  return {
    chance: (share) => nextFraction(stream) < share,
    pick: (items) => items[Math.floor(nextFraction(stream) * items.length)],
    upTo: (most) => Math.floor(nextFraction(stream) * (most + 1)),
    weighted: (weights) => drawWeighted(stream, weights),
    stream: () => seedStream(nextFraction(stream), 'imagined'),
  };
}
