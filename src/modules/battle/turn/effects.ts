/** What a maneuver does to one on whom it lands, besides damage. */
import type { Seat } from '../../../kernel/fighter';
import type { Cause } from '../events';
import type { Battle, Effects, Rulebook, Scope } from '../rulebook';
import { happens, scopeIn, work } from '../scope';
import { HEALTH, isStanding, statusNamed } from '../stats';
import type { Battler } from '../types';
import { enter, hasRoom } from './enter';
import { anyFoeOf, changePool, decide, loseStatuses } from './pools';
import { affinityTo } from './roll-blow';

/** Whether the turn that is under way is this fighter's, and so will not count against what they gain in it. */
export const isTheirTurn = ({ state }: Battle, seat: Seat): boolean => state.opened && state.queue[0] === seat;

export function gainStatus(battle: Battle, actor: Seat, target: Seat, id: string): void {
  const { book, state, emit } = battle;
  if (affinityTo(scopeIn(battle, actor, target), id) === 'immune')
    return emit?.({ type: 'immune', actor, target, status: id });
  const fighter = state.fighters[target];
  const status = statusNamed(book, id);
  const held = fighter.statuses.find((borne) => borne.id === id);
  // One that is gained in its bearer's own action has the turn back that the action's end will take.
  const turns = status.turns && status.turns + (state.action && isTheirTurn(battle, target) ? 1 : 0);
  const borne = held
    ? {
        ...held,
        turns: held.turns && turns && Math.max(held.turns, turns),
        stacks: Math.min(status.stacks, held.stacks + 1),
      }
    : { id, turns, stacks: 1 };
  // In one order however they were gained, so that like states are seen to be alike.
  fighter.statuses = [...fighter.statuses.filter((other) => other !== held), borne].sort((a, b) =>
    a.id < b.id ? -1 : 1,
  );
  if (state.action && state.queue[0] === target)
    state.action.lapsing = state.action.lapsing.filter((other) => other !== id);
  emit?.({ type: 'gains', actor, target, status: id });
}

export function summon(battle: Battle, actor: Seat, { summons }: Effects, maneuver?: string): void {
  const { state, emit } = battle;
  const { side } = state.fighters[actor];
  for (const { kind, count } of summons) {
    for (let left = work(battle, 'summons', count, scopeIn(battle, actor)); left > 0 && hasRoom(state, side); left--) {
      const target = enter(battle, kind, side);
      emit?.({ type: 'summons', actor, target, ...(maneuver && { maneuver }) });
    }
  }
}

export function leave(battle: Battle, seat: Seat): void {
  const fighter = battle.state.fighters[seat];
  fighter.presence = 'gone';
  fighter.windup = null;
  battle.emit?.({ type: 'leaves', actor: seat, target: anyFoeOf(battle.state, seat) });
  decide(battle.state, 'left');
}

/** Whether the statuses that these effects inflict are given. */
export const takesHold = (battle: Battle, scope: Scope, actor: Seat, { chance }: Effects): boolean =>
  happens(battle, 'chance', actor, chance ? work({ emit: undefined }, 'chance', chance, scope) : 100);

function refill(battle: Battle, scope: Scope, target: Seat, { heal, restores }: Effects, cause: Cause): void {
  if (heal) changePool(battle, target, HEALTH, Math.max(0, work(battle, 'heal', heal, scope)), cause);
  for (const { stat, amount } of restores)
    changePool(battle, target, stat, work(battle, 'restores', amount, scope), cause);
}

/** Whether a status that comes or goes may move one of this fighter's maximums. */
function movesMaximum(book: Rulebook, { kind }: Battler, { inflicts, cures }: Effects): boolean {
  const followsStats = (): boolean =>
    book.kinds[kind].stats.some(({ max }) => typeof max === 'object' && max.names.length > 0);
  return [...inflicts, ...cures].some((id) =>
    statusNamed(book, id).boosts.some(({ stat }) => stat < book.pools || followsStats()),
  );
}

/** `resisted` is a saving throw that was made, which keeps every status off. Only `revives` reaches the fallen. */
export function applyEffects(
  battle: Battle,
  scope: Scope,
  [actor, target]: [Seat, Seat],
  effects: Effects,
  cause: Cause,
  { resisted, revives }: { resisted: boolean; revives: boolean },
): void {
  const fighter = battle.state.fighters[target];
  if (!revives && !isStanding(fighter)) return;
  const refillsLast = (effects.heal || effects.restores.length) && movesMaximum(battle.book, fighter, effects);
  if (!refillsLast) refill(battle, scope, target, effects, cause);
  if (effects.cures.length) loseStatuses(battle, target, (id) => effects.cures.includes(id), actor);
  if (effects.inflicts.length && !resisted && (fighter.pools[HEALTH] > 0 || (refillsLast && effects.heal))) {
    if (takesHold(battle, scope, actor, effects))
      for (const id of effects.inflicts) gainStatus(battle, actor, target, id);
  }
  if (refillsLast) refill(battle, scope, target, effects, cause);
  if (effects.leaves && !resisted) leave(battle, target);
}
