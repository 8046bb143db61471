import type { Technique } from '../types';

export const mirror: Technique = {
  at: {
    copy: {
      automatic: true,
      act({ state }, side, rival) {
        side.learned = rival.technique;
        if (rival.technique === side.technique) return;
        side.technique = rival.technique;
        side.spent = side.done = side.active = false;
        state.twins = true;
      },
    },
  },
};
