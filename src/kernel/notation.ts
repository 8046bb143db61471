import { LIMITS } from './limits';
import { Mistake, quote } from './mistake';

export interface Roll {
  /** Count and sides. A negative count is subtracted. */
  dice: [count: number, sides: number][];
  flat: number;
}

/** Reads dice as gamers type them: `2d6 + 3`, `d20`, `2D6`, `1d6+1d4`, `d%`, `5`. */
export function parseRoll(notation: string): Roll {
  const refuse = (fix: string): never => {
    throw new Mistake(`${quote(notation)} is not a roll. ${fix}`);
  };
  const terms = notation
    .replace(/[−–]/g, '-')
    // A bonus that the story worked out brings its own sign.
    .replace(/([+-])\s*-/g, (_, sign) => (sign === '+' ? '-' : '+'))
    .trim()
    .split(/(?=[+-])/);
  if (terms.length > LIMITS.diceTerms) refuse(`Use at most ${LIMITS.diceTerms} parts.`);
  const roll: Roll = { dice: [], flat: 0 };
  let rolled = 0;
  for (const term of terms) {
    const parts = /^([+-]?) ?(?:(\d*) ?d ?(\d+|%)|(\d+))$/i.exec(term.replace(/\s+/g, ' ').trim());
    if (!parts) return refuse('Write the number of dice, "d" and the sides, as in "2d6", "d20" or "2d6+3".');
    const sign = parts[1] === '-' ? -1 : 1;
    if (parts[4]) {
      roll.flat += sign * Number(parts[4]);
      if (Math.abs(roll.flat) > LIMITS.health) refuse(`Add at most ${LIMITS.health}.`);
      continue;
    }
    const count = Number(parts[2] || 1);
    const sides = parts[3] === '%' ? 100 : Number(parts[3]);
    rolled += count;
    if (count < 1 || rolled > LIMITS.dice) refuse(`Roll from 1 to ${LIMITS.dice} dice.`);
    if (sides < 1 || sides > LIMITS.sides) refuse(`A die has from 1 to ${LIMITS.sides} sides.`);
    roll.dice.push([sign * count, sides]);
  }
  return roll;
}

/** "+1", "−2", "+0". */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}
