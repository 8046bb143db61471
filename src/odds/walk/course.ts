import type { Cost } from './ledger';

/** How a battle goes, beyond who wins it. */
export interface Course {
  /** The mean number of the reader's choices. */
  clicks: number;
  costs: Cost[];
  /** For each of the fights in a row, the chance of winning it and all before it. */
  through: number[];
  /** Best play only: by maneuver that is ever on offer, how often it is picked in a fight, on average. */
  picks?: Record<string, number>;
  /** Exact only: in how many states someone must choose. */
  states?: number;
}
