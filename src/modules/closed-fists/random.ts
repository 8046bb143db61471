import type { Tactics } from '../../kernel/tactics';
import { readMove } from './moves';

/** Each kind of move is as likely as another, or a Cheat's many options would crowd out the honest Hands. */
export const random: Tactics = {
  weigh(_view, options) {
    const verbs = options.map((option) => readMove(option).verb);
    return verbs.map((verb) => 1 / verbs.filter((other) => other === verb).length);
  },
};
