import { drawWeighted, nextFraction, seedStream, type Dice } from '../../kernel/dice';
import { verdictOf } from '../../kernel/result';
import type { FightState } from '../../kernel/fight';
import { open } from '../openings';
import type { Leg } from './legs';
import { choicesOf, freeOptions, isReaders, sharesOf, trustedTactics } from './moves';
import { StateTable } from './state-table';

/** A fight that goes this long with no choice is going round in circles. */
const MOST_STEPS_BETWEEN_CHOICES = 400;

/** A state in which someone must choose. */
export interface Spot {
  leg: Leg;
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
    private readonly first: Leg,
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
    return this.nextSpot(this.first, open(this.first.arrival, this.dice));
  }

  /** It uses up the spot's state. Nothing follows the end of the last fight. */
  goOn({ leg, state }: Spot): Spot | undefined {
    const [seat] = leg.ruleset.waitingOn(leg.config, state);
    leg.ruleset.resolve(leg.config, state, choicesOf(seat, this.optionFor(leg, state, seat)), this.dice);
    return this.nextSpot(leg, state);
  }

  private optionFor(leg: Leg, state: FightState, seat: number): string {
    const options = freeOptions(leg, state, seat);
    const isFree = options.length < 2 || (this.best && isReaders(leg, state, seat));
    const tactics = !isFree && trustedTactics(leg, state, seat);
    if (tactics && tactics.effort) this.hasStrayed = true;
    if (!tactics || tactics.effort) return options[this.below(options.length)];
    return options[drawWeighted(this.stream, sharesOf(leg, state, seat, tactics, options).map(Math.sign))];
  }

  private nextSpot(leg: Leg, state: FightState): Spot | undefined {
    const { ruleset, config } = leg;
    for (let step = 0; step < MOST_STEPS_BETWEEN_CHOICES; step++) {
      const outcome = ruleset.outcome(config, state);
      if (outcome) {
        const next = verdictOf(outcome) === 'win' && leg.after(state);
        return next ? this.nextSpot(next, open(next.arrival, this.dice)) : undefined;
      }
      if (ruleset.waitingOn(config, state).length) return { leg, state };
      ruleset.resolve(config, state, [], this.dice);
    }
    return undefined;
  }
}
