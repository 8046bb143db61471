/** What a button promises, found by playing the real rules on a copy, in every way that the dice can fall. */
import type { Dice } from '../../core/dice';
import { everyRoll } from '../../core/every-roll';
import type { Seat } from '../../core/fighter';
import { copyState } from './copy-state';
import { reads } from './definitions/compile-maneuver';
import { options, waitingOn } from './options';
import { step } from './resolve';
import type { Aim, Battle, Maneuver, Rulebook, Scope } from './rulebook';
import { scopeIn, STEADY_DICE } from './scope';
import { HEALTH, isStanding } from './stats';
import { FLEE } from './turn/act';
import { applyEffects, takesHold } from './turn/effects';
import { damageOf } from './turn/land';
import { pay } from './turn/pay';
import { rollRework } from './turn/react';
import { affinityTo, afterAffinity, lands, rollAim, rollHarm, withFacts } from './turn/roll-blow';
import { answerOf } from './turn/strike';
import { reactionScope } from './turn/usable';
import type { Blow, State } from './types';

const onACopy = (book: Rulebook, state: State, dice: Dice): Battle => ({
  book,
  state: copyState(state),
  dice,
  emit: undefined,
});

/** A maneuver is rolled once it has been paid for, and its formulas may read what is left. */
export function oncePaid(book: Rulebook, state: State, seat: Seat, maneuver: Maneuver): State {
  const battle = onACopy(book, state, STEADY_DICE);
  pay(battle, seat, maneuver);
  return battle.state;
}

/** One maneuver at one fighter. `provoked` is the harm that a reaction answers. */
export interface Try {
  book: Rulebook;
  state: State;
  pair: [actor: Seat, target: Seat];
  maneuver: Maneuver;
  provoked: number;
}

/** Runs `then` for each way in which it can land in full. Its dice are rolled only if `formula` would notice. */
function everyLanding<Result>(
  { book, state, pair, maneuver, provoked }: Try,
  formula: Maneuver['chance'],
  then: (battle: Battle, scope: Scope) => Result,
  visit: (result: Result, chance: number) => void,
): void {
  const attempt = (dice: Dice): [Result] | undefined => {
    const battle = onACopy(book, state, dice);
    const scope = scopeIn(battle, ...pair);
    scope.damage = provoked;
    const aim: Omit<Aim, 'answer'> = reads(formula, 'roll', 'against', 'critical', 'damage')
      ? rollAim(battle, scope, maneuver, answerOf(book, state, ...pair, maneuver))
      : { verdict: 'hit', roll: 0, against: 0 };
    if (!lands(aim.verdict) || aim.verdict === 'saved') return undefined;
    withFacts(scope, maneuver, aim);
    if (maneuver.damage && reads(formula, 'damage')) {
      const { harm } = rollHarm(battle, scope, maneuver, aim.verdict);
      scope.damage = Math.min(afterAffinity(harm, affinityTo(scope, maneuver.type)), scope.target.pools[HEALTH]);
    }
    return [then(battle, scope)];
  };
  everyRoll(attempt, (result, chance) => result && visit(result[0], chance));
}

/** The chance that a blow which lands gives its statuses. */
export function chanceToInflict(tried: Try): number {
  let [landed, given] = [0, 0];
  everyLanding(
    tried,
    tried.maneuver.chance,
    (battle, scope) => takesHold(battle, scope, tried.pair[0], tried.maneuver),
    (takes, chance) => {
      landed += chance;
      if (takes) given += chance;
    },
  );
  return landed && given / landed;
}

/** Each amount by which it can move one of its target's pools. */
export function changesTo(tried: Try, pool: number): number[] {
  const { state, pair, maneuver } = tried;
  const restores = maneuver.restores.filter(({ stat }) => stat === pool);
  const effects = { ...maneuver, heal: pool === HEALTH ? maneuver.heal : undefined, restores };
  const changes = new Set<number>();
  everyLanding(
    tried,
    effects.heal ?? restores[0]?.amount,
    (battle, scope) => {
      applyEffects(battle, scope, pair, effects, { story: true }, { resisted: false, revives: true });
      return scope.target.pools[pool] - state.fighters[pair[1]].pools[pool];
    },
    (change) => changes.add(change),
  );
  return [...changes];
}

/** The chance that a reaction which changes a wound works, and each damage that is left if it does and if not. */
export function reworkings(
  book: Rulebook,
  state: State,
  blow: Blow,
  reaction: Maneuver,
): { chance: number; worked: number[]; failed: number[] } {
  const [worked, failed] = [new Set<number>(), new Set<number>()];
  let chance = 0;
  everyRoll(
    (dice) => rollRework(undefined, reactionScope(book, state, blow, blow.triggers[0], dice), reaction),
    (result, share) => {
      if (result.worked) chance += share;
      (result.worked ? worked : failed).add(damageOf(book, state, blow, result.harm));
    },
  );
  return { chance, worked: [...worked], failed: [...failed] };
}

/** The chance of `counts` once this choice is played out. Each side picks the reactions that suit it. */
function chanceAfter(
  book: Rulebook,
  state: State,
  seat: Seat,
  option: string,
  counts: (end: State) => boolean,
): number {
  const choices: string[] = [];
  choices[seat] = option;
  const attempt = (dice: Dice): State => {
    const battle = onACopy(book, state, dice);
    step(battle, choices);
    return battle.state;
  };
  let total = 0;
  everyRoll(attempt, (next, chance) => {
    const [asked] = next.action ? waitingOn(book.config, next) : [];
    if (asked === undefined) total += counts(next) ? chance : 0;
    else {
      const chances = options(book.config, next, asked).map((answer) => chanceAfter(book, next, asked, answer, counts));
      total += chance * (next.fighters[asked].side ? Math.min : Math.max)(...chances);
    }
  });
  return total;
}

/** The chances that Flee gets this fighter out of the fight alive, and that they are caught. */
export function fleeing(book: Rulebook, state: State, seat: Seat): { away: number; caught: number } {
  return {
    away: chanceAfter(book, state, seat, FLEE, ({ ending, fighters }) => ending !== null && isStanding(fighters[seat])),
    caught: chanceAfter(book, state, seat, FLEE, ({ fleeFailures }) => fleeFailures > state.fleeFailures),
  };
}
