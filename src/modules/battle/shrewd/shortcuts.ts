/** What would end a fight before a side has fallen, found by asking its own conditions. */
import { HEALTH, isStanding } from '../../../character/character';
import type { Seat } from '../../../kernel/fighter';
import type { Rulebook } from '../rulebook';
import type { State } from '../types';

/** A time limit further off than this changes nothing yet. */
const MOST_ROUNDS = 12;

/** How one side can win, besides by felling everyone. */
interface Shortcuts {
  /** The foes in the fight whose fall would do it. */
  marks: Seat[];
  /** The rounds that it would have to last, or Infinity. */
  rounds: number;
}

/** By side; or nothing, in a fight with no such conditions. `seats` are by side too. */
export function shortcutsIn(book: Rulebook, state: State, seats: Seat[][]): Shortcuts[] | undefined {
  const winner = book.field.find((rule) => rule.winner)?.winner;
  if (!winner) return undefined;
  const without = (seat: Seat): State => ({
    ...state,
    fighters: state.fighters.map((fighter, each) =>
      each === seat ? { ...fighter, pools: Object.assign([...fighter.pools], { [HEALTH]: 0 }) } : fighter,
    ),
  });
  let inTime: number | undefined;
  let rounds = 0;
  while (inTime === undefined && rounds < MOST_ROUNDS)
    inTime = winner(book, { ...state, turns: state.turns + ++rounds });
  return [0, 1].map((side) => ({
    marks: seats[1 - side].filter((seat) => isStanding(state.fighters[seat]) && winner(book, without(seat)) === side),
    rounds: inTime === side ? rounds : Infinity,
  }));
}
