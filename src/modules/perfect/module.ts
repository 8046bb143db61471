import { perfect } from '../../odds/best-play';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';

/** The tactics `perfect`, for any ruleset that the exact solver can play. */
export default register({
  extendRuleset: (ruleset) => ruleset.solvable && { tactics: { perfect: perfect(ruleset), ...ruleset.tactics } },
});

export const packing: Packing = { pastedIn: ['battles', 'duels'], signs: /\bperfect\b/i };
