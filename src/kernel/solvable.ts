import type { Seat } from './fighter';

/** One way that a pair of choices can turn out. */
export interface Branch<State> {
  chance: number;
  /** The state afterwards, but for the damage. */
  state: State;
  target: Seat;
  /** Given this branch, the chance of each amount of damage, from 0 up. */
  damage: readonly number[];
}

/**
 * What a ruleset tells the exact solver. It suits a game of two seats that choose at once on every turn, with no
 * secrets, where Health only falls and losing it all is the only way to lose. A state less its Health and its count of
 * turns is a *situation*; what can happen in one must not depend on the Health.
 */
export interface Solvable<Config = unknown, State = unknown, View = unknown> {
  /** Why a fight in this state is no such game: "a fighter can heal". */
  obstacle(config: Config, state: State): string | undefined;
  /** The most situations that can follow from this state. */
  situations(config: Config, state: State): number;
  /** The same for two states just when they are the same situation. */
  key(config: Config, state: State): string;
  /** The state's own array of Health by seat, which the solver may change. */
  health(state: State): number[];
  /** Everything that `resolve` could do with these choices. It leaves `state` alone. */
  branches(config: Config, state: State, choices: readonly string[]): Branch<State>[];
  /** What a seat's view was made from. */
  recall(view: View): { config: Config; state: State; seat: Seat };
}
