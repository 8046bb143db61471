/** The one place where a pool changes, and so where a fighter falls and a side loses. */
import type { Seat } from '../../../kernel/fighter';
import type { Cause } from '../events';
import type { Battle } from '../rulebook';
import { HEALTH, isStanding, maximumIn, statusNamed } from '../stats';
import type { Battler, State } from '../types';

/** A side with nobody standing has lost, unless the same blow leaves nobody on the other. Those who wait to step in count. */
export function decide(state: State, reason: string = 'knockout'): void {
  if (state.ending?.settled) return;
  let sides = 0;
  for (const { side, pools, presence } of state.fighters)
    if (pools[HEALTH] > 0 && presence !== 'gone') sides |= 1 << side;
  if (state.ending ? !sides : sides !== 3) state.ending = { side: sides ? sides - 1 : null, reason, settled: false };
}

export function loseStatuses(
  { state, emit }: Battle,
  seat: Seat,
  ends: (id: string) => boolean,
  actor: Seat = seat,
): void {
  const fighter = state.fighters[seat];
  const lost = fighter.statuses.filter(({ id, listed }) => !listed && ends(id));
  if (!lost.length) return;
  fighter.statuses = fighter.statuses.filter((borne) => !lost.includes(borne));
  for (const { id } of lost) emit?.({ type: 'loses', actor, target: seat, status: id });
}

/** The fallen keep only their gear and what they came with. */
function fall({ book, state }: Battle, fighter: Battler): void {
  const { has } = book.kinds[fighter.kind];
  if (fighter.statuses.length) {
    fighter.statuses = fighter.statuses.filter(
      ({ id, turns, listed }) => listed || statusNamed(book, id).gear || (!turns && has.includes(id)),
    );
  }
  fighter.windup = null;
  fighter.streak = 0;
  decide(state);
}

/** Sets a pool, and the story variable that it is. It tells nothing more. */
export function setPool({ book, state, emit }: Battle, seat: Seat, pool: number, value: number): void {
  const fighter = state.fighters[seat];
  fighter.pools[pool] = value;
  const variable = emit && book.kinds[fighter.kind].stats[pool].variable;
  if (variable) emit({ type: 'write', sets: { variable, value } });
}

/** What follows from Health lost. `actor` is who is to blame. */
export function afterHurt(battle: Battle, seat: Seat, actor: Seat, maneuver?: string): void {
  const fighter = battle.state.fighters[seat];
  if (fighter.pools[HEALTH] <= 0) {
    battle.emit?.({ type: 'falls', actor, target: seat, ...(maneuver && { maneuver }) });
    fall(battle, fighter);
  } else if (fighter.statuses.length) loseStatuses(battle, seat, (id) => statusNamed(battle.book, id).until === 'hurt');
}

/** Moves a pool by `amount`, within 0 and its maximum, and tells why. */
export function changePool(battle: Battle, seat: Seat, pool: number, amount: number, cause: Cause): void {
  const { book, state, emit } = battle;
  const fighter = state.fighters[seat];
  const before = fighter.pools[pool];
  const maximum = amount > 0 || emit ? maximumIn(book, state, fighter, pool) : 0;
  const value = amount > 0 ? Math.max(before, Math.min(maximum, before + amount)) : Math.max(0, before + amount);
  if (value !== before) setPool(battle, seat, pool, value);
  emit?.({ type: 'pool', target: seat, pool: book.stats[pool].id, change: value - before, value, maximum, cause });
  if (pool !== HEALTH || value >= before) return;
  if ('actor' in cause) afterHurt(battle, seat, cause.actor, cause.maneuver);
  else afterHurt(battle, seat, seat);
}

/** The first foe who is standing, as someone for a line to be about. */
export function anyFoeOf({ fighters }: State, seat: Seat): Seat {
  const isFoe = ({ side }: Battler): boolean => side !== fighters[seat].side;
  const standing = fighters.findIndex((fighter) => isFoe(fighter) && isStanding(fighter));
  return standing < 0 ? Math.max(0, fighters.findIndex(isFoe)) : standing;
}
