/** Which reactions a blow sets off, and at whom. */
import { isStanding } from '../../../character/character';
import { scopeOf } from '../../../character/scope';
import { isAlert } from '../../../character/stats';
import type { Dice } from '../../../kernel/dice';
import type { Seat } from '../../../kernel/fighter';
import type { BattleScope, Maneuver, Rulebook } from '../rulebook';
import { withBlowFacts } from '../turn/roll-blow';
import { isOfUse, maneuverNamed, obstacleToUser, reactorTo, spends, targetsOf, withGrants } from '../turn/usable';
import type { Blow, State, Trigger } from '../types';

/** Who may react to a blow, and then the other party. */
export function partiesTo(blow: Blow, trigger: Trigger): [Seat, Seat] {
  const reactor = reactorTo(blow, trigger);
  return [reactor, reactor === blow.actor ? blow.target : blow.actor];
}

/** A reaction's view of the blow that set it off, whose harm is its `damage`. */
export function reactionScope(book: Rulebook, state: State, blow: Blow, trigger: Trigger, dice?: Dice): BattleScope {
  const parties = partiesTo(blow, trigger);
  const scope = scopeOf(book, state, state.fighters[parties[0]], state.fighters[parties[1]], dice);
  withBlowFacts(scope, maneuverNamed(book, blow.maneuver), blow);
  scope.bonus = 0;
  scope.damage = blow.harm;
  return scope;
}

/** Those on whom a reaction would be used. */
export function reactionTargets(
  book: Rulebook,
  state: State,
  blow: Blow,
  trigger: Trigger,
  reaction: Maneuver,
): Seat[] {
  const [seat, other] = partiesTo(blow, trigger);
  if (reaction.reachesAll) return targetsOf(book, state, state.fighters[seat], reaction);
  return !reaction.hostile ? [seat] : isStanding(state.fighters[other]) ? [other] : [];
}

function canAnswer(scope: BattleScope, blow: Blow, trigger: Trigger, reaction: Maneuver): boolean {
  const { book, state } = scope;
  if (obstacleToUser(scope, state.fighters[reactorTo(blow, trigger)], reaction)) return false;
  if (reaction.whenNamesTarget && !reaction.when?.run(scope)) return false;
  if (reaction.changesWound) return true;
  const targets = reactionTargets(book, state, blow, trigger, reaction);
  // One that is played unasked must not spend anything for nothing.
  if (!reaction.onlyHeals && (reaction.asks || !spends(reaction))) return targets.length > 0;
  return targets.some((target) => isOfUse({ ...scope, target: state.fighters[target] }, reaction));
}

const NONE: readonly Maneuver[] = [];

export function reactionsTo(book: Rulebook, state: State, blow: Blow, trigger: Trigger): readonly Maneuver[] {
  const fighter = state.fighters[reactorTo(blow, trigger)];
  let due = NONE;
  for (const reaction of withGrants(book, state, fighter, book.kinds[fighter.kind].reactions, true)) {
    if (reaction.on !== trigger || blow.stage === (reaction.forestalls ? 'after' : 'before')) continue;
    if (isAlert(book, state, fighter) && canAnswer(reactionScope(book, state, blow, trigger), blow, trigger, reaction))
      due = due.length ? [...due, reaction] : [reaction];
  }
  return due;
}
