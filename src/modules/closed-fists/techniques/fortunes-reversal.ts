import type { Technique } from '../types';

export const fortunesReversal: Technique = {
  announce: () => true,
  at: {
    modify: {
      act({ state }) {
        state.reversed = true;
      },
    },
  },
};
