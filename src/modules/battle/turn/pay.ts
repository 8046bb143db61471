import { changePool } from '../../../character/change';
import { scopeIn } from '../../../character/scope';
import type { Seat } from '../../../kernel/fighter';
import type { Battle, Maneuver } from '../rulebook';
import { isTheirTurn } from './battle-scene';

/** Takes all that a maneuver costs: pools, a use, a supply and its cooldown. */
export function pay(battle: Battle, seat: Seat, { id, costs, uses, supply, takes, cooldown, hooks }: Maneuver): void {
  const { state, emit } = battle;
  const fighter = state.fighters[seat];
  for (const { stat, amount } of costs) {
    changePool(battle, seat, stat, -Math.max(0, amount.run(scopeIn(battle, seat))), {
      actor: seat,
      maneuver: id,
      how: 'cost',
    });
  }
  if (uses !== Infinity) fighter.used = { ...fighter.used, [id]: (fighter.used[id] ?? 0) + 1 };
  // The turn in which it is used is not one of those that it must sit out.
  const thisTurn = isTheirTurn(state, seat) || state.answered.includes(seat) ? 1 : 0;
  if (cooldown) fighter.cooling = { ...fighter.cooling, [id]: cooldown + thisTurn };
  for (const each of hooks) each.onUse?.(battle, seat);
  if (supply === undefined) return;
  state.supplies = { ...state.supplies, [supply]: state.supplies[supply] - takes };
  for (let taken = 0; emit && taken < takes; taken++) emit({ type: 'spend', spends: supply });
}
