import type { Seat } from '../../../kernel/fighter';
import { SIDES } from '../stages';
import type { Play } from '../types';

/** Rerolls a Hand that has been revealed. */
export function rerollHand({ state, dice, emit }: Play, seat: Seat): void {
  const face = dice.roll(1, SIDES);
  state.sides[seat].hand = face;
  if (state.showdown) state.showdown.faces[seat] = face;
  emit?.({ type: 'reroll', seat, face });
}
