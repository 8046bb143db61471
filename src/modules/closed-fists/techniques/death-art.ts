import type { Technique } from '../types';

export const deathArt: Technique = {
  announce: () => true,
  at: {
    modify: {
      act({ rules }, side) {
        side.unbeatable = side.hand === rules['death-art-face'];
      },
    },
  },
};
