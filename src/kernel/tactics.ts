import type { Seat } from './fighter';
import type { Json } from './json';
import type { FightEvent } from './fight';

/** How the computer plays. It gets a view and its options, never the state or the dice. */
export interface Tactics<View = unknown, Event extends FightEvent = FightEvent, Memory = Json> {
  /** A weight of 0 or more for each option, in order. `memory` is null until `observe` has returned one. */
  weigh(view: View, options: readonly string[], memory: Memory | null): ArrayLike<number>;
  /** For slow tactics: about how many steps of the rules it takes to weigh one option. Odds then try fewer fights. */
  effort?: number;
  /** Makes these tactics learn. It sees each event, all of which are public, and returns what to remember. */
  observe?(memory: Memory | null, event: Event, seat: Seat): Memory | null;
  /**
   * Long thought, in short slices that each yield the fraction done, so that a page can stay responsive.
   * `weigh` must give the same answer whether or not this has been run. A Mistake thrown by the call itself,
   * before the first slice, tells the author that these tactics cannot play this fight.
   */
  prepare?(view: View): Iterator<number>;
}

/** Tactics of any rules, whatever they remember. */
export type AnyTactics = Tactics<unknown, FightEvent, unknown>;

export const uniform: Tactics = { weigh: (_view, options) => options.map(() => 1) };

/** Weights for options of these values. Those within about `temperature` of the best get a fair share. */
export function softmax(values: number[], temperature: number): number[] {
  const best = values.reduce((most, value) => Math.max(most, value));
  return values.map((value) => (value === best ? 1 : Math.exp((value - best) / temperature)));
}
