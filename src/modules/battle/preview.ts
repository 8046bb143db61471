/** What a button promises, found by playing the real rules on a copy, in every way that the dice can fall. */
import { HEALTH } from '../../character/character';
import { readsAny } from '../../character/compiler';
import { BY_THE_STORY } from '../../character/events';
import type { Formula, Scope } from '../../character/rules';
import { scopeIn, scopeOf } from '../../character/scope';
import { affinityTo, damageAfterAffinity } from '../../character/stats';
import { distributionOf } from '../../formula/distribution';
import { seededDice, seedStream, type Dice } from '../../kernel/dice';
import { EnumeratedDice } from '../../kernel/every-roll';
import { percent } from '../../kernel/words';
import { copyState } from './copy-state';
import type { Aim, Attempt, Battle, BattleScope, Hit, Rulebook } from './rulebook';
import { BattleScene } from './turn/battle-scene';
import { lands, rollAim, rollHarm, withBlowFacts } from './turn/roll-blow';
import { answerOf } from './turn/strike';
import type { State } from './types';

export const MOST_WAYS = 1200;

/** Each result with its chance. Past `most` ways it is a sample of that many, so that huge dice cannot hang the page. */
export function waysOf<Result>(play: (dice: Dice) => Result, most: number = MOST_WAYS): [Result, number][] {
  const ways: [Result, number][] = [];
  const every = new EnumeratedDice();
  while (ways.length < most) {
    ways.push([play(every), every.chance]);
    if (every.ways > most) break;
    if (!every.next()) return ways;
  }
  const some = seededDice(seedStream(0, 'sample'));
  return Array.from({ length: most }, () => [play(some), 1 / most]);
}

export const totalChance = (ways: [unknown, number][]): number => ways.reduce((sum, [, chance]) => sum + chance, 0);

export const onACopy = (book: Rulebook, state: State, dice: Dice): Battle =>
  new BattleScene(book, copyState(state), dice);

export function range(values: readonly number[]): string {
  const [least, most] = [Math.min, Math.max].map((end) => values.reduce((a, b) => end(a, b)));
  return least === most ? String(least) : `${least}–${most}`;
}

export const percentRange = (chances: number[]): string =>
  [...new Set([Math.min, Math.max].map((end) => percent(end(...chances))))].join('–');

export const scopeFor = ({ book, state, pair: [actor, target] }: Attempt): BattleScope =>
  scopeOf(book, state, state.fighters[actor], state.fighters[target]);

export const readsTheBlow = (formula: Formula): boolean =>
  readsAny(formula, 'roll', 'against', 'bonus', 'damage', 'critical', 'hit');

/** Whether it can come to something on this side of 0. One that reads the blow is not known until then. */
export function mayHaveSign(sign: 1 | -1, formula: Formula, scope: Scope): boolean {
  if (formula.fixed !== undefined) return formula.fixed * sign > 0;
  if (readsTheBlow(formula)) return true;
  const { values } = distributionOf(formula, scope);
  return sign > 0 ? values[values.length - 1] > 0 : values[0] < 0;
}

/** What `then` gives for each way in which a try can go. Its dice are rolled only if `formula` would notice. */
export function everyTry<Result>(
  { book, state, pair: [actor, target], maneuver, answeredHarm }: Attempt,
  formula: Formula | undefined,
  then: (battle: Battle, hit: Hit) => Result[],
): [Result, number][] {
  const play = (dice: Dice): Result[] => {
    const battle = onACopy(book, state, dice);
    const scope = scopeIn(battle, actor, target);
    scope.damage = answeredHarm;
    const aim: Omit<Aim, 'answer'> = readsAny(formula, 'roll', 'against', 'critical', 'hit', 'damage')
      ? rollAim(battle, scope, maneuver, answerOf(book, state, target, maneuver))
      : { verdict: 'hit', roll: 0, against: 0 };
    withBlowFacts(scope, maneuver, aim);
    if (maneuver.damage && readsAny(formula, 'damage')) {
      const harm = lands(aim.verdict) ? rollHarm(battle, scope, maneuver, aim.verdict).harm : 0;
      scope.damage = Math.min(damageAfterAffinity(harm, affinityTo(scope, maneuver.type)), scope.target.pools[HEALTH]);
    }
    return then(battle, { actor, target, scope, cause: BY_THE_STORY, resisted: aim.verdict === 'saved' });
  };
  return waysOf(play).flatMap(([results, chance]) => results.map((result): [Result, number] => [result, chance]));
}

/** The same for each way in which it lands in full. */
export const everyLanding = <Result>(
  attempt: Attempt,
  formula: Formula | undefined,
  then: (battle: Battle, hit: Hit) => Result,
): [Result, number][] =>
  everyTry(attempt, formula, (battle, hit) => (hit.scope.hit && !hit.resisted ? [then(battle, hit)] : []));

/** The chance that `holds`, given that the try lands in full. */
export function chanceOnLanding(
  attempt: Attempt,
  formula: Formula | undefined,
  holds: (battle: Battle, hit: Hit) => boolean,
): number {
  const ways = everyLanding(attempt, formula, holds);
  return ways.length && totalChance(ways.filter(([held]) => held)) / totalChance(ways);
}
