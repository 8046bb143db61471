import { isRemaining, isStanding } from '../../../character/character';
import { addCharacter, emptyPools, startingStatuses } from '../../../character/enter';
import type { Seat } from '../../../kernel/fighter';
import { LIMITS } from '../../../kernel/limits';
import { Mistake } from '../../../kernel/mistake';
import type { Battle, Rulebook } from '../rulebook';
import type { Battler, State } from '../types';

export function sharedPool({ stats, kinds }: Rulebook, kind: number, variable: string): Mistake {
  const pool = kinds[kind].stats.findIndex((source) => source.variable === variable);
  const toShare = pool
    ? ` To have a party share it, give their maneuvers supply "${variable}" in place of a cost.`
    : '';
  return new Mistake(
    `Two fighters are bound to ${variable}, and would share one pool. To give "${kinds[kind].id}" a copy, leave out the quotes: ${stats[pool].id} ${variable}.${toShare}`,
  );
}

const NO_COUNTERS: Battler['counters'] = [];
export const NOTHING: Readonly<Record<string, number>> = {};

/** Whether there is room for one more on this side. The reader's reserves take up none. */
export function hasRoom({ fighters }: State, side: number): boolean {
  const counts = side ? isRemaining : isStanding;
  let present = 0;
  for (const fighter of fighters) if (fighter.side === side && counts(fighter)) present++;
  return present < LIMITS.side && fighters.length < LIMITS.battlers;
}

/** A fighter who has yet to be seated, and so has nothing in their pools. One literal, as in `copyState`, for speed. */
export function newBattler(book: Rulebook, kind: number, side: number): Battler {
  return {
    kind,
    number: 1,
    side,
    presence: 'in',
    pools: emptyPools(book),
    highest: emptyPools(book),
    kept: {},
    statuses: startingStatuses(book, kind),
    counters: NO_COUNTERS,
    used: NOTHING,
    cooling: NOTHING,
    windup: null,
    streak: 0,
    lastUsed: '',
    lastTarget: -1,
  };
}

/** Seats one fighter, and returns their seat. They act from the next round that begins. */
export function enter(battle: Battle, kind: number, side: number, presence: Battler['presence'] = 'in'): Seat {
  const { book, state } = battle;
  const fighter = newBattler(book, kind, side);
  fighter.presence = presence;
  for (const other of state.fighters) if (other.kind === kind) fighter.number++;
  for (let pool = 0; fighter.number > 1 && pool < book.pools; pool++) {
    const { variable } = book.kinds[kind].stats[pool];
    if (variable) throw sharedPool(book, kind, variable);
  }
  return addCharacter(battle, fighter);
}
