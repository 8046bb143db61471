import type { Technique } from '../types';

export const switchHands: Technique = {
  announce: () => true,
  at: {
    trade: {
      act(_play, side, rival) {
        [side.hand, rival.hand] = [rival.hand, side.hand];
        side.blind = rival.blind = !side.blind;
      },
    },
  },
};
