import type { Seat } from '../../../kernel/fighter';
import { reads } from '../definitions/compile-maneuver';
import type { Emit } from '../events';
import type { Battle, Maneuver, Scope } from '../rulebook';
import { scopeIn, work } from '../scope';
import { isStanding } from '../stats';
import type { Blow, Trigger } from '../types';
import { applyEffects, summon } from './effects';
import { followThrough, land } from './land';
import { pay } from './pay';
import { harmOfDamage, judge, lands, rollAim, withFacts } from './roll-blow';
import { strike } from './strike';
import { maneuverNamed, partiesTo, reactionScope, reactionTargets } from './usable';

/** A reaction with `harm` and no `damage` changes the wound: when it works, or either way if its formula reads `hit`. */
export function rollRework(emit: Emit, scope: Scope, reaction: Maneuver): { worked: boolean; harm: number } {
  const apart: Emit =
    emit &&
    ((event) =>
      emit(
        event.type === 'sum'
          ? { ...event, sum: { ...event.sum, apart: true, row: event.sum.row === 'hit' ? 'test' : event.sum.row } }
          : event,
      ));
  const aim = rollAim({ emit: apart }, scope, reaction);
  const worked = lands(aim.verdict);
  if (reaction.rolls) withFacts(scope, reaction, aim);
  const changes = worked || reads(reaction.harm, 'hit');
  return { worked, harm: changes ? Math.max(0, work({ emit }, 'harm', reaction.harm, scope)) : scope.damage };
}

function rework(battle: Battle, blow: Blow, trigger: Trigger, reaction: Maneuver): void {
  const [seat, other] = partiesTo(blow, trigger);
  const scope = reactionScope(battle.book, battle.state, blow, trigger, battle.dice);
  const { worked, harm } = rollRework(battle.emit, scope, reaction);
  battle.emit?.({ type: 'reworked', actor: seat, maneuver: reaction.id, worked, from: blow.harm, to: harm });
  blow.harm = harm;
  if (!worked || !reaction.hasEffects) return;
  const pair: [Seat, Seat] = [seat, reaction.hostile ? other : seat];
  applyEffects(
    battle,
    scope,
    pair,
    reaction,
    { actor: seat, maneuver: reaction.id },
    { resisted: false, revives: false },
  );
}

/** A status that a reaction gave counts against the blow that set it off, whose dice stay as they fell. */
function rejudge(battle: Battle, blow: Blow): void {
  const maneuver = maneuverNamed(battle.book, blow.maneuver);
  const scope = withFacts(scopeIn(battle, blow.actor, blow.target), maneuver, blow);
  const verdict = maneuver.rolls && !maneuver.hit.root.random ? judge(battle, scope, maneuver) : blow.verdict;
  if (!lands(verdict)) blow.verdict = verdict;
  scope.damage = blow.damage;
  blow.harm = lands(verdict) ? harmOfDamage(battle, scope, maneuver, blow.verdict) : 0;
}

/** Its cost is paid after its roll, so that Luck is tested before it drops. */
export function react(battle: Battle, blow: Blow, trigger: Trigger, reaction: Maneuver): void {
  const { book, state, emit } = battle;
  const [seat, other] = partiesTo(blow, trigger);
  emit?.({
    type: 'use',
    actor: seat,
    target: other,
    maneuver: reaction.id,
    reaction: true,
    ...(reaction.forestalls && {
      forestalls: { actor: blow.actor, target: blow.target, maneuver: blow.maneuver, harm: blow.harm },
    }),
    ...(reaction.show && { leadsTo: reaction.show }),
  });
  if (reaction.reworks) rework(battle, blow, trigger, reaction);
  else {
    for (const target of reactionTargets(book, state, blow, trigger, reaction)) {
      for (let hits = reaction.hits; hits > 0 && isStanding(state.fighters[seat]); hits--) {
        if (!isStanding(state.fighters[target])) break;
        const [own] = strike(battle, seat, target, reaction, blow.harm);
        land(battle, own);
        followThrough(battle, own, blow.harm);
      }
    }
    if (reaction.forestalls) rejudge(battle, blow);
  }
  if (!state.ending) summon(battle, seat, reaction, reaction.id);
  pay(battle, seat, reaction);
}
