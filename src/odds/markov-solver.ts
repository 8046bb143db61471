import { counter } from './best-play';
import { MOST_STATES, whyUnsolvable } from './markov-game/build-game';
import { exactChances } from './markov-game/exact-chances';
import type { Solver } from './odds';
import { anyStartState } from './prepared-fight';

export const markovSolver: Solver = {
  obstacle: (fight) => whyUnsolvable(fight, anyStartState(fight), MOST_STATES),
  exactChances,
  counter,
};
