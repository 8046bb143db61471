import type { Technique } from '../types';

export const DEADLY_FACE = 4;

export const deathArt: Technique = {
  announce: () => true,
  at: {
    modify: {
      act(_play, side) {
        side.unbeatable = side.hand === DEADLY_FACE;
      },
    },
  },
};
