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

/** Each of its two searches runs once, however often it is called, and throws OverBudget. */
export class Scout {
  /** How many states have a choice, on the low side; or 0 until it has looked. */
  estimate = 0;
  private readonly walk: RandomWalk;
  /** States from which a search may go on. */
  private readonly restartPoints: SequenceState[] = [];
  private captured = 0;
  private recaptured = 0;

  constructor(
    private readonly first: SequenceFight,
    best: boolean,
    private readonly budget: Budget,
  ) {
    this.walk = new RandomWalk(best);
  }

  private walkOnce(): void {
    const { walk, restartPoints } = this;
    const { seen } = walk;
    const from = walk.below(WALKS_PER_FRESH_START) ? restartPoints[walk.below(restartPoints.length)] : undefined;
    const sizeBefore = seen.size;
    let at = from ? walk.step(copyOf(from)) : walk.start(this.first);
    for (let step = 0; at && step < LONGEST_WALK; step++, at = walk.step(at)) {
      const { size } = seen;
      const id = seen.idOf(at.fight, at.state);
      if (id === size && id < MOST_RESTART_POINTS) restartPoints.push(copyOf(at));
      if (step < BURN_IN) continue;
      if (id < sizeBefore || id === size) this.captured++;
      // What follows a known state is mostly known too, and would be counted over and over.
      if (id < sizeBefore) return void this.recaptured++;
    }
  }

  /**
   * Estimates by capture and recapture: from how many states of a new sample were seen before. Likely states are seen
   * more often than others, so it errs on the low side.
   */
  *sample(): Work<void> {
    if (this.estimate) return;
    const { budget } = this;
    const { seen } = this.walk;
    const isDue = sliceTimer();
    for (const sampleSize of SAMPLE_SIZES) {
      const sizeBefore = seen.size;
      this.captured = this.recaptured = 0;
      for (let walks = 0; this.captured < sampleSize && walks < sampleSize; walks++) {
        this.walkOnce();
        if (isDue()) yield 0;
      }
      const estimate = (((sizeBefore + seen.size) / 2) * this.captured) / (this.recaptured + 1);
      if (estimate > budget.states * SAFETY_FACTOR) throw tooManyStates(budget);
      this.estimate = Math.max(1, seen.size, estimate);
      // It stops once the estimate is so low that the fight will soon be solved, or can get no better.
      if (estimate < sampleSize * 2 || sampleSize * 40 > budget.states) break;
    }
  }

  /** Goes depth first, for as long as there are new states, and so reaches the long, unlikely fights that samples miss. */
  *count(): Work<void> {
    yield* this.sample();
    const { walk, budget } = this;
    const path = this.restartPoints.splice(0).map((at) => ({ at, misses: 0 }));
    const isDue = sliceTimer();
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
    this.estimate = Math.max(this.estimate, walk.seen.size);
  }
}
