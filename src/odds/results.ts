import type { Holding } from '../kernel/explorable';
import type { Outcome } from '../kernel/fight';
import { cached } from '../kernel/memo';

/** Seen from the first fighter. The chances are fractions that total 1. */
export interface OutcomeChances {
  win: number;
  lose: number;
  draw: number;
  /** The mean number of attacks or rounds. */
  turns: number;
  /** The part of `draw` in which the fight could never have been won: a stalemate, or a fight that is called off. */
  endless: number;
}

/** Rounding can make a certainty slightly more than 1. */
export const atMostOne = (chance: number): number => Math.min(1, chance);

export function isEndless(outcome: Outcome | null): boolean {
  return outcome?.reason === 'stalemate' || outcome?.reason === 'time';
}

/** Asks for just one of the two. Where a fight cannot be solved, `solve` throws OverBudget with the reason. */
export type Method = 'solve' | 'simulate';

export const ASKED_FOR = 'a simulation was asked for';

export interface Odds extends OutcomeChances {
  exact: boolean;
  /** Exact only: by seat, the chance of winning with each amount of Health left. */
  left?: number[][];
  /** Estimates only: 19 times in 20, the true `win` lies within this of the estimate. */
  margin?: number;
  /** Estimates only: how many fights were played. */
  fights?: number;
  /** Estimates only: why, as a clause: "a fighter can heal". */
  reason?: string;
}

/** One thing that the reader's side has. */
export interface Cost extends Omit<Holding, 'amount'> {
  /** The mean as the fight begins. */
  start: number;
  /** The mean that a win takes. It is below 0 if more is gained than lost. */
  spent: number;
  /** By amount, the chance that a win leaves that much. They total 1. */
  left: [amount: number, chance: number][];
}

/** How a battle goes, beyond who wins it. */
export interface PlayStatistics {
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

/** Adds up what the reader's side starts with, and what it has left when it wins. */
export class CostTally {
  private readonly lines = new Map<string, { holding: Holding; start: number; left: Map<number, number> }>();
  private startWeight = 0;

  addStart(holdings: Holding[], weight: number): void {
    this.startWeight += weight;
    for (const holding of holdings) {
      const line = cached(this.lines, holding.name, () => ({ holding, start: 0, left: new Map() }));
      line.start += holding.amount * weight;
    }
  }

  /** Those who were summoned on the way are left out. */
  addWin(holdings: Holding[], weight: number): void {
    for (const { name, amount } of holdings) {
      const left = this.lines.get(name)?.left;
      left?.set(amount, (left.get(amount) ?? 0) + weight);
    }
  }

  /** None if the fight is never won. */
  costs(): Cost[] {
    return [...this.lines.values()].flatMap(({ holding: { name, kind }, start: sum, left: weights }) => {
      const total = [...weights.values()].reduce((all, weight) => all + weight, 0);
      const left = [...weights].map(([amount, weight]): [number, number] => [amount, weight / total]);
      const start = sum / this.startWeight;
      const spent = left.reduce((mean, [amount, chance]) => mean - amount * chance, start);
      return total && (start || spent) ? { name, kind, start, spent, left: left.sort(([a], [b]) => a - b) } : [];
    });
  }
}
