/** Finds presses that may pay without end. A second run goes round each, to see whether it does. */
import { isRecord } from '../../../kernel/json';
import type { Loop } from '../run-record';

const LONGEST = 8;
const MOST_IN_A_RUN = 12;
/** A gift that runs out after a few visits is no loop. */
export const ROUNDS = 25;

export interface Purse {
  passage: string;
  label: string;
  /** Just before the press. */
  money?: number;
}

/** The same wherever in its round a loop was entered. */
export const signatureOf = ({ presses }: Pick<Loop, 'presses'>): string =>
  JSON.stringify(presses.map(({ passage, label }) => [passage, label]).sort());

export class LoopFinder {
  /** The latest presses since a fight. */
  private trail: Purse[] = [];
  private readonly found = new Set<string>();

  constructor(private readonly loops: Loop[]) {}

  forget(): void {
    this.trail = [];
  }

  pressed(press: Purse): void {
    this.trail = [...this.trail.slice(1 - LONGEST), press];
  }

  /** Notes the shortest way back to here that has paid. */
  arrived(passage: string, money: number | undefined, after: number): void {
    for (let start = this.trail.length - 1; money !== undefined && start >= 0; start--) {
      const first = this.trail[start];
      if (first.passage !== passage || !(money > (first.money ?? Infinity))) continue;
      const presses = this.trail.slice(start).map((press) => ({ passage: press.passage, label: press.label }));
      const signature = signatureOf({ presses });
      if (this.found.has(signature) || this.found.size >= MOST_IN_A_RUN) continue;
      this.found.add(signature);
      this.loops.push({ after, presses });
      // One press that pays may be only the selling half of a round.
      if (presses.length > 1) return;
    }
  }
}

/** By path, each number in the variables, and the size of each list. */
export function amountsIn(value: unknown, path: string = '', depth: number = 4): [string, number][] {
  if (typeof value === 'number') return [[path, value]];
  if (Array.isArray(value)) return [[path, value.length]];
  if (!isRecord(value) || !depth) return [];
  return Object.entries(value).flatMap(([key, part]) => amountsIn(part, `${path}.${key}`, depth - 1));
}

/** Whether something, such as Health or a stock of apples, went down in every round. */
export function hasCost(rounds: Map<string, number>[]): boolean {
  const falls = (path: string): boolean =>
    rounds.slice(1).every((round, before) => Number(round.get(path)) < Number(rounds[before].get(path)));
  return [...rounds[0].keys()].some(falls);
}
