/** Whether a maneuver can do anything. The scope's target is the one on whom it would land. */
import { distributionOf } from '../../../formula/distribution';
import { reads } from '../definitions/compile-maneuver';
import type { Formula, Maneuver, Scope } from '../rulebook';
import { HEALTH, isWorking, maximumOf, statusNamed } from '../stats';
import { affinityTo } from './roll-blow';

/** Whether it can come to something on this side of 0. One that reads the blow is not known until then. */
function mayBe(sign: 1 | -1, formula: Formula, scope: Scope): boolean {
  if (reads(formula, 'roll', 'against', 'bonus', 'damage', 'critical', 'hit')) return true;
  const { values } = distributionOf(formula, scope);
  return sign > 0 ? values[values.length - 1] > 0 : values[0] < 0;
}

const hasRoomIn = (scope: Scope, pool: number): boolean =>
  scope.target.pools[pool] < maximumOf(scope, scope.target, pool);

const fills = (scope: Scope, pool: number, amount: Formula): boolean =>
  hasRoomIn(scope, pool) && mayBe(1, amount, scope);

export const canCure = ({ target }: Scope, status: string): boolean =>
  target.statuses.some(({ id, listed }) => id === status && !listed);

/** A status that is kept until its `when` holds may take. One that would run out meanwhile does not. */
export function canTake(scope: Scope, id: string): boolean {
  const status = statusNamed(scope.book, id);
  return affinityTo(scope, id) !== 'immune' && (!status.turns || isWorking(scope, scope.target, status));
}

/** Whether the target lacks it, has room for another stack, or is about to lose it as their own turn ends. */
function wouldGain({ book, state, target }: Scope, id: string): boolean {
  const borne = target.statuses.find((each) => each.id === id);
  if (!borne || borne.stacks < statusNamed(book, id).stacks) return true;
  return borne.turns === 1 && state.fighters[state.queue[0]] === target;
}

/** A status that stops a blow now may have gone before a windup lands. */
function canWound(scope: Scope, { type, windup }: Maneuver): boolean {
  if (!windup) return affinityTo(scope, type) !== 'immune';
  return !type || !scope.book.kinds[scope.target.kind].immune.includes(type);
}

export function isOfUse(scope: Scope, maneuver: Maneuver): boolean {
  const { damage, heal, restores, cures, inflicts, chance } = maneuver;
  // One that has no effect at all is meant to pass the turn.
  if (!damage && !maneuver.hasEffects) return true;
  if (maneuver.reworks || maneuver.leaves || maneuver.show || maneuver.summons.length) return true;
  if (damage && canWound(scope, maneuver)) return true;
  if (heal && fills(scope, HEALTH, heal)) return true;
  for (const { stat, amount } of restores)
    if (fills(scope, stat, amount) || (scope.target.pools[stat] > 0 && mayBe(-1, amount, scope))) return true;
  if (cures.some((id) => canCure(scope, id))) return true;
  return inflicts.some((id) => wouldGain(scope, id) && canTake(scope, id)) && (!chance || mayBe(1, chance, scope));
}

/** Whether using it takes something that does not come back by itself. */
export const spends = ({ costs, supply, uses }: Maneuver): boolean =>
  costs.length > 0 || supply !== undefined || uses < Infinity;
