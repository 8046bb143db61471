/** The one place where a pool or a status changes, and so where a character falls. */
import type { Seat } from '../kernel/fighter';
import { amountIn, HEALTH, type ActiveStatus } from './character';
import type { Cause } from './events';
import type { Scene } from './rules';
import { scopeIn } from './scope';
import { isImmuneTo, maximumIn, statusNamed } from './stats';

export function loseStatuses(
  { state, emit }: Scene,
  seat: Seat,
  ends: (id: string) => boolean,
  actor: Seat = seat,
): void {
  const fighter = state.fighters[seat];
  const lost = fighter.statuses.filter(({ id, listed }) => !listed && ends(id));
  if (!lost.length) return;
  fighter.statuses = fighter.statuses.filter((active) => !lost.includes(active));
  for (const { id } of lost) emit?.({ type: 'loses', actor, target: seat, status: id });
}

export function gainStatus(scene: Scene, actor: Seat, target: Seat, id: string, count: number = 1): void {
  const { book, state, emit } = scene;
  if (isImmuneTo(scopeIn(scene, actor, target), id)) return emit?.({ type: 'immune', actor, target, status: id });
  const fighter = state.fighters[target];
  const status = statusNamed(book, id);
  const held = fighter.statuses.find((active) => active.id === id);
  // The end of the turn in which it is gained does not count against it.
  const turns = status.turns && status.turns + (scene.isActing?.(target) ? 1 : 0);
  const stacks = Math.min(status.stacks, (held?.stacks ?? 0) + count);
  const gained: ActiveStatus = { id, turns: held ? held.turns && turns && Math.max(held.turns, turns) : turns, stacks };
  if (held?.listed) gained.listed = true;
  // In one order however they were gained, so that exact odds see equal states as equal.
  const others = fighter.statuses.filter((other) => other !== held);
  fighter.statuses = others.length ? [...others, gained].sort((a, b) => (a.id < b.id ? -1 : 1)) : [gained];
  scene.onGain?.(target, id);
  emit?.({ type: 'gains', actor, target, status: id });
}

/** Sets a pool, and the story variable that it is. It emits no `pool` event. */
export function setPool({ book, state, emit }: Scene, seat: Seat, pool: number, value: number): void {
  const fighter = state.fighters[seat];
  fighter.pools[pool] = value;
  const variable = emit && book.kinds[fighter.kind].stats[pool].variable;
  if (variable) emit({ type: 'write', sets: { variable, value } });
}

function fall(scene: Scene, seat: Seat): void {
  const { book, state } = scene;
  const fighter = state.fighters[seat];
  const { has } = book.kinds[fighter.kind];
  // The fallen keep only their gear and what they came with.
  if (fighter.statuses.length)
    fighter.statuses = fighter.statuses.filter(
      ({ id, turns, listed }) => listed || statusNamed(book, id).gear || (!turns && has.includes(id)),
    );
  scene.onFall?.(seat);
}

const wake = (scene: Scene, seat: Seat): void =>
  loseStatuses(scene, seat, (id) => statusNamed(scene.book, id).until === 'hurt');

/** What follows from Health lost. `actor` is who caused it. */
export function afterHurt(scene: Scene, seat: Seat, actor: Seat, maneuver?: string): void {
  const { pools, statuses } = scene.state.fighters[seat];
  if (pools[HEALTH] > 0) return statuses.length ? wake(scene, seat) : undefined;
  scene.emit?.({ type: 'falls', actor, target: seat, ...(maneuver && { maneuver }) });
  fall(scene, seat);
}

/** Moves a pool by `amount`, within 0 and its maximum, and tells why. */
export function changePool(scene: Scene, seat: Seat, pool: number, amount: number, cause: Cause): void {
  const { book, state, emit } = scene;
  const fighter = state.fighters[seat];
  const before = amountIn(book, fighter, pool);
  const maximum = amount > 0 || emit ? maximumIn(book, state, fighter, pool) : 0;
  const value = amount > 0 ? Math.max(before, Math.min(maximum, before + amount)) : Math.max(0, before + amount);
  if (value !== before) setPool(scene, seat, pool, value);
  emit?.({ type: 'pool', target: seat, pool: book.stats[pool].id, change: value - before, value, maximum, cause });
  if (pool !== HEALTH || value >= before) return;
  if ('actor' in cause) afterHurt(scene, seat, cause.actor, cause.maneuver);
  else afterHurt(scene, seat, seat);
}

/** Takes Health for damage that is no blow. */
export function hurt(scene: Scene, seat: Seat, damage: number, cause: Cause): void {
  changePool(scene, seat, HEALTH, -(scene.absorb?.(seat, damage) ?? damage), cause);
}
