import { changePoolDie } from '../sides';
import { SIDES } from '../stages';
import type { Technique } from '../types';

export const psycheOut: Technique = {
  at: {
    rattle: {
      automatic: true,
      act: ({ dice }, _side, rival) =>
        changePoolDie(rival, rival.pool.indexOf(Math.max(...rival.pool)), dice.roll(1, SIDES)),
    },
  },
};
