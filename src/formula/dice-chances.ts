import { withDie } from '../kernel/every-roll';
import { LIMITS } from '../kernel/limits';
import type { DiceTerm } from './syntax';

/** The chance of each result. */
export type Chances = Map<number, number>;

/** Everything that can come of some dice, with like results merged. */
export interface Distribution<Value = number> {
  values: Value[];
  chances: number[];
  /** There were too many ways to list, so these are the results of a fixed sample. */
  estimated: boolean;
}

/** Thrown by work that would take too long to do exactly. */
export class TooManyWays extends Error {}

const MOST_STEPS = 200_000;

export function afford(steps: number): void {
  if (steps > MOST_STEPS) throw new TooManyWays();
}

export const certainly = (value: number): Chances => new Map([[value, 1]]);

export function addChance(chances: Chances, value: number, chance: number): void {
  if (chance > 0) chances.set(value, (chances.get(value) ?? 0) + chance);
}

export function combined(first: Chances, second: Chances, apply: (a: number, b: number) => number): Chances {
  afford(first.size * second.size);
  const chances: Chances = new Map();
  for (const [a, chance] of first) for (const [b, other] of second) addChance(chances, apply(a, b), chance * other);
  return chances;
}

export function repeated(once: Chances, times: number): Chances {
  if (times > 1) afford((once.size * times) ** 2 / 2);
  let total = certainly(0);
  for (let time = 0; time < times; time++) total = combined(total, once, (a, b) => a + b);
  return total;
}

/** How many of `count` tries succeed. */
export function successes(count: number, chance: number): Chances {
  const once: Chances = new Map();
  addChance(once, 0, 1 - chance);
  addChance(once, 1, chance);
  return repeated(once, count);
}

function exploding(sides: number): Chances {
  const chances: Chances = new Map();
  for (let again = 0; again <= LIMITS.explosions; again++) {
    const highest = again < LIMITS.explosions ? sides - 1 : sides;
    for (let face = 1; face <= highest; face++) addChance(chances, again * sides + face, sides ** -(again + 1));
  }
  return chances;
}

/** Goes through the faces from the best, deciding how many of the dice that are left show each. */
function keeping(count: number, sides: number, keep: number): Chances {
  const wanted = Math.abs(keep);
  afford((sides * count) ** 2 * wanted * 0.1);
  let byPlaced: Chances[] = [certainly(0)];
  for (let left = sides; left > 0; left--) {
    const face = keep > 0 ? left : sides + 1 - left;
    const next: Chances[] = [];
    byPlaced.forEach((totals, placed) => {
      for (const [showing, share] of successes(count - placed, 1 / left)) {
        const added = face * Math.max(0, Math.min(showing, wanted - placed));
        const into = (next[placed + showing] ??= new Map());
        for (const [total, chance] of totals) addChance(into, total + added, chance * share);
      }
    });
    byPlaced = next;
  }
  return byPlaced[count];
}

export function termChances({ count, sides, keep, explodes }: DiceTerm): Chances {
  if (keep) return keeping(count, sides, keep);
  if (explodes) return repeated(exploding(sides), count);
  afford(count * count * sides);
  let totals = [1];
  for (let die = 0; die < count; die++) totals = withDie(totals, sides);
  const chances: Chances = new Map();
  totals.forEach((chance, above) => addChance(chances, count + above, chance));
  return chances;
}
