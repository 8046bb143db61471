import { drawWeighted, nextFraction, seededDice, seedStream } from '../kernel/dice';
import type { FightEvent, FightState, Outcome } from '../kernel/fight';
import { LIMITS } from '../kernel/limits';
import { tacticsOf } from '../kernel/match';
import { Mistake } from '../kernel/mistake';
import { verdictOf } from '../kernel/result';
import { uniform, type Tactics } from '../kernel/tactics';
import { sayKeys } from '../kernel/words';
import { checkedWeights, startState, type PreparedFight } from './prepared-fight';
import { isEndless, type OutcomeChances } from './results';
import { sliceTimer, type Work } from './slices';

/**
 * Unless a number of fights is asked for, a costly fight is played less often. Effort is counted in options weighed,
 * and not by the clock, so that a seed gives the same figures on any machine.
 */
const USUAL = { fights: 20_000, leastFights: 100, effort: 4_000_000 };
/** A simulation stops at this much effort and steps, or a quarter of it for a small share. A few fights must fit. */
const WORK_LIMIT = { work: 20_000_000, leastShare: 0.25, fewestFights: 10 };
/** Health that falls by this much in the second half of a fight that is called off would run out in the end. */
const STEADY_FALL = 100;
/** Few enough that slow tactics keep to their slice, and enough that the clock is seldom read. */
const STEPS_AT_A_TIME = 25;
export const Z_95 = 1.96;
const CALLED_OFF: Outcome = { winner: null, reason: 'time' };

export interface SimulationOptions {
  fights?: number;
  seed?: string | number;
  /** With no number of fights, the share of the usual number to play. */
  share?: number;
  onStart?(state: FightState): void;
  onChoice?(state: FightState, seat: number, options: readonly string[], option: string): void;
  onEnd?(state: FightState, outcome: Outcome): void;
  /** The fight that follows this one, if any. Fights in a row count as one, with one `onStart` and one `onEnd`. */
  nextFight?(state: FightState, outcome: Outcome): PreparedFight | undefined;
}

/** The far end of Wilson's interval, which unlike the usual formula is not 0 when every fight is won. */
export function wilsonMargin(share: number, fights: number): number {
  const spread = Z_95 ** 2 / fights;
  const half = Math.sqrt(spread * (share * (1 - share) + spread / 4));
  return (half + spread * Math.abs(0.5 - share)) / (1 + spread);
}

const tooLong = (why: string, fix: string = ''): Mistake =>
  new Mistake(`This fight is too long to simulate: ${why}. Lower Health or raise damage${fix}.`);

/**
 * Plays whole fights by the real rules, with no copies, and no events unless some tactics learn from them. It refuses
 * a fight that is too long.
 */
export function* simulate(
  fight: PreparedFight,
  tactics: readonly Tactics[],
  { fights: wanted, seed = 0, share = 1, onStart, onChoice, onEnd, nextFight }: SimulationOptions,
): Work<OutcomeChances & { margin: number; fights: number }> {
  let { ruleset, config } = fight;
  const dice = seededDice(Int32Array.from(seedStream(seed, 'dice')));
  const tacticsStream = Int32Array.from(seedStream(seed, 'minds'));
  const memories: unknown[] = tactics.map(() => null);
  let game = { ruleset, tactics };
  let state: FightState | undefined;
  const observe = (event: FightEvent): void => {
    // Under rules with roles, seats come and go, and there are none until the fight has started.
    const seats = ruleset.roleOf ? state && ruleset.cast?.(config, state, sayKeys).length : tactics.length;
    for (let seat = 0; seat < (seats ?? 0); seat++) {
      const own = state ? tacticsOf(game, config, state, seat) : tactics[seat];
      memories[seat] = own.observe?.(memories[seat] ?? null, event, seat) ?? null;
    }
  };
  const mayPlay = ruleset.roleOf ? Object.values(ruleset.tactics ?? {}) : tactics;
  const emit = mayPlay.some(({ observe }) => observe) ? observe : undefined;

  let effort = 0;
  const pick = (now: FightState, seat: number, options: readonly string[]): string => {
    effort += options.length;
    if (options.length === 1) return options[0];
    const own = tacticsOf(game, config, now, seat);
    if (own === uniform) return options[(nextFraction(tacticsStream) * options.length) | 0];
    effort += (own.effort ?? 0) * options.length;
    const weights = own.weigh(ruleset.view(config, now, seat), options, memories[seat] ?? null);
    return options[drawWeighted(tacticsStream, checkedWeights(weights, options))];
  };

  const counts = { win: 0, lose: 0, draw: 0, turns: 0, endless: 0 };
  let fights = 0;
  let steps = 0;
  let firstStep = 0;
  let halfway: number[] = [];
  const mostWork = wanted ? Infinity : WORK_LIMIT.work * Math.max(share, WORK_LIMIT.leastShare);

  const begin = (next: PreparedFight): FightState => {
    ({ ruleset, config } = next);
    if (ruleset !== game.ruleset) game = { ruleset, tactics };
    memories.fill(null);
    firstStep = steps;
    state = undefined;
    return startState(next, dice, emit);
  };

  const fractionDone = (): number =>
    wanted
      ? fights / wanted
      : Math.max(
          fights / USUAL.fights / share,
          Math.min(fights / USUAL.leastFights, effort / USUAL.effort) / share,
          Math.min(fights / WORK_LIMIT.fewestFights, (effort + steps) / mostWork),
        );

  /** A fight that is stuck in a cycle is a draw. One that is only slow would have a winner, so a draw would mislead. */
  const callOff = (now: FightState): Outcome | null => {
    const taken = steps - firstStep;
    if (taken === LIMITS.steps / 2) halfway = [...(ruleset.tally(now).health ?? [])];
    if (taken <= LIMITS.steps) return null;
    if (ruleset.tally(now).health?.some((health, seat) => halfway[seat] - health >= STEADY_FALL))
      throw tooLong(`it is still going after ${LIMITS.steps.toLocaleString('en')} steps`);
    return CALLED_OFF;
  };

  /** Refuses as soon as the fights so far show that the fewest will not fit. The last fight may overrun. */
  const checkWork = (): void => {
    if (effort + steps > mostWork * Math.min(2, (fights + 1) / WORK_LIMIT.fewestFights))
      throw tooLong('there are too many choices to weigh', ', or have the command play a few with --fights 10');
  };

  /** Plays a few steps, and returns the fraction done. */
  const playSomeSteps = (): number => {
    for (const pause = steps + STEPS_AT_A_TIME; steps < pause; steps++) {
      if (!state) {
        if (fractionDone() >= 1) return Infinity;
        state = begin(fight);
        onStart?.(state);
      }
      const outcome = ruleset.outcome(config, state) ?? callOff(state);
      if (outcome) {
        counts.turns += state.turns;
        const next: PreparedFight | undefined = nextFight?.(state, outcome);
        if (next) {
          state = begin(next);
          continue;
        }
        counts[verdictOf(outcome)]++;
        if (isEndless(outcome)) counts.endless++;
        onEnd?.(state, outcome);
        state = undefined;
        fights++;
        continue;
      }
      const seats = ruleset.waitingOn(config, state);
      // As in play, a seat that is not asked has no choice.
      const choices = new Array<string>(seats.length && seats[seats.length - 1] + 1);
      for (let i = 0; i < seats.length; i++) {
        const options = ruleset.options(config, state, seats[i]);
        choices[seats[i]] = pick(state, seats[i], options);
        onChoice?.(state, seats[i], options, choices[seats[i]]);
      }
      ruleset.resolve(config, state, choices, dice, emit);
    }
    checkWork();
    return Math.min(1, fractionDone());
  };

  const isDue = sliceTimer();
  for (let done = playSomeSteps(); done < Infinity; done = playSomeSteps()) if (isDue()) yield done;
  for (const figure of Object.keys(counts) as (keyof OutcomeChances)[]) counts[figure] /= fights;
  return { ...counts, fights, margin: wilsonMargin(counts.win, fights) };
}
