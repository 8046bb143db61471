/** How large an exact solution may grow before it gives way to a simulation. */
export interface Budget {
  /** States in which someone must choose. */
  states: number;
  /** Steps of the rules, with slow tactics and recalled steps counted in. It is not timed, so every machine agrees. */
  effort: number;
  /** So many links are kept before the states are known to be within the limit. */
  linksOnTrust: number;
}

export const FULL_BUDGET: Budget = { states: 500_000, effort: 40_000_000, linksOnTrust: 3_000_000 };
/** For a table of many fights, or a page that is waiting: a few seconds at most. */
export const QUICK_BUDGET: Budget = { ...FULL_BUDGET, states: 30_000, effort: 1_000_000 };

/** Ends an exact solution. Its message is a clause: "it has more than 500,000 states". */
export class OverBudget extends Error {}

export const tooManyStates = ({ states }: Budget): OverBudget =>
  new OverBudget(`it has more than ${states.toLocaleString('en')} states`);

export const tooManyWays = (): OverBudget => new OverBudget('there are too many ways for it to go');
