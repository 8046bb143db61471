import { eachDie } from '../moves';
import { changePoolDie } from '../sides';
import { FACES } from '../stages';
import type { Technique } from '../types';

/** The turned die comes in one option with the Hand, as a stop of its own would give the cheat away. */
export const cheat: Technique = {
  secret: true,
  at: {
    prepare: {
      offer: ({ pool }) =>
        eachDie('play', pool).flatMap((play) =>
          pool.flatMap((from, place) => FACES.filter((to) => to !== from).map((to) => `${play}:cheat:${place}:${to}`)),
        ),
      act({ config, rules, state, dice }, side, rival) {
        const [place, to] = side.args;
        side.cheated = { round: state.turns + 1, from: side.pool[place], to };
        changePoolDie(side, place, to);
        rival.spotted = rival.learned === side.technique || dice.roll(1, rules['spot-one-in']) === 1;
        if (config.spectators && dice.roll(1, rules['crowd-one-in']) === 1) side.caught = 'crowd-call';
      },
    },
  },
};
