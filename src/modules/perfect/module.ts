import { perfect } from '../../odds/best-play';
import { markovSolver } from '../../odds/markov-solver';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';

/** The exact solver and the tactics `perfect`, for any ruleset that they can play. */
export default register({
  extendRuleset: (ruleset) =>
    ruleset.solvable && { solver: markovSolver, tactics: { perfect: perfect(ruleset), ...ruleset.tactics } },
});

export const packing: Packing = { pastedIn: ['duels'], signs: /\bperfect\b/i };
