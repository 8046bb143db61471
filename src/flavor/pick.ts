import { nextFraction, seedStream, type Stream } from '../kernel/dice';
import type { Variant } from './variants';

/** Saved with the fight. */
export interface FlavorMemory {
  stream: Stream;
  /** Fingerprints of the variants shown, oldest first. */
  used: string[];
}

/** A variant is forgotten once this many others have been shown, so that a save stops growing. */
export const REMEMBERED = 200;

/** Of the text alone, so that it outlives the renaming, moving and retagging of passages. */
export function fingerprint(variant: Variant): string {
  return (variant.fingerprint ??= (seedStream(variant.text, 'variant')[0] >>> 0).toString(36));
}

/** A Fisher-Yates shuffle that costs only as much as is taken from it. */
function* shuffled<T>(items: readonly T[], stream: Stream): Generator<T> {
  const moved = new Map<number, T>();
  for (let left = items.length; left > 0; left--) {
    const index = Math.floor(nextFraction(stream) * left);
    yield moved.get(index) ?? items[index];
    moved.set(index, moved.get(left - 1) ?? items[left - 1]);
  }
}

function* bestFirst(tiers: readonly Variant[][], { stream, used }: FlavorMemory, earlier: string): Generator<Variant> {
  const byAge: Variant[] = [];
  for (const tier of tiers) {
    const familiar: [age: number, variant: Variant][] = [];
    for (const variant of shuffled(tier, stream)) {
      const [age, earlierAge] = [used.indexOf(fingerprint(variant)), earlier.lastIndexOf(fingerprint(variant))];
      if (age >= 0) byAge[age] ??= variant;
      else if (earlierAge >= 0) familiar.push([earlierAge, variant]);
      else yield variant;
    }
    for (const [, variant] of familiar.sort(([a], [b]) => a - b)) yield variant;
  }
  yield* byAge.filter(Boolean);
}

/** Renders variants, best first, until one gives something, and remembers that one. `earlier` has the fingerprints of earlier fights, oldest first. */
export function pick<T>(
  tiers: readonly Variant[][],
  memory: FlavorMemory,
  render: (variant: Variant) => T | null,
  earlier: string = '',
): T | null {
  for (const variant of bestFirst(tiers, memory, earlier)) {
    const line = render(variant);
    if (!line) continue;
    const latest = fingerprint(variant);
    memory.used = [...memory.used.filter((other) => other !== latest), latest].slice(-REMEMBERED);
    return line;
  }
  return null;
}
