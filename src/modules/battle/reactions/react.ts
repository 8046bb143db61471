import { isStanding } from '../../../character/character';
import { readsAny } from '../../../character/compiler';
import type { Listener } from '../../../character/events';
import { evaluateAmount, scopeIn } from '../../../character/scope';
import type { Battle, BattleScope, Maneuver } from '../rulebook';
import type { Blow, ManeuverInPlay, Trigger } from '../types';
import { continueAction } from '../turn/act';
import { applyEffects } from '../turn/apply-effects';
import { finishBlow, landBlow } from '../turn/land';
import { harmOfDamage, judge, lands, rollAim, withBlowFacts } from '../turn/roll-blow';
import { strike } from '../turn/strike';
import { maneuverNamed, pay } from '../turn/usable';
import { partiesTo, reactionScope, reactionsTo, reactionTargets } from './due';

/** A reaction with `harm` and no `damage` changes the wound: when it works, or either way if its formula reads `hit`. */
export function rollWoundChange(
  emit: Listener['emit'],
  scope: BattleScope,
  reaction: Maneuver,
): { worked: boolean; harm: number } {
  const apart: Listener['emit'] =
    emit &&
    ((event) =>
      emit(
        event.type === 'sum'
          ? { ...event, sum: { ...event.sum, apart: true, row: event.sum.row === 'hit' ? 'test' : event.sum.row } }
          : event,
      ));
  const aim = rollAim({ emit: apart }, scope, reaction);
  const worked = lands(aim.verdict);
  if (reaction.rolls) withBlowFacts(scope, reaction, aim);
  const changes = worked || readsAny(reaction.harm, 'hit');
  return { worked, harm: changes ? evaluateAmount({ emit }, 'harm', reaction.harm, scope) : scope.damage };
}

function changeWound(battle: Battle, blow: Blow, trigger: Trigger, reaction: Maneuver): void {
  const [seat, other] = partiesTo(blow, trigger);
  const scope = reactionScope(battle.book, battle.state, blow, trigger, battle.dice);
  const { worked, harm } = rollWoundChange(battle.emit, scope, reaction);
  battle.emit?.({ type: 'reworked', actor: seat, maneuver: reaction.id, worked, from: blow.harm, to: harm });
  blow.harm = harm;
  const target = reaction.hostile ? other : seat;
  if (worked && isStanding(battle.state.fighters[target]))
    applyEffects(battle, reaction, {
      actor: seat,
      target,
      scope,
      cause: { actor: seat, maneuver: reaction.id },
      resisted: false,
    });
}

/** A status that a reaction gave counts against the blow that set it off, whose dice stay as they fell. */
function rejudge(battle: Battle, blow: Blow): void {
  const maneuver = maneuverNamed(battle.book, blow.maneuver);
  const scope = withBlowFacts(scopeIn(battle, blow.actor, blow.target), maneuver, blow);
  const verdict = maneuver.rolls && !maneuver.hit.root.random ? judge(battle, scope, maneuver) : blow.verdict;
  if (!lands(verdict)) blow.verdict = verdict;
  scope.damage = blow.damage;
  blow.harm = lands(verdict) ? harmOfDamage(battle, scope, maneuver, blow.verdict) : 0;
}

/** Its cost is paid after its roll, so that Luck is tested before it drops. */
function react(battle: Battle, blow: Blow, trigger: Trigger, reaction: Maneuver): void {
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
  if (reaction.changesWound) changeWound(battle, blow, trigger, reaction);
  else {
    for (const target of reactionTargets(book, state, blow, trigger, reaction)) {
      for (let hits = reaction.hits; hits > 0 && isStanding(state.fighters[seat]); hits--) {
        if (!isStanding(state.fighters[target])) break;
        const [own] = strike(battle, seat, target, reaction, blow.harm);
        landBlow(battle, own, reaction);
        finishBlow(battle, own, reaction, blow.harm);
      }
    }
    if (reaction.forestalls) rejudge(battle, blow);
  }
  if (!state.ending) for (const each of reaction.hooks) each.afterManeuver?.(battle, seat, reaction.id);
  pay(battle, seat, reaction);
}

/** Whether this blow waits for a decision. Reactions that need none are played. */
export function awaitsReaction(battle: Battle, blow: Blow): boolean {
  const { book, state } = battle;
  while (blow.triggers.length) {
    const trigger = blow.triggers[0];
    const reactions = trigger === 'missed' || blow.harm ? reactionsTo(book, state, blow, trigger) : [];
    const isChoice = reactions.length > 1 || reactions[0]?.asks;
    if (isChoice && state.ending?.reason !== 'left') {
      // Nobody is asked anything in a fight that is over, so a knockout waits for the answer.
      state.ending = null;
      return true;
    }
    blow.triggers = blow.triggers.slice(1);
    if (reactions.length && !isChoice) react(battle, blow, trigger, reactions[0]);
  }
  return false;
}

/** Takes the answer to a reaction that was offered: one of them, or none. */
export function answerReaction(battle: Battle, action: ManeuverInPlay, reaction: Maneuver | undefined): void {
  const blow = action.blows[0];
  const trigger = blow.triggers[0];
  blow.triggers = blow.triggers.slice(1);
  if (reaction) react(battle, blow, trigger, reaction);
  continueAction(battle, action);
}
