import { draw } from '../formula/distribution';
import { runWithTrace } from '../formula/trace';
import type { Dice } from '../kernel/dice';
import type { Seat } from '../kernel/fighter';
import type { Character, World } from './character';
import type { Listener } from './events';
import type { CharacterRules, Formula, Scene, Scope, Status } from './rules';

/** For what is worked out at any time, and so cannot roll: each die shows its middle. */
export const STEADY_DICE: Dice = { roll: (count, sides) => Math.floor((count * (sides + 1)) / 2) };

const NONE: readonly Status[] = [];

/** All that a character's own figures need. It costs less to make than a scope. */
export type Outlook = Pick<Scope, 'book' | 'state' | 'within' | 'depth'>;

export const outlookOf = (book: CharacterRules, state: World): Outlook => ({ book, state, within: NONE, depth: 0 });

export function scopeOf<Book extends CharacterRules, State extends World>(
  book: Book,
  state: State,
  actor: Character,
  target: Character = actor,
  dice: Dice = STEADY_DICE,
): Scope<Book, State> {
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

export const scopeIn = <Book extends CharacterRules, State extends World>(
  { book, state, dice }: Scene<Book, State>,
  actor: Seat,
  target: Seat = actor,
): Scope<Book, State> => scopeOf(book, state, state.fighters[actor], state.fighters[target], dice);

function evaluateAloud({ emit }: Listener, row: string, formula: Formula, scope: Scope): number {
  const trace = runWithTrace(formula, scope);
  const [actor, target] = [scope.actor, scope.target].map((fighter) => scope.state.fighters.indexOf(fighter));
  const isPlain = formula.root.tree.type === 'number';
  if (!isPlain) emit?.({ type: 'sum', sum: { row, actor, target, ...trace, ...(formula.isTest && { isTest: true }) } });
  return trace.result;
}

/** Works a formula out, and sends its trace to any listener. `row` is its keyword. */
export const evaluate = (listener: Listener, row: string, formula: Formula, scope: Scope): number =>
  listener.emit ? evaluateAloud(listener, row, formula, scope) : draw(formula, scope);

/** The same for what cannot be below 0, such as damage or healing. */
export const evaluateAmount = (listener: Listener, row: string, formula: Formula, scope: Scope): number =>
  Math.max(0, evaluate(listener, row, formula, scope));

/** Whether something with this chance in 100 happens. No die is rolled for what is certain. */
export function happens({ dice, emit }: Scene, row: string, actor: Seat, chance: number): boolean {
  if (chance <= 0 || chance >= 100) return chance > 0;
  if (dice.pick) return dice.pick([1 - chance / 100, chance / 100], false) === 1;
  const face = dice.roll(1, 100);
  const terms = emit && [{ dice: '1d100', faces: [face], sides: 100 }, ` ≤ ${chance}`];
  if (terms) emit({ type: 'sum', sum: { row, actor, terms, result: Number(face <= chance), isTest: true } });
  return face <= chance;
}
