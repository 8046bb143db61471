import { withDie } from '../../kernel/every-roll';
import type { Seat } from '../../kernel/fighter';
import { highestTotal, type Roll } from '../../kernel/notation';
import { remembered } from '../../kernel/memo';
import type { Attack, Config, Defense } from './types';

/** A blow never heals. */
export function damageDone(config: Config, defender: Seat, defense: Defense, rolled: number): number {
  return Math.max(0, rolled - config.fighters[defender].toughness - defense.soak);
}

/** Visits each total of a roll with its chance. Dice are added one by one, as ten kinds have too many ways to list. */
export function everyTotal(roll: Roll, visit: (total: number, chance: number) => void): void {
  let chances = [1];
  for (const [count, sides] of roll.dice) {
    for (let die = Math.abs(count); die--;) chances = withDie(chances, sides);
  }
  const lowest = highestTotal(roll) - chances.length + 1;
  chances.forEach((chance, above) => visit(lowest + above, chance));
}

/** The chance of each amount of damage from a hit, from 0 up to the defender's whole Health. */
export function damageChances(config: Config, defender: Seat, attack: Attack, defense: Defense): number[] {
  return remembered(config, `damage ${defender} ${attack.id} ${defense.soak}`, () => {
    const chances: number[] = [];
    everyTotal(attack.damage, (total, chance) => {
      const damage = Math.min(config.fighters[defender].health, damageDone(config, defender, defense, total));
      while (chances.length <= damage) chances.push(0);
      chances[damage] += chance;
    });
    return chances;
  });
}
