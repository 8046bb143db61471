/** A blow that has been rolled: its wound, and then all that follows from it. */
import { afterHurt, setPool } from '../../../character/change';
import { amountIn, HEALTH, isStanding } from '../../../character/character';
import { scopeIn } from '../../../character/scope';
import { affinityTo, damageAfterAffinity, isAlert, maximumIn } from '../../../character/stats';
import type { Battle, Hit, Maneuver } from '../rulebook';
import type { Blow, Trigger } from '../types';
import { applyEffects } from './apply-effects';
import { lands, withBlowFacts } from './roll-blow';
import { NO_TRIGGERS, ON_A_WOUND, triggersReactions } from './strike';
import { reactorTo } from './usable';

const ON_A_MISS: readonly Trigger[] = ['missed'];

const wounds = ({ hostile, damage }: Maneuver): boolean => hostile || Boolean(damage);

function wound(battle: Battle, blow: Blow, maneuver: Maneuver): number {
  const { book, state, emit } = battle;
  const { actor, target, verdict, harm } = blow;
  const fighter = state.fighters[target];
  const hit = lands(verdict);
  const affinity = hit && maneuver.type ? affinityTo(scopeIn(battle, actor, target), maneuver.type) : undefined;
  const damage = hit ? battle.absorb(target, damageAfterAffinity(harm, affinity)) : 0;
  const lost = damage && Math.min(damage, amountIn(book, fighter));
  if (lost) setPool(battle, target, HEALTH, amountIn(book, fighter) - lost);
  emit?.({
    type: 'blow',
    actor,
    target,
    maneuver: maneuver.id,
    verdict,
    hit,
    critical: verdict === 'critical',
    damage,
    harm,
    ...(affinity && { affinity }),
    health: amountIn(book, fighter),
    maximum: maximumIn(book, state, fighter),
  });
  if (lost) afterHurt(battle, target, actor, maneuver.id);
  return lost;
}

function hitOf(battle: Battle, blow: Blow, maneuver: Maneuver, damage: number): Hit {
  const { actor, target, verdict } = blow;
  const scope = withBlowFacts(scopeIn(battle, actor, target), maneuver, blow);
  scope.damage = damage;
  return { actor, target, scope, cause: { actor, maneuver: maneuver.id }, resisted: verdict === 'saved' };
}

const triggersAfter = ({ book, state }: Battle, blow: Blow): Trigger[] =>
  (lands(blow.verdict) ? ON_A_WOUND : ON_A_MISS).filter((trigger) =>
    isAlert(book, state, state.fighters[reactorTo(blow, trigger)]),
  );

/** Deals the wound, and opens the blow to the reactions that answer it. */
export function landBlow(battle: Battle, blow: Blow, maneuver: Maneuver): void {
  const { book, state } = battle;
  const { actor, target, verdict } = blow;
  const striker = state.fighters[actor];
  // Asked first, so that a sleeper does not answer the blow that wakes them.
  const open = blow.stage === 'before' && triggersReactions(book, maneuver) ? triggersAfter(battle, blow) : NO_TRIGGERS;
  const lost = wounds(maneuver) ? wound(battle, blow, maneuver) : 0;
  blow.stage = 'after';
  blow.lost = lost;
  blow.triggers = lost || !lands(verdict) ? open : NO_TRIGGERS;
  if (maneuver.hostile) striker.streak = lands(verdict) ? striker.streak + 1 : 0;
  if (maneuver.opposed) state.fighters[target].streak = 0;
  if (!maneuver.hooks.length) return;
  const hit = hitOf(battle, blow, maneuver, lost);
  for (const each of maneuver.hooks) each.onWound?.(battle, hit);
}

/** The effects of a blow, even one that has ended the fight. `answeredHarm` is that of the blow which a reaction answers. */
export function finishBlow(battle: Battle, blow: Blow, maneuver: Maneuver, answeredHarm: number = 0): void {
  if (!maneuver.hooks.length) return;
  const hit = hitOf(battle, blow, maneuver, maneuver.damage ? blow.lost : answeredHarm);
  const reaches = maneuver.target === 'fallen-ally' || isStanding(hit.scope.target);
  if (lands(blow.verdict) && reaches) applyEffects(battle, maneuver, hit);
  for (const each of maneuver.hooks) each.afterTry?.(battle, hit);
}
