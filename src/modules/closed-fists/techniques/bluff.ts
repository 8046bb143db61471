import { FACES } from '../stages';
import type { Technique } from '../types';

export const bluff: Technique = {
  announce: () => true,
  at: {
    claim: {
      askUser: () => FACES.map((face) => `claim:${face}`),
      act({ moves, emit }, side, _rival, seat) {
        side.claim = moves[seat].args[0];
        emit?.({ type: 'claim', seat, face: side.claim });
      },
    },
    respond: {
      askRival: () => ['challenge', 'cede'],
      act({ moves, emit }, _side, rival, seat) {
        if (moves[1 - seat].verb === 'cede') rival.yielded = 'cede';
        else emit?.({ type: 'challenge', seat: 1 - seat });
      },
    },
    compare: {
      act({ rules, state }, side, _rival, seat) {
        if (state.showdown?.winner === seat) side.nextBonus = rules['bluff-bonus'];
      },
    },
  },
};
