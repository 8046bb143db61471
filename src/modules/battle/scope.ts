import type { Dice } from '../../kernel/dice';
import type { Seat } from '../../kernel/fighter';
import { draw } from '../../formula/distribution';
import { runWithTrace } from '../../formula/trace';
import type { Battle, Formula, Rulebook, Scope, Status } from './rulebook';
import type { Battler, State } from './types';

/** For what is worked out at any time, and so cannot roll: each die shows its middle. */
export const STEADY_DICE: Dice = { roll: (count, sides) => Math.floor((count * (sides + 1)) / 2) };

const NONE: readonly Status[] = [];

export function scopeOf(
  book: Rulebook,
  state: State,
  actor: Battler,
  target: Battler,
  dice: Dice = STEADY_DICE,
): Scope {
  return {
    dice,
    story: state.story,
    diceTimes: 1,
    kept: undefined,
    faces: undefined,
    book,
    state,
    actor,
    target,
    roll: 0,
    against: 0,
    bonus: 0,
    damage: 0,
    critical: 0,
    hit: 0,
    stat: 0,
    difficulty: 0,
    savedWith: -1,
    within: NONE,
    depth: 0,
  };
}

export const scopeIn = ({ book, state, dice }: Battle, actor: Seat, target: Seat = actor): Scope =>
  scopeOf(book, state, state.fighters[actor], state.fighters[target], dice);

/** Works a formula out, and tells its working if anyone is watching. `row` is its keyword. */
export function work({ emit }: Pick<Battle, 'emit'>, row: string, formula: Formula, scope: Scope): number {
  if (!emit) return draw(formula, scope);
  const working = runWithTrace(formula, scope);
  const [actor, target] = [scope.actor, scope.target].map((fighter) => scope.state.fighters.indexOf(fighter));
  const isPlain = formula.root.tree.type === 'number';
  if (!isPlain) emit({ type: 'sum', sum: { row, actor, target, ...working } });
  return working.result;
}

/** Whether something with this chance in 100 happens. No die is rolled for what is certain. */
export function happens({ dice, emit }: Battle, row: string, actor: Seat, chance: number): boolean {
  if (chance <= 0 || chance >= 100) return chance > 0;
  if (dice.pick) return dice.pick([1 - chance / 100, chance / 100], false) === 1;
  const face = dice.roll(1, 100);
  const terms = emit && [{ dice: '1d100', faces: [face], sides: 100 }, ` ≤ ${chance}`];
  if (terms) emit({ type: 'sum', sum: { row, actor, terms, result: Number(face <= chance) } });
  return face <= chance;
}
