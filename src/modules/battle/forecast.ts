/** What a maneuver is likely to do, from the rules that will then do it. */
import type { Seat } from '../../kernel/fighter';
import type { Maneuver, Rulebook } from './rulebook';
import { scopeOf } from './scope';
import { affinityTo, afterAffinity, lands, spreadOfAim, spreadOfHarm, withFacts } from './turn/roll-blow';
import { answerOf } from './turn/strike';
import type { State } from './types';

export interface Forecast {
  /** The chance that one blow lands in full. */
  chance: number;
  /** The mean damage of one blow, misses included. */
  mean: number;
  /** The range of a plain hit. */
  least: number;
  most: number;
}

/** `provoked` is the harm that a reaction answers. */
export function forecast(
  book: Rulebook,
  state: State,
  actor: Seat,
  target: Seat,
  maneuver: Maneuver,
  provoked: number = 0,
): Forecast {
  const scope = scopeOf(book, state, state.fighters[actor], state.fighters[target]);
  scope.damage = provoked;
  const affinity = affinityTo(scope, maneuver.type);
  const aims = spreadOfAim(scope, maneuver, answerOf(book, state, actor, target, maneuver));
  const hitsPlainly = aims.values.some(({ verdict }) => verdict === 'hit');
  const found: Forecast = { chance: 0, mean: 0, least: Infinity, most: 0 };
  aims.values.forEach((aim, place) => {
    if (!lands(aim.verdict)) return;
    if (aim.verdict !== 'saved') found.chance += aims.chances[place];
    const harms = spreadOfHarm(withFacts(scope, maneuver, aim), maneuver, aim.verdict);
    harms.values.forEach(({ harm }, index) => {
      const damage = afterAffinity(harm, affinity);
      found.mean += aims.chances[place] * harms.chances[index] * damage;
      if (hitsPlainly && aim.verdict !== 'hit') return;
      [found.least, found.most] = [Math.min(found.least, damage), Math.max(found.most, damage)];
    });
  });
  return { ...found, least: Math.min(found.least, found.most) };
}
