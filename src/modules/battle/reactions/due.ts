/** Which reactions a blow sets off, and at whom. */
import { isStanding } from '../../../character/character';
import { scopeOf } from '../../../character/scope';
import { isAlert } from '../../../character/stats';
import type { Dice } from '../../../kernel/dice';
import type { Seat } from '../../../kernel/fighter';
import type { BattleScope, Maneuver, Rulebook } from '../rulebook';
import { withBlowFacts } from '../turn/roll-blow';
import { isOfUse, maneuverNamed, obstacleToUser, partiesTo, spends, targetsOf, withGrants } from '../turn/usable';
import type { Blow, State, Trigger } from '../types';

/** A reaction's view of the blow that set it off, whose harm is its `damage`. */
export function reactionScope(book: Rulebook, state: State, blow: Blow, trigger: Trigger, dice?: Dice): BattleScope {
  const [seat, other] = partiesTo(blow, trigger);
  const scope = scopeOf(book, state, state.fighters[seat], state.fighters[other], dice);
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
  if (reaction.target.startsWith('all-')) return targetsOf(book, state, state.fighters[seat], reaction);
  return !reaction.hostile ? [seat] : isStanding(state.fighters[other]) ? [other] : [];
}

export function reactionsTo(book: Rulebook, state: State, blow: Blow, trigger: Trigger): Maneuver[] {
  const fighter = state.fighters[partiesTo(blow, trigger)[0]];
  const due = withGrants(book, state, fighter, book.kinds[fighter.kind].reactions, true).filter(
    ({ on, forestalls }) => on === trigger && blow.stage !== (forestalls ? 'after' : 'before'),
  );
  if (!due.length || !isAlert(book, state, fighter)) return [];
  const scope = reactionScope(book, state, blow, trigger);
  return due.filter((reaction) => {
    if (obstacleToUser(scope, fighter, reaction) || (reaction.whenNamesTarget && !reaction.when?.run(scope)))
      return false;
    if (reaction.changesWound) return true;
    const targets = reactionTargets(book, state, blow, trigger, reaction);
    // One that is played unasked must not spend anything for nothing.
    if (!reaction.onlyHeals && (reaction.asks || !spends(reaction))) return targets.length > 0;
    return targets.some((target) => isOfUse({ ...scope, target: state.fighters[target] }, reaction));
  });
}
