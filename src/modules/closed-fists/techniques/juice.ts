import { ROUNDS } from '../stages';
import type { Technique } from '../types';

export const juice: Technique = {
  announce: (state) => state.turns < ROUNDS - 1,
  at: {
    // No reroll touches a modifier, so it is shown with the Hands, and a Juke is decided on the true totals.
    reveal: {
      act({ rules }, side) {
        side.bonus += rules['juice-bonus'];
        side.nextBonus = -rules['juice-bonus'];
      },
    },
  },
};
