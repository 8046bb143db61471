import { SEATS } from '../stages';
import type { Technique } from '../types';
import { rerollHand } from './reroll-hand';

export const hailMary: Technique = {
  announce: () => true,
  at: {
    scramble: {
      act(play, side, rival, seat) {
        // Two of them reroll once.
        if (seat && rival.active && rival.technique === side.technique) return;
        for (const each of SEATS) rerollHand(play, each);
      },
    },
  },
};
