/** Finds out that a fight is too big in a small part of the time that building its MDP would take to. */
import { drawWeighted, nextFraction, seedStream, type Dice } from '../../kernel/dice';
import type { FightState } from '../../kernel/fight';
import { optionChances, startState } from '../prepared-fight';
import { sliceTimer, type Work } from '../slices';
import { tooManyStates, type Budget } from './budget';
import {
  choicesOf,
  freeOptions,
  isReaders,
  trustedTactics,
  type SequenceFight,
  type SequenceState,
} from './fight-sequence';
import { StateTable } from './state-table';

const SAMPLE_SIZES = [250, 500, 1000, 2000, 4000];
/** A walk of this many choices, or of this many steps with no choice, is taken to be in a cycle. */
const LONGEST_WALK = 400;
/** A walk's first steps often retrace the path that led to its start, so they are not counted. */
const BURN_IN = 6;
const MOST_RESTART_POINTS = 4096;
/** One walk in this many begins at the start of the fight. */
const WALKS_PER_FRESH_START = 10;
/** An estimate must pass the budget by this factor to be acted on. */
const SAFETY_FACTOR = 1.25;
/** The search leaves a state once this many tries in a row have led to nothing new. The MDP takes dozens from each. */
const MOST_MISSES = { usual: 2, nearTheBudget: 3 };
const NEAR_SHARE = 0.2;

const copyOf = ({ fight, state }: SequenceState): SequenceState => ({ fight, state: fight.explorable.copy(state) });

/** Goes from one choice to the next, with every result as likely as any other, so that rare states are seen too. */
class RandomWalk {
  /** It does not run slow tactics, and so may reach states that they never would. */
  hasSkippedTactics = false;
  readonly seen = new StateTable();
  private readonly stream = Int32Array.from(seedStream(0, 'scout'));
  private readonly dice: Dice = {
    pick: (chances) => drawWeighted(this.stream, chances.map(Math.sign)),
    roll: (count, sides) => count + this.below(count * (sides - 1) + 1),
  };

  constructor(private readonly best: boolean) {}

  below(count: number): number {
    return (nextFraction(this.stream) * count) | 0;
  }

  start(fight: SequenceFight): SequenceState | undefined {
    return this.nextChoice(fight, startState(fight.entry, this.dice));
  }

  /** It changes `state`. Nothing follows the end of the last fight. */
  step({ fight, state }: SequenceState): SequenceState | undefined {
    const [seat] = fight.ruleset.waitingOn(fight.config, state);
    fight.ruleset.resolve(fight.config, state, choicesOf(seat, this.optionFor(fight, state, seat)), this.dice);
    return this.nextChoice(fight, state);
  }

  private optionFor(fight: SequenceFight, state: FightState, seat: number): string {
    const options = freeOptions(fight, state, seat);
    const isFree = options.length < 2 || (this.best && isReaders(fight, state, seat));
    const tactics = isFree ? undefined : trustedTactics(fight, state, seat);
    if (tactics?.effort) this.hasSkippedTactics = true;
    if (!tactics || tactics.effort) return options[this.below(options.length)];
    return options[drawWeighted(this.stream, optionChances(fight, state, seat, tactics, options).map(Math.sign))];
  }

  private nextChoice(fight: SequenceFight, state: FightState): SequenceState | undefined {
    const { ruleset, config } = fight;
    for (let step = 0; step < LONGEST_WALK; step++) {
      const outcome = ruleset.outcome(config, state);
      if (outcome) {
        const next = fight.next(state, outcome);
        return next && this.start(next);
      }
      if (ruleset.waitingOn(config, state).length) return { fight, state };
      ruleset.resolve(config, state, [], this.dice);
    }
    return undefined;
  }
}

/**
 * Estimates by capture and recapture: from how many states of a new sample were seen before. Likely states are seen
 * more often than others, so it errs on the low side. It returns states from which a search may go on.
 */
function* checkByRecapture(walk: RandomWalk, first: SequenceFight, budget: Budget): Work<SequenceState[]> {
  const { seen } = walk;
  const restartPoints: SequenceState[] = [];
  let captured = 0;
  let recaptured = 0;

  const walkOnce = (): void => {
    const from = walk.below(WALKS_PER_FRESH_START) ? restartPoints[walk.below(restartPoints.length)] : undefined;
    const sizeBefore = seen.size;
    let at = from ? walk.step(copyOf(from)) : walk.start(first);
    for (let step = 0; at && step < LONGEST_WALK; step++, at = walk.step(at)) {
      const { size } = seen;
      const id = seen.idOf(at.fight, at.state);
      if (id === size && id < MOST_RESTART_POINTS) restartPoints.push(copyOf(at));
      if (step < BURN_IN) continue;
      if (id < sizeBefore || id === size) captured++;
      // What follows a known state is mostly known too, and would be counted over and over.
      if (id < sizeBefore) return void recaptured++;
    }
  };

  const isDue = sliceTimer();
  for (const sampleSize of SAMPLE_SIZES) {
    const sizeBefore = seen.size;
    captured = recaptured = 0;
    for (let walks = 0; captured < sampleSize && walks < sampleSize; walks++) {
      walkOnce();
      if (isDue()) yield 0;
    }
    const estimate = (((sizeBefore + seen.size) / 2) * captured) / (recaptured + 1);
    if (estimate > budget.states * SAFETY_FACTOR) throw tooManyStates(budget);
    // It stops once the estimate is so low that counting will soon be over, or can get no better.
    if (estimate < sampleSize * 2 || sampleSize * 40 > budget.states) break;
  }
  return restartPoints;
}

/** Returns how many states with a choice it found, as a hint of how many there are. It throws OverBudget. */
export function* estimateStateCount(first: SequenceFight, best: boolean, budget: Budget): Work<number> {
  const walk = new RandomWalk(best);
  const path = (yield* checkByRecapture(walk, first, budget)).map((at) => ({ at, misses: 0 }));
  const isDue = sliceTimer();
  // Going depth first, for as long as there are new states, reaches the long, unlikely fights that the samples miss.
  while (path.length && !walk.hasSkippedTactics) {
    const last = path[path.length - 1];
    const { size } = walk.seen;
    const mostMisses = size > budget.states * NEAR_SHARE ? MOST_MISSES.nearTheBudget : MOST_MISSES.usual;
    const at = walk.step(copyOf(last.at));
    if (at && walk.seen.idOf(at.fight, at.state) === size) {
      if (size >= budget.states) throw tooManyStates(budget);
      last.misses = 0;
      path.push({ at, misses: 0 });
    } else if (++last.misses >= mostMisses) path.pop();
    if (isDue()) yield 0;
  }
  return Math.max(1, walk.seen.size);
}
