import { chancesOfTotals } from '../kernel/every-roll';
import { LIMITS } from '../kernel/limits';
import type { DiceTerm } from './syntax';

/** The chance of each result. */
export type ChanceMap = Map<number, number>;

/** Everything that can come of some dice, with like results merged. */
export interface Distribution<Value = number> {
  values: Value[];
  chances: number[];
  /** There were too many ways to list, so these are the results of a fixed sample. */
  estimated: boolean;
}

/** Thrown by work that would take too long to do exactly. */
export class TooCostly extends Error {}

const MOST_STEPS = 200_000;

export function checkCost(steps: number): void {
  if (steps > MOST_STEPS) throw new TooCostly();
}

export const constant = (value: number): ChanceMap => new Map([[value, 1]]);

export function addChance(chances: ChanceMap, value: number, chance: number): void {
  if (chance > 0) chances.set(value, (chances.get(value) ?? 0) + chance);
}

export function combined(first: ChanceMap, second: ChanceMap, apply: (a: number, b: number) => number): ChanceMap {
  checkCost(first.size * second.size);
  const chances: ChanceMap = new Map();
  for (const [a, chance] of first) for (const [b, other] of second) addChance(chances, apply(a, b), chance * other);
  return chances;
}

export function sumOfRepeats(once: ChanceMap, times: number): ChanceMap {
  if (times > 1) checkCost((once.size * times) ** 2 / 2);
  let total = constant(0);
  for (let time = 0; time < times; time++) total = combined(total, once, (a, b) => a + b);
  return total;
}

/** How many of `count` tries succeed. */
export function binomial(count: number, chance: number): ChanceMap {
  const once: ChanceMap = new Map();
  addChance(once, 0, 1 - chance);
  addChance(once, 1, chance);
  return sumOfRepeats(once, count);
}

function explodingDieChances(sides: number): ChanceMap {
  const chances: ChanceMap = new Map();
  for (let again = 0; again <= LIMITS.explosions; again++) {
    const highest = again < LIMITS.explosions ? sides - 1 : sides;
    for (let face = 1; face <= highest; face++) addChance(chances, again * sides + face, sides ** -(again + 1));
  }
  return chances;
}

/** Goes through the faces from the best, deciding how many of the dice that are left show each. */
function keptDiceChances(count: number, sides: number, keep: number): ChanceMap {
  const wanted = Math.abs(keep);
  checkCost((sides * count) ** 2 * wanted * 0.1);
  let byPlaced: ChanceMap[] = [constant(0)];
  for (let left = sides; left > 0; left--) {
    const face = keep > 0 ? left : sides + 1 - left;
    const next: ChanceMap[] = [];
    byPlaced.forEach((totals, placed) => {
      for (const [showing, share] of binomial(count - placed, 1 / left)) {
        const added = face * Math.max(0, Math.min(showing, wanted - placed));
        const into = (next[placed + showing] ??= new Map());
        for (const [total, chance] of totals) addChance(into, total + added, chance * share);
      }
    });
    byPlaced = next;
  }
  return byPlaced[count];
}

export function termChances({ count, sides, keep, explodes }: DiceTerm): ChanceMap {
  if (keep) return keptDiceChances(count, sides, keep);
  if (explodes) return sumOfRepeats(explodingDieChances(sides), count);
  checkCost(count * count * sides);
  const chances: ChanceMap = new Map();
  chancesOfTotals(count, sides).forEach((chance, above) => addChance(chances, count + above, chance));
  return chances;
}
