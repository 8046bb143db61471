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
  let [chance, mean, least, most] = [0, 0, Infinity, 0];
  for (let place = 0; place < aims.values.length; place++) {
    const aim = aims.values[place];
    const share = aims.chances[place];
    if (!lands(aim.verdict)) continue;
    if (aim.verdict !== 'saved') chance += share;
    const harms = harmDistribution(withBlowFacts(scope, maneuver, aim), maneuver, aim.verdict);
    for (const { worth } of maneuver.effects) mean += share * (worth.extraDamage?.(scope, aim.verdict) ?? 0);
    for (let index = 0; index < harms.values.length; index++) {
      const damage = damageAfterAffinity(harms.values[index].harm, affinity);
      mean += share * harms.chances[index] * damage;
      if (hitsPlainly && aim.verdict !== 'hit') continue;
      least = Math.min(least, damage);
      most = Math.max(most, damage);
    }
  }
  return { chance, mean, least: Math.min(least, most), most };
}
