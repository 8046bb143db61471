/** A blow that has been rolled: its wound, and then all that follows from it. */
import type { Battle, Maneuver, Rulebook, Scope } from '../rulebook';
import { scopeIn, scopeOf, work } from '../scope';
import { HEALTH, isAlert, isStanding, maximumIn } from '../stats';
import type { Blow, State, Trigger } from '../types';
import { applyEffects } from './effects';
import { afterHurt, changePool, setPool } from './pools';
import { affinityTo, afterAffinity, lands, withFacts } from './roll-blow';
import { NO_TRIGGERS, ON_A_WOUND, provokes } from './strike';
import { maneuverNamed, partiesTo } from './usable';

const ON_A_MISS: readonly Trigger[] = ['missed'];

const wounds = ({ hostile, damage }: Maneuver): boolean => hostile || Boolean(damage);

/** The damage that a blow in hand would do with this harm. */
export function damageOf(book: Rulebook, state: State, { actor, target, maneuver }: Blow, harm: number): number {
  const scope = scopeOf(book, state, state.fighters[actor], state.fighters[target]);
  return afterAffinity(harm, affinityTo(scope, maneuverNamed(book, maneuver).type));
}

function wound(battle: Battle, scope: Scope, blow: Blow, maneuver: Maneuver): number {
  const { book, state, emit } = battle;
  const { actor, target, verdict, harm } = blow;
  const fighter = state.fighters[target];
  const hit = lands(verdict);
  const affinity = hit ? affinityTo(scope, maneuver.type) : undefined;
  const damage = hit ? afterAffinity(harm, affinity) : 0;
  const lost = Math.min(damage, fighter.pools[HEALTH]);
  if (lost) setPool(battle, target, HEALTH, fighter.pools[HEALTH] - lost);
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
    health: fighter.pools[HEALTH],
    maximum: maximumIn(book, state, fighter),
  });
  if (lost) afterHurt(battle, target, actor, maneuver.id);
  return lost;
}

/** Deals the wound, and opens the blow to the reactions that answer it. */
export function land(battle: Battle, blow: Blow): void {
  const { book, state } = battle;
  const { actor, target, verdict } = blow;
  const maneuver = maneuverNamed(book, blow.maneuver);
  const striker = state.fighters[actor];
  // Asked first, so that a sleeper does not answer the blow that wakes them.
  const open =
    blow.stage === 'before' && provokes(book, maneuver)
      ? (lands(verdict) ? ON_A_WOUND : ON_A_MISS).filter((trigger) =>
          isAlert(book, state, state.fighters[partiesTo(blow, trigger)[0]]),
        )
      : NO_TRIGGERS;
  const lost = wounds(maneuver) ? wound(battle, scopeIn(battle, actor, target), blow, maneuver) : 0;
  blow.stage = 'after';
  blow.lost = lost;
  blow.triggers = lost || !lands(verdict) ? open : NO_TRIGGERS;
  if (maneuver.hostile) striker.streak = lands(verdict) ? striker.streak + 1 : 0;
  if (maneuver.opposed) state.fighters[target].streak = 0;
  if (maneuver.drain && lost && isStanding(striker)) {
    changePool(battle, actor, HEALTH, Math.floor((lost * maneuver.drain) / 100), {
      actor,
      maneuver: maneuver.id,
      how: 'drain',
    });
  }
}

/** The effects and the backlash of a blow that has landed, even one that has ended the fight. */
export function followThrough(battle: Battle, blow: Blow, provoked: number = 0): void {
  const { actor, target, verdict } = blow;
  const maneuver = maneuverNamed(battle.book, blow.maneuver);
  if (!maneuver.hasEffects && !maneuver.backlash) return;
  const scope = withFacts(scopeIn(battle, actor, target), maneuver, blow);
  scope.damage = maneuver.damage ? blow.lost : provoked;
  if (lands(verdict) && maneuver.hasEffects) {
    const how = { resisted: verdict === 'saved', revives: maneuver.target === 'fallen-ally' };
    applyEffects(battle, scope, [actor, target], maneuver, { actor, maneuver: maneuver.id }, how);
  }
  const backlash =
    maneuver.backlash && isStanding(scope.actor) ? work(battle, 'backlash', maneuver.backlash, scope) : 0;
  if (backlash > 0)
    changePool(battle, actor, HEALTH, -backlash, { actor: target, maneuver: maneuver.id, how: 'backlash' });
}
