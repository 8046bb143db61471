import type { Ruleset } from '../kernel/ruleset';
import type { Tactics } from '../kernel/tactics';
import { bestPlay } from './best-play';
import { MOST_STATES } from './odds';

/** The best reply to `rival`, for analysis. If the rival learns, it is the best reply to how it plays at first. */
export function counter(ruleset: Ruleset, rival: Tactics): Tactics {
  return bestPlay(ruleset, {
    rival,
    mostStates: MOST_STATES,
    refusal: (obstacle) => `The tactics "counter" cannot solve this fight: ${obstacle}. Use tactics "shrewd".`,
  });
}
