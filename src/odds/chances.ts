import type { Outcome } from '../kernel/fight';

/** Seen from the first fighter. The chances are fractions that total 1. */
export interface Chances {
  win: number;
  lose: number;
  draw: number;
  /** The mean number of attacks or rounds. */
  turns: number;
  /** The part of `draw` in which the fight could never have been won: a stalemate, or a fight that is called off. */
  endless: number;
}

export function isEndless(outcome: Outcome | null): boolean {
  return outcome?.reason === 'stalemate' || outcome?.reason === 'time';
}
