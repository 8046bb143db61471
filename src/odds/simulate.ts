import { seededDice } from '../core/dice';
import type { Json } from '../core/json';
import { LIMITS } from '../core/limits';
import { verdictOf } from '../core/result';
import type { FightEvent, FightState, Outcome } from '../core/ruleset';
import { drawWeighted, nextFraction, seedStream } from '../core/stream';
import { uniform, type Tactics } from '../core/tactics';
import { isEndless, type Chances } from './chances';
import { checkedWeights } from './mixes';
import { open, type Bout } from './openings';
import { sliceTimer, type Work } from './slices';

/**
 * Unless a number of fights is asked for, a costly fight is played less often. Effort is counted in options weighed,
 * and not by the clock, so that a seed gives the same figures on any machine.
 */
const USUAL = { fights: 20_000, leastFights: 100, effort: 4_000_000 };
/** Few enough that slow tactics keep to their slice, and enough that the clock is seldom read. */
const STEPS_AT_A_TIME = 25;
const Z_95 = 1.96;
const CALLED_OFF: Outcome = { winner: null, reason: 'time' };

export type Onlooker = (state: FightState, outcome: Outcome) => void;

export interface Trial {
  fights?: number;
  seed?: string | number;
  onlooker?: Onlooker;
}

/** The far end of Wilson's interval, which unlike the usual formula is not 0 when every fight is won. */
function marginOf(share: number, fights: number): number {
  const spread = Z_95 ** 2 / fights;
  const half = Math.sqrt(spread * (share * (1 - share) + spread / 4));
  return (half + spread * Math.abs(0.5 - share)) / (1 + spread);
}

/** Plays whole fights by the real rules, with no copies, and no events unless someone learns from them. */
export function* simulate(
  bout: Bout,
  tactics: readonly Tactics[],
  { fights: wanted, seed = 0, onlooker }: Trial,
): Work<Chances & { margin: number; fights: number }> {
  const { ruleset, config } = bout;
  const dice = seededDice(Int32Array.from(seedStream(seed, 'dice')));
  const minds = Int32Array.from(seedStream(seed, 'minds'));
  const memories: Json[] = tactics.map(() => null);
  const choices: string[] = [];
  const learn = (event: FightEvent): void => {
    for (let seat = 0; seat < tactics.length; seat++) {
      memories[seat] = tactics[seat].observe?.(memories[seat], event, seat) ?? null;
    }
  };
  const emit = tactics.some(({ observe }) => observe) ? learn : undefined;

  let effort = 0;
  const pick = (state: FightState, seat: number): string => {
    const options = ruleset.options(config, state, seat);
    effort += options.length;
    if (options.length === 1) return options[0];
    if (tactics[seat] === uniform) return options[(nextFraction(minds) * options.length) | 0];
    const weights = tactics[seat].weigh(ruleset.view(config, state, seat), options, memories[seat]);
    return options[drawWeighted(minds, checkedWeights(weights, options))];
  };

  const counts = { win: 0, lose: 0, draw: 0, turns: 0, endless: 0 };
  let state: FightState | undefined;
  let fights = 0;
  let steps = 0;
  let firstStep = 0;

  const fractionDone = (): number =>
    wanted
      ? fights / wanted
      : Math.max(fights / USUAL.fights, Math.min(fights / USUAL.leastFights, effort / USUAL.effort));

  /** Plays a few steps, and returns the fraction done. */
  const playOn = (): number => {
    for (const pause = steps + STEPS_AT_A_TIME; steps < pause; steps++) {
      if (!state) {
        if (fractionDone() >= 1) return Infinity;
        memories.fill(null);
        state = open(bout, dice, emit);
        firstStep = steps;
      }
      const outcome = ruleset.outcome(config, state) ?? (steps - firstStep > LIMITS.steps ? CALLED_OFF : null);
      if (outcome) {
        counts[verdictOf(outcome)]++;
        counts.turns += state.turns;
        if (isEndless(outcome)) counts.endless++;
        onlooker?.(state, outcome);
        state = undefined;
        fights++;
        continue;
      }
      const seats = ruleset.waitingOn(config, state);
      // As in play, a seat that is not asked has no choice.
      if (seats.length < tactics.length) choices.length = 0;
      for (let i = 0; i < seats.length; i++) choices[seats[i]] = pick(state, seats[i]);
      ruleset.resolve(config, state, choices, dice, emit);
    }
    return Math.min(1, fractionDone());
  };

  const isDue = sliceTimer();
  for (let done = playOn(); done < Infinity; done = playOn()) if (isDue()) yield done;
  for (const figure of Object.keys(counts) as (keyof Chances)[]) counts[figure] /= fights;
  return { ...counts, fights, margin: marginOf(counts.win, fights) };
}
