import type { Side } from './types';

/** What a side starts each round with. */
export const ROUND_START = {
  hand: 0,
  claim: 0,
  active: false,
  fresh: false,
  blind: false,
  unbeatable: false,
  yielded: null,
  changed: null,
  nextBonus: 0,
  nextBestOf: 0,
} satisfies Partial<Side>;

/** The technique that a side is seen to have in force this round. */
export function inForce(side: Side): string | null {
  return side.active && side.done ? side.technique : null;
}

export function changePoolDie(side: Side, place: number, face: number): void {
  side.changed = [side.pool[place], face];
  side.pool[place] = face;
}
