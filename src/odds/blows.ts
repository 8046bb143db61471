import type { Seat } from '../kernel/fighter';
import type { Situation } from './graph';
import type { Mixes } from './mixes';

/** All the ways in which one turn hurts one fighter and leads to one situation. */
export interface Blow {
  to: number;
  target: Seat;
  /** The chance of each amount of damage. */
  damage: number[];
}

/** Many pairs of choices lead to the same place, so there are far fewer blows than edges. */
export function blowsOf({ edges }: Situation, mixes: Mixes): Blow[] {
  const blows: Blow[] = [];
  for (const { row, column, chance, harmful, to, target, damage } of edges) {
    const share = mixes[0][row] * mixes[1][column] * chance;
    if (!harmful || !share) continue;
    let blow = blows.find((other) => other.to === to && other.target === target);
    if (!blow) blows.push((blow = { to, target, damage: [] }));
    const sums = blow.damage;
    while (sums.length < damage.length) sums.push(0);
    for (let amount = 1; amount < damage.length; amount++) sums[amount] += share * damage[amount];
  }
  return blows;
}
