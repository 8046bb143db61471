import { compileFormula } from '../../formula/compile';
import type { Dice } from '../../kernel/dice';
import { Mistake, quote } from '../../kernel/mistake';
import type { Counts } from './saved';

/**
 * A formula of a few figures that must come to the same each time that it is worked out, so it cannot ask the story.
 * It keeps its fractions.
 */
export function fixedFormula(text: string, names: string[]): (figures: Counts, dice?: Dice) => number {
  let known: Counts = {};
  const { root, asks } = compileFormula(text, {
    has: (name) => names.includes(name),
    near: () => names,
    reader: (name) => () => known[name],
    variable: () => undefined,
  });
  if (asks.length) throw new Mistake(`${asks[0]} may change, and this must not. Use numbers and level.`);
  const noDice: Dice = {
    roll() {
      throw new Mistake(`${quote(text)} rolls dice, and this must hold steady. Use numbers and level.`);
    },
  };
  return (figures, dice = noDice) => {
    known = figures;
    return root.run({ dice, story: {}, diceTimes: 1, kept: undefined, faces: undefined });
  };
}
