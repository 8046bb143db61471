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
export function chancesOfTotals(count: number, sides: number): number[] {
  const key = count * 1e6 + sides;
  let chances = distributions.get(key);
  if (!chances) {
    chances = [1];
    for (let die = 0; die < count; die++) chances = withDie(chances, sides);
    distributions.set(key, chances);
  }
  return chances;
}

/** Dice that give every sequence of results in turn, by counting through each roll that the last attempt made. */
export class EnumeratedDice implements Dice {
  /** The chance of the way in which they have just fallen. */
  chance = 1;
  /** False once any chance has been an estimate. */
  exact = true;
  private readonly positions: number[] = [];
  private readonly sizes: number[] = [];
  private depth = 0;

  pick(chances: readonly number[], estimated: boolean): number {
    const position = (this.positions[this.depth] ??= 0);
    this.sizes[this.depth++] = chances.length;
    this.chance *= chances[position];
    if (estimated) this.exact = false;
    return position;
  }

  roll(count: number, sides: number): number {
    return count + this.pick(chancesOfTotals(count, sides), false);
  }

  /** How many ways there are, if each takes the same rolls as the one just tried. */
  get ways(): number {
    return this.sizes.slice(0, this.depth).reduce((ways, size) => ways * size, 1);
  }

  /** Moves to the next way. After the last it returns false, and is ready for something else. */
  next(): boolean {
    const { positions, sizes } = this;
    let { depth } = this;
    while (depth > 0 && ++positions[depth - 1] === sizes[depth - 1]) positions[--depth] = 0;
    this.depth = 0;
    this.chance = 1;
    return depth > 0;
  }
}

/**
 * Runs `attempt` once for every way its dice can fall, and hands each result to `visit` with its chance. It returns
 * false if some of those chances were estimates.
 */
export function everyRoll<T>(attempt: (dice: Dice) => T, visit: (result: T, chance: number) => void): boolean {
  const dice = new EnumeratedDice();
  do visit(attempt(dice), dice.chance);
  while (dice.next());
  return dice.exact;
}
