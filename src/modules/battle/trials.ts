/** What a button promises, found by playing the real rules on a copy, in every way that the dice can fall. */
import { seededDice, seedStream, type Dice } from '../../kernel/dice';
import { EnumeratedDice } from '../../kernel/every-roll';
import type { Seat } from '../../kernel/fighter';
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

const MOST_WAYS = 1200;
/** Enough for a test of Luck, however many ways led up to it. */
const FEWEST_WAYS = 4;

/** Each result with its chance. Past `most` ways it is a sample of that many, so that huge dice cannot hang the page. */
function waysOf<Result>(attempt: (dice: Dice) => Result, most: number = MOST_WAYS): [Result, number][] {
  const ways: [Result, number][] = [];
  const every = new EnumeratedDice();
  while (ways.length < most) {
    ways.push([attempt(every), every.chance]);
    if (every.ways > most) break;
    if (!every.next()) return ways;
  }
  const some = seededDice(seedStream(0, 'sample'));
  return Array.from({ length: most }, () => [attempt(some), 1 / most]);
}

const chanceOf = (ways: [unknown, number][]): number => ways.reduce((sum, [, chance]) => sum + chance, 0);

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

/** What `then` gives for each way in which it can land in full. Its dice are rolled only if `formula` would notice. */
function everyLanding<Result>(
  { book, state, pair, maneuver, provoked }: Try,
  formula: Maneuver['chance'],
  then: (battle: Battle, scope: Scope) => Result,
): [Result, number][] {
  const attempt = (dice: Dice): Result[] => {
    const battle = onACopy(book, state, dice);
    const scope = scopeIn(battle, ...pair);
    scope.damage = provoked;
    const aim: Omit<Aim, 'answer'> = reads(formula, 'roll', 'against', 'critical', 'damage')
      ? rollAim(battle, scope, maneuver, answerOf(book, state, ...pair, maneuver))
      : { verdict: 'hit', roll: 0, against: 0 };
    if (!lands(aim.verdict) || aim.verdict === 'saved') return [];
    withFacts(scope, maneuver, aim);
    if (maneuver.damage && reads(formula, 'damage')) {
      const { harm } = rollHarm(battle, scope, maneuver, aim.verdict);
      scope.damage = Math.min(afterAffinity(harm, affinityTo(scope, maneuver.type)), scope.target.pools[HEALTH]);
    }
    return [then(battle, scope)];
  };
  return waysOf(attempt).flatMap(([results, chance]) => results.map((result): [Result, number] => [result, chance]));
}

/** The chance that a blow which lands gives its statuses. */
export function chanceToInflict(tried: Try): number {
  const { maneuver, pair } = tried;
  const ways = everyLanding(tried, maneuver.chance, (battle, scope) => takesHold(battle, scope, pair[0], maneuver));
  return ways.length && chanceOf(ways.filter(([takes]) => takes)) / chanceOf(ways);
}

/** Each amount by which it can move one of its target's pools. */
export function changesTo(tried: Try, pool: number): number[] {
  const { state, pair, maneuver } = tried;
  const restores = maneuver.restores.filter(({ stat }) => stat === pool);
  const effects = { ...maneuver, heal: pool === HEALTH ? maneuver.heal : undefined, restores };
  return everyLanding(tried, effects.heal ?? restores[0]?.amount, (battle, scope) => {
    applyEffects(battle, scope, pair, effects, { story: true }, { resisted: false, revives: true });
    return scope.target.pools[pool] - state.fighters[pair[1]].pools[pool];
  }).map(([change]) => change);
}

/** The chance that a reaction which changes a wound works, and each damage that is left if it does and if not. */
export function reworkings(
  book: Rulebook,
  state: State,
  blow: Blow,
  reaction: Maneuver,
): { chance: number; worked: number[]; failed: number[] } {
  const ways = waysOf((dice) =>
    rollRework(undefined, reactionScope(book, state, blow, blow.triggers[0], dice), reaction),
  );
  const [worked, failed] = [true, false].map((works) => ways.filter(([result]) => result.worked === works));
  const damages = (some: typeof ways): number[] => some.map(([{ harm }]) => damageOf(book, state, blow, harm));
  return { chance: chanceOf(worked), worked: damages(worked), failed: damages(failed) };
}

/** The chances that Flee gets this fighter out of the fight alive, and that they are caught. */
export function fleeing(book: Rulebook, start: State, fleer: Seat): { away: number; caught: number } {
  const waysAfter = (state: State, seat: Seat, option: string, most: number): [State, number][] =>
    waysOf((dice) => {
      const battle = onACopy(book, state, dice);
      step(battle, Object.assign([], { [seat]: option }));
      return battle.state;
    }, most);

  /** Each side picks the reactions to the parting blow that suit it. */
  function chanceAway(ways: [State, number][], most: number): number {
    const share = Math.max(FEWEST_WAYS, Math.floor(most / ways.length));
    let total = 0;
    for (const [state, chance] of ways) {
      const [asked] = state.action ? waitingOn(book.config, state) : [];
      if (asked === undefined) total += state.ending && isStanding(state.fighters[fleer]) ? chance : 0;
      else {
        const answers = options(book.config, state, asked);
        const chances = answers.map((answer) => chanceAway(waysAfter(state, asked, answer, share), share));
        total += chance * (state.fighters[asked].side ? Math.min : Math.max)(...chances);
      }
    }
    return total;
  }

  const ways = waysAfter(start, fleer, FLEE, MOST_WAYS);
  return {
    away: chanceAway(ways, MOST_WAYS),
    caught: chanceOf(ways.filter(([{ fleeFailures }]) => fleeFailures > start.fleeFailures)),
  };
}
