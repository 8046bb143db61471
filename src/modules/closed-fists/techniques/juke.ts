import { eachDie } from '../moves';
import { changePoolDie } from '../sides';
import { SIDES } from '../stages';
import type { Technique } from '../types';
import { rerollHand } from './reroll-hand';

/** "juke:PLACE" rerolls a Pool die, and a bare "juke" the revealed Hand. */
export const juke: Technique = {
  at: {
    prepare: { offer: (side) => eachDie('juke', side.pool) },
    early: { act: ({ dice }, side) => changePoolDie(side, side.args[0], dice.roll(1, SIDES)) },
    revealed: { offer: () => ['juke'] },
    late: {
      act(play, side, _rival, seat) {
        if (!side.args.length) rerollHand(play, seat);
      },
    },
  },
};
