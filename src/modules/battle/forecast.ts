/** What a maneuver is likely to do, from the rules that will then do it. */
import { scopeOf } from '../../character/scope';
import { affinityTo, damageAfterAffinity } from '../../character/stats';
import type { Attempt } from './rulebook';
import { aimDistribution, harmDistribution, lands, withBlowFacts } from './turn/roll-blow';
import { answerOf } from './turn/strike';

interface Forecast {
  /** The chance that one blow lands in full. */
  chance: number;
  /** The mean damage of one blow, misses included. */
  mean: number;
  /** The range of a plain hit. */
  least: number;
  most: number;
}

export function forecast({ book, state, pair: [actor, target], maneuver, answeredHarm }: Attempt): Forecast {
  const scope = scopeOf(book, state, state.fighters[actor], state.fighters[target]);
  scope.damage = answeredHarm;
  const affinity = affinityTo(scope, maneuver.type);
  const aims = aimDistribution(scope, maneuver, answerOf(book, state, target, maneuver));
  const hitsPlainly = aims.values.some(({ verdict }) => verdict === 'hit');
  const found: Forecast = { chance: 0, mean: 0, least: Infinity, most: 0 };
  aims.values.forEach((aim, place) => {
    if (!lands(aim.verdict)) return;
    if (aim.verdict !== 'saved') found.chance += aims.chances[place];
    const harms = harmDistribution(withBlowFacts(scope, maneuver, aim), maneuver, aim.verdict);
    for (const { worth } of maneuver.effects)
      found.mean += aims.chances[place] * (worth.extraDamage?.(scope, aim.verdict) ?? 0);
    harms.values.forEach(({ harm }, index) => {
      const damage = damageAfterAffinity(harm, affinity);
      found.mean += aims.chances[place] * harms.chances[index] * damage;
      if (hitsPlainly && aim.verdict !== 'hit') return;
      [found.least, found.most] = [Math.min(found.least, damage), Math.max(found.most, damage)];
    });
  });
  return { ...found, least: Math.min(found.least, found.most) };
}
