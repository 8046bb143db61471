import type { Dice } from './dice';

const distributions = new Map<number, number[]>();

/** The chances of each total, from the lowest up, once one more die is added. */
export function withDie(chances: number[], sides: number): number[] {
  let reach = 0;
  return Array.from({ length: chances.length + sides - 1 }, (_, total) => {
    reach += (chances[total] ?? 0) - (chances[total - sides] ?? 0);
    return Math.max(0, reach / sides);
  });
}

/** The chance of each total of `count` dice, from the lowest total up. */
function chancesOfTotals(count: number, sides: number): number[] {
  const key = count * 1e6 + sides;
  let chances = distributions.get(key);
  if (!chances) {
    chances = [1];
    for (let die = 0; die < count; die++) chances = withDie(chances, sides);
    distributions.set(key, chances);
  }
  return chances;
}

/** Runs `attempt` once for every way its dice can fall, and hands each result to `visit` with its chance. */
export function everyRoll<T>(attempt: (dice: Dice) => T, visit: (result: T, chance: number) => void): void {
  // An odometer: one wheel for each roll that the last attempt made.
  const positions: number[] = [];
  const sizes: number[] = [];
  let depth = 0;
  let chance = 1;
  const dice: Dice = {
    roll(count, sides) {
      const chances = chancesOfTotals(count, sides);
      const position = (positions[depth] ??= 0);
      sizes[depth++] = chances.length;
      chance *= chances[position];
      return count + position;
    },
  };
  do {
    depth = 0;
    chance = 1;
    const result = attempt(dice);
    visit(result, chance);
    while (depth > 0 && ++positions[depth - 1] === sizes[depth - 1]) positions[--depth] = 0;
  } while (depth > 0);
}
