import { eachDie } from '../moves';
import { ROUNDS } from '../stages';
import type { Technique } from '../types';

export const southpaw: Technique = {
  // From the last round on, the Hand is the only die there is.
  announce: (state) => state.turns < ROUNDS - 1,
  at: {
    swap: {
      askRival: (rival) => eachDie('swap', rival.pool),
      act({ moves, emit }, _side, rival, seat) {
        const [place = 0] = moves[1 - seat].args;
        [rival.hand, rival.pool[place]] = [rival.pool[place], rival.hand];
        emit?.({ type: 'swap', seat: 1 - seat });
      },
    },
  },
};
