import { ROUNDS } from '../stages';
import type { Technique } from '../types';

export const JUICE = 3;

export const juice: Technique = {
  announce: (state) => state.turns < ROUNDS - 1,
  at: {
    modify: {
      act(_play, side) {
        side.bonus += JUICE;
        side.nextBonus = -JUICE;
      },
    },
  },
};
