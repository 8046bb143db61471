import type { Dice } from '../../kernel/dice';
import { signed, type Roll } from '../../kernel/notation';

/** A subtracted die is added to `faces` as a negative number. */
export function rollTotal(roll: Roll, dice: Dice, faces?: number[]): number {
  let total = roll.flat;
  for (let i = 0; i < roll.dice.length; i++) {
    const count = roll.dice[i][0];
    total += Math.sign(count) * dice.roll(Math.abs(count), roll.dice[i][1], faces);
    if (faces && count < 0) faces.push(...faces.splice(count).map((face) => -face));
  }
  return total;
}

export function highestTotal(roll: Roll): number {
  return roll.dice.reduce((total, [count, sides]) => total + (count > 0 ? count * sides : count), roll.flat);
}

export function formatRoll({ dice, flat }: Roll): string {
  const terms = dice.map(([count, sides]) => `${signed(count)}d${sides}`);
  if (flat || !dice.length) terms.push(signed(flat));
  return terms.join('').replace(/^\+/, '');
}
