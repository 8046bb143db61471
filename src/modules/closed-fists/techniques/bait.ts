import { ROUNDS, WINS_NEEDED } from '../stages';
import type { Technique } from '../types';

export const bait: Technique = {
  announce: (state, rival) => state.turns < ROUNDS - 1 && rival.wins < WINS_NEEDED - 1,
  at: {
    forfeit: {
      act({ rules }, side) {
        side.yielded = 'forfeit';
        side.nextBestOf = rules['bait-dice'];
      },
    },
  },
};
