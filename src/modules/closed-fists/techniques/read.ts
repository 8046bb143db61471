import type { Technique } from '../types';

export const read: Technique = {
  at: {
    learn: {
      automatic: true,
      act(_play, side, rival) {
        side.learned = rival.technique;
      },
    },
  },
};
