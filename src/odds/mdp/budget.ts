/** How far a walk may go before it gives way to a simulation. */
export interface Budget {
  /** States in which someone must choose. */
  states: number;
  /** Steps of the rules, with the thought of slow tactics counted in. It is not timed, so every machine agrees. */
  effort: number;
}

export const FULL_BUDGET: Budget = { states: 500_000, effort: 40_000_000 };
/** For a table of many fights, or a page that is waiting: a few seconds at most. */
export const QUICK_BUDGET: Budget = { states: 30_000, effort: 1_000_000 };

/** These bound the memory. Between one choice and the next lie a few states with none. */
export const STATES_TO_A_CHOICE = 5;
/** How many states may wait to be looked into at once, as a share of the reach. A fight's widest point is far less. */
export const WIDEST_SHARE = 0.5;
export const MOST_LINKS = 30_000_000;

/** Ends a walk. Its message is a clause: "it has more than 500,000 states". */
export class OverBudget extends Error {}

export const tooManyStates = ({ states }: Budget): OverBudget =>
  new OverBudget(`it has more than ${states.toLocaleString('en')} states`);

export const tooManyWays = (): OverBudget => new OverBudget('there are too many ways for it to go');
