/** Finds out that a fight is too big in a small part of the time that a walk would take to. */
import { drawWeighted, nextFraction, seedStream, type Dice } from '../../kernel/dice';
import type { FightState } from '../../kernel/fight';
import { verdictOf } from '../../kernel/result';
import { startState } from '../prepared-fight';
import { sliceTimer, type Work } from '../slices';
import { tooManyStates, type Budget } from './budget';
import { choicesOf, freeOptions, isReaders, sharesOf, trustedTactics, type SequenceFight } from './fight-sequence';
import { StateTable } from './state-table';

const SAMPLES = [250, 500, 1000, 2000, 4000];
/** A dive that has gone on for this long is going round in circles. */
const LONGEST_DIVE = 400;
/** A dive's first steps often retrace the path that led to its start, so they are not counted. */
const STEPS_TO_STRAY = 6;
const FOOTHOLDS = 4096;
const DIVES_TO_A_FRESH_START = 10;
/** A guess must pass the reach by this much to be believed. */
const DOUBT = 1.25;
/** A spot is left once this many tries in a row have led to nothing new. A walk takes dozens of steps from each. */
const PATIENCE = { usual: 2, nearTheReach: 3 };
const NEAR_SHARE = 0.2;

/**
 * Counts as one counts fish: by how many of a new catch were caught before. Likely states are caught more often than
 * others, so the guess errs on the low side. It takes a moment, and is enough to refuse a huge fight.
 */
function* refuseByGuess(wanderer: Wanderer, reach: Budget): Work<Spot[]> {
  const footholds: Spot[] = [];
  let met = 0;
  let again = 0;

  const dive = (): void => {
    const foothold = wanderer.below(DIVES_TO_A_FRESH_START) ? footholds[wanderer.below(footholds.length)] : undefined;
    const knownBefore = wanderer.known;
    let spot = foothold ? wanderer.goOn(copyOf(foothold)) : wanderer.begin();
    for (let step = 0; spot && step < LONGEST_DIVE; step++, spot = wanderer.goOn(spot)) {
      const { known } = wanderer;
      const id = wanderer.numberOf(spot);
      if (id === known && id < FOOTHOLDS) footholds.push(copyOf(spot));
      if (step < STEPS_TO_STRAY) continue;
      if (id < knownBefore || id === known) met++;
      // What follows a known state is mostly known too, and would be counted over and over.
      if (id < knownBefore) return void again++;
    }
  };

  const isDue = sliceTimer();
  for (const sample of SAMPLES) {
    const { known } = wanderer;
    met = again = 0;
    for (let dives = 0; met < sample && dives < sample; dives++) {
      dive();
      if (isDue()) yield 0;
    }
    const guess = (((known + wanderer.known) / 2) * met) / (again + 1);
    if (guess > reach.states * DOUBT) throw tooManyStates(reach);
    // It stops once the guess is so low that counting will soon be over, or can get no better.
    if (guess < sample * 2 || sample * 40 > reach.states) break;
  }
  return footholds;
}

/** Goes depth first for as long as it finds new states, which reaches the long, unlikely fights that dives miss. */
function* refuseByCount(wanderer: Wanderer, from: Spot[], reach: Budget): Work<void> {
  const path = from.map((spot) => ({ spot, misses: 0 }));
  const isDue = sliceTimer();
  while (path.length && !wanderer.hasStrayed) {
    const last = path[path.length - 1];
    const { known } = wanderer;
    const patience = known > reach.states * NEAR_SHARE ? PATIENCE.nearTheReach : PATIENCE.usual;
    const spot = wanderer.goOn(copyOf(last.spot));
    if (spot && wanderer.numberOf(spot) === known) {
      if (known >= reach.states) throw tooManyStates(reach);
      last.misses = 0;
      path.push({ spot, misses: 0 });
    } else if (++last.misses >= patience) path.pop();
    if (isDue()) yield 0;
  }
}

/** Returns how many states it found, as a hint of how many there are. It throws OutOfReach. */
export function* estimateStateCount(first: SequenceFight, best: boolean, reach: Budget): Work<number> {
  const wanderer = new Wanderer(first, best);
  yield* refuseByCount(wanderer, yield* refuseByGuess(wanderer, reach), reach);
  return Math.max(1, wanderer.known);
}

/** A fight that goes this long with no choice is going round in circles. */
const MOST_STEPS_BETWEEN_CHOICES = 400;

/** A state in which someone must choose. */
export interface Spot {
  leg: SequenceFight;
  state: FightState;
}

export const copyOf = ({ leg, state }: Spot): Spot => ({ leg, state: leg.explorable.copy(state) });

/** Plays at random, with every result as likely as any other, so that rare states are seen too. */
export class Wanderer {
  /** It does not wait for slow tactics to think, and may then reach states that they never would. */
  hasStrayed = false;
  private readonly table = new StateTable();
  private readonly stream = Int32Array.from(seedStream(0, 'scout'));
  private readonly dice: Dice = {
    pick: (chances) => drawWeighted(this.stream, chances.map(Math.sign)),
    roll: (count, sides) => count + this.below(count * (sides - 1) + 1),
  };

  constructor(
    private readonly first: SequenceFight,
    private readonly best: boolean,
  ) {}

  /** How many spots have been numbered. */
  get known(): number {
    return this.table.size;
  }

  below(count: number): number {
    return (nextFraction(this.stream) * count) | 0;
  }

  /** A spot that is new gets the next number. */
  numberOf({ leg, state }: Spot): number {
    this.table.add(leg.variant);
    leg.explorable.writeKey(leg.config, state, this.table);
    return this.table.find();
  }

  begin(): Spot | undefined {
    return this.nextSpot(this.first, startState(this.first.arrival, this.dice));
  }

  /** It uses up the spot's state. Nothing follows the end of the last fight. */
  goOn({ leg, state }: Spot): Spot | undefined {
    const [seat] = leg.ruleset.waitingOn(leg.config, state);
    leg.ruleset.resolve(leg.config, state, choicesOf(seat, this.optionFor(leg, state, seat)), this.dice);
    return this.nextSpot(leg, state);
  }

  private optionFor(leg: SequenceFight, state: FightState, seat: number): string {
    const options = freeOptions(leg, state, seat);
    const isFree = options.length < 2 || (this.best && isReaders(leg, state, seat));
    const tactics = !isFree && trustedTactics(leg, state, seat);
    if (tactics && tactics.effort) this.hasStrayed = true;
    if (!tactics || tactics.effort) return options[this.below(options.length)];
    return options[drawWeighted(this.stream, sharesOf(leg, state, seat, tactics, options).map(Math.sign))];
  }

  private nextSpot(leg: SequenceFight, state: FightState): Spot | undefined {
    const { ruleset, config } = leg;
    for (let step = 0; step < MOST_STEPS_BETWEEN_CHOICES; step++) {
      const outcome = ruleset.outcome(config, state);
      if (outcome) {
        const next = verdictOf(outcome) === 'win' && leg.after(state);
        return next ? this.nextSpot(next, startState(next.arrival, this.dice)) : undefined;
      }
      if (ruleset.waitingOn(config, state).length) return { leg, state };
      ruleset.resolve(config, state, [], this.dice);
    }
    return undefined;
  }
}
