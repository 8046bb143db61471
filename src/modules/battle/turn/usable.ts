/** What a fighter may do now, to whom, and at what cost. */
import { changePool } from '../../../character/change';
import { amountIn, HEALTH, isStanding } from '../../../character/character';
import { scopeIn, scopeOf } from '../../../character/scope';
import { maximumIn, workingStatuses } from '../../../character/stats';
import type { Seat } from '../../../kernel/fighter';
import { Mistake } from '../../../kernel/mistake';
import type { Battle, BattleScope, Maneuver, Rulebook } from '../rulebook';
import type { Battler, Blow, State, Trigger } from '../types';
import { isTheirTurn } from './battle-scene';

/** Why a maneuver cannot be used: the key of a word, less `why.`; or "locked", which hides its button. */
type Obstacle = string;

/** The target of a maneuver that is aimed at no one fighter. */
export const ANYONE = -1;

export const isAimed = ({ target }: Maneuver): boolean =>
  target === 'foe' || target === 'ally' || target === 'fallen-ally';

export function maneuverNamed(book: Rulebook, id: string): Maneuver {
  const maneuver = book.maneuvers.get(id);
  if (!maneuver) throw new Mistake(`The maneuver "${id}" is not part of this fight.`);
  return maneuver;
}

export function withGrants(
  book: Rulebook,
  state: State,
  fighter: Battler,
  own: Maneuver[],
  reactions: boolean,
): Maneuver[] {
  let all = own;
  if (!book.grants) return all;
  for (const [{ grants }] of workingStatuses(book, state, fighter)) {
    for (const id of grants) {
      const granted = maneuverNamed(book, id);
      if (Boolean(granted.on) === reactions && !all.includes(granted)) all = [...all, granted];
    }
  }
  return all;
}

/** A fighter's maneuvers, usable or not, in the order of their `attacks`. */
export function repertoire(book: Rulebook, state: State, fighter: Battler): Maneuver[] {
  const { maneuvers, asHero } = book.kinds[fighter.kind];
  return withGrants(book, state, fighter, fighter.side ? maneuvers : asHero, false);
}

/** Infinity for one that never runs out. */
export function usesLeft(state: State, fighter: Battler, { id, uses, supply, takes }: Maneuver): number {
  const own = uses === Infinity ? uses : uses - (fighter.used[id] ?? 0);
  return supply === undefined ? own : Math.min(own, Math.floor(state.supplies[supply] / takes));
}

const isShortOfSupply = ({ supplies }: State, { supply, takes }: Maneuver): boolean =>
  supply !== undefined && supplies[supply] > 0 && supplies[supply] < takes;

/** What keeps its user from it, whoever it is for. */
export function obstacleToUser(scope: BattleScope, actor: Battler, maneuver: Maneuver): Obstacle | null {
  const { state } = scope;
  const { when, costs } = maneuver;
  if (when && !maneuver.whenNamesTarget && !when.run(scope)) return when.names.length ? 'unready' : 'locked';
  if (usesLeft(state, actor, maneuver) < 1) return isShortOfSupply(state, maneuver) ? 'cost' : 'spent';
  if (maneuver.cooldown && actor.cooling[maneuver.id]) return 'cooling';
  // Nobody pays with the last of their Health.
  for (const { stat, amount } of costs)
    if (amountIn(scope.book, actor, stat) - (amount.fixed ?? amount.run(scope)) < (stat === HEALTH ? 1 : 0))
      return 'cost';
  for (const hooks of maneuver.hooks) {
    const obstacle = hooks.obstacle?.(state, actor);
    if (obstacle) return obstacle;
  }
  return null;
}

function isInReach(actor: Battler, other: Battler, { target, hostile }: Maneuver): boolean {
  if (target === 'self') return other === actor;
  if ((other.side !== actor.side) !== hostile) return false;
  return target === 'fallen-ally' ? other.pools[HEALTH] <= 0 && other.presence !== 'gone' : isStanding(other);
}

/** What keeps it from one fighter. */
export function obstacleToTarget(
  book: Rulebook,
  state: State,
  actor: Battler,
  other: Battler,
  maneuver: Maneuver,
): Obstacle | null {
  if (!isInReach(actor, other, maneuver)) return 'nobody';
  for (const rule of book.field) if (rule.shelters?.(state, other, maneuver)) return 'sheltered';
  const isBarred = maneuver.whenNamesTarget && !maneuver.when?.run(scopeOf(book, state, actor, other));
  const isForTheHurt = maneuver.onlyHeals || (isBarred && maneuver.healing);
  if (isForTheHurt && amountIn(book, other) >= maximumIn(book, state, other)) return 'unhurt';
  return isBarred ? 'unready' : null;
}

export function targetsOf(book: Rulebook, state: State, actor: Battler, maneuver: Maneuver): Seat[] {
  const targets: Seat[] = [];
  const { fighters } = state;
  for (let seat = 0; seat < fighters.length; seat++)
    if (!obstacleToTarget(book, state, actor, fighters[seat], maneuver)) targets.push(seat);
  return targets;
}

export const isReady = (book: Rulebook, state: State, actor: Battler, maneuver: Maneuver): boolean =>
  maneuver.isFree || !obstacleToUser(scopeOf(book, state, actor), actor, maneuver);

/** Those on whom it can be used now, which is nobody if anything stands in its way. */
export function usableOn(book: Rulebook, state: State, actor: Battler, maneuver: Maneuver): Seat[] {
  return isReady(book, state, actor, maneuver) ? targetsOf(book, state, actor, maneuver) : [];
}

/** Why it cannot be used at all, if it cannot. */
export function obstacleTo(book: Rulebook, state: State, actor: Battler, maneuver: Maneuver): Obstacle | null {
  const own = obstacleToUser(scopeOf(book, state, actor), actor, maneuver);
  const others = state.fighters.map((other) => obstacleToTarget(book, state, actor, other, maneuver));
  return own ?? (others.includes(null) ? null : (others.find((obstacle) => obstacle !== 'nobody') ?? 'nobody'));
}

/** Whether a maneuver can do anything to the scope's target. One that has no effect at all is meant to pass the turn. */
export function isOfUse(scope: BattleScope, maneuver: Maneuver): boolean {
  if ((!maneuver.damage && !maneuver.changesTarget) || maneuver.changesWound || maneuver.show) return true;
  for (const { worth } of maneuver.effects) if (worth.isOfUse(scope, maneuver)) return true;
  return false;
}

/** Whether using it takes something that does not come back by itself. */
export const spends = ({ costs, supply, uses }: Maneuver): boolean =>
  costs.length > 0 || supply !== undefined || uses < Infinity;

export const reactorTo = ({ actor, target }: Blow, trigger: Trigger): Seat => (trigger === 'wounds' ? actor : target);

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
  if (cooldown) {
    const thisTurn = isTheirTurn(state, seat) || state.answered.includes(seat) ? 1 : 0;
    fighter.cooling = { ...fighter.cooling, [id]: cooldown + thisTurn };
  }
  for (const each of hooks) each.onUse?.(battle, seat);
  if (supply === undefined) return;
  state.supplies = { ...state.supplies, [supply]: state.supplies[supply] - takes };
  for (let taken = 0; emit && taken < takes; taken++) emit({ type: 'spend', spends: supply });
}
