/** What the effects that change a pool have in common. */
import { amountIn } from '../../../character/character';
import type { Formula, Scope } from '../../../character/rules';
import { maximumOf } from '../../../character/stats';
import type { Phrase, Wording } from '../../../character/wording';
import type { Words } from '../../../kernel/words';
import { everyLanding, mayHaveSign, range, scopeFor } from '../preview';
import type { Attempt } from '../rulebook';
import { applyEffects, combineEffects } from '../turn/apply-effects';

export const POOL_WORDS: Words = {
  'hint.heal': '+{amount} {stat}',
  'hint.takes': '−{amount} {stat}',
  'hint.full': '{stat} is full',
  'hint.lacks': 'no {stat} to fill',
};

export const canFill = (scope: Scope, pool: number, amount: Formula): boolean =>
  amountIn(scope.book, scope.target, pool) < maximumOf(scope, scope.target, pool) && mayHaveSign(1, amount, scope);

/** Each amount by which the maneuver can move one of its target's pools. The dice for other pools are not rolled. */
function changesTo(attempt: Attempt, pool: number): number[] {
  const { state, pair, maneuver } = attempt;
  const bearing = maneuver.effects.filter((effect) => !effect.pool || effect.pool.stat === pool);
  const effects = combineEffects(bearing, maneuver.statuses);
  return everyLanding(attempt, bearing.find((effect) => effect.pool)?.pool?.amount, (battle, hit) => {
    applyEffects(battle, effects, hit);
    return amountIn(hit.scope.book, hit.scope.target, pool) - amountIn(hit.scope.book, state.fighters[pair[1]], pool);
  }).map(([change]) => change);
}

export function poolHint(wording: Wording, attempts: Attempt[], pool: number): Phrase {
  const stat = wording.statAt(pool);
  const changes = attempts.flatMap((attempt) => changesTo(attempt, pool));
  if (changes.some((change) => change > 0))
    return wording.say('hint.heal', { amount: range(changes.map((change) => Math.max(0, change))), stat });
  if (changes.some(Boolean)) return wording.say('hint.takes', { amount: range(changes.map(Math.abs)), stat });
  const scope = scopeFor(attempts[0]);
  const maximum = maximumOf(scope, scope.target, pool);
  return (
    amountIn(scope.book, scope.target, pool) >= maximum && wording.say(maximum ? 'hint.full' : 'hint.lacks', { stat })
  );
}
