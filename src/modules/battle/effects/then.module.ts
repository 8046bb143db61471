import { within } from '../../../character/compiler';
import { scopeOf } from '../../../character/scope';
import { isAlert } from '../../../character/stats';
import type { Phrase } from '../../../character/wording';
import type { Seat } from '../../../kernel/fighter';
import { LIMITS } from '../../../kernel/limits';
import { Mistake, quote } from '../../../kernel/mistake';
import { readId, type Options } from '../../../kernel/options';
import type { Packing } from '../../../play/module';
import { forecast } from '../forecast';
import { range } from '../preview';
import type { Attempt, Battle, Effect, Maneuver } from '../rulebook';
import type { BattleWording } from '../telling/battle-wording';
import { beginAction } from '../turn/act';
import { ANYONE, isAimed, isOfUse, maneuverNamed, obstacleToUser, pay, usableOn } from '../turn/usable';
import type { Battler, Counter, ManeuverInPlay } from '../types';
import { counterOf, setCounter, type EffectType } from './effect-type';
import { EFFECTS, registerEffect } from './registry';

// A sequence under way is two counters, which each count from 1. One has the first maneuver's id, and holds the place
// of the next in its `follows`. The other has this name, and holds the seat that is aimed at.
const AIM = '';

const TOO_MANY = `It would play more than ${LIMITS.hits} maneuvers after the first. Use at most ${LIMITS.hits}.`;

/** "claw claw" and "2 claw" are the same. */
const idsIn = ({ then = '' }: Options): string[] =>
  within('then', () =>
    [...String(then).matchAll(/(?:(\d+)\s+)?([^\s,]+)/g)].flatMap(([whole, count = '1', id]) => {
      if (!Number(count) || /^(\d+d\d+|\d+)$/i.test(id))
        throw new Mistake(
          `${quote(whole)} is no maneuver. Write ids, with any count before them, as in "bite, 2 claw".`,
        );
      if (Number(count) > LIMITS.hits) throw new Mistake(TOO_MANY);
      return new Array<string>(Number(count)).fill(readId(id));
    }),
  );

/** All that follow the last maneuver of `path`, each with its own followers after it. */
function sequenceAfter(maneuvers: Record<string, Options>, path: string[]): string[] {
  const sequence: string[] = [];
  for (const id of idsIn(maneuvers[path[path.length - 1]])) {
    const { on, windup } = maneuvers[id];
    if (path.includes(id))
      throw new Mistake(
        `then: It would never end: ${[...path, id].join(', then ')}. To repeat a maneuver, use hits, or put then on a copy of it.`,
      );
    if (on || windup)
      throw new Mistake(`then: "${id}" has ${on ? 'on' : 'windup'}, so it cannot be played at once. Name another.`);
    if (path.length > LIMITS.hits || sequence.push(id, ...sequenceAfter(maneuvers, [...path, id])) > LIMITS.hits)
      throw new Mistake(`then: ${TOO_MANY}`);
  }
  return sequence;
}

const isUnderWay = ({ counters }: Battler): boolean =>
  counters.some(({ effect, name }) => effect === 'then' && name !== AIM);

function endSequence(fighter: Battler): void {
  fighter.counters = fighter.counters.filter(({ effect }) => effect !== 'then');
}

/** The one who was aimed at; or else the user; or else any, who is then kept to if they are a foe. */
function pickTarget({ state, dice }: Battle, user: Seat, maneuver: Maneuver, targets: Seat[]): Seat {
  if (!isAimed(maneuver)) return ANYONE;
  const fighter = state.fighters[user];
  const target =
    [counterOf(fighter, 'then', AIM) - 1, user].find((seat) => targets.includes(seat)) ??
    targets[targets.length > 1 ? dice.roll(1, targets.length) - 1 : 0];
  if (maneuver.hostile) setCounter(fighter, 'then', target + 1, AIM);
  return target;
}

function nextAction(battle: Battle, seat: Seat, { name, value }: Counter): ManeuverInPlay | undefined {
  if (name === AIM) return undefined;
  const { book, state } = battle;
  const fighter = state.fighters[seat];
  const { follows } = maneuverNamed(book, name);
  for (let place = value - 1; place < follows.length && isAlert(book, state, fighter);) {
    const next = maneuverNamed(book, follows[place]);
    const targets = usableOn(book, state, fighter, next);
    if (targets.length) {
      setCounter(fighter, 'then', place + 2, name);
      const target = next.target === 'self' ? seat : pickTarget(battle, seat, next, targets);
      pay(battle, seat, next);
      return beginAction(battle, seat, next, target, false);
    }
    // One that cannot be used is passed over, with all that would have followed it.
    place += 1 + next.follows.length;
  }
  endSequence(fighter);
  return undefined;
}

/** Each run of one maneuver in the sequence, as `tell` has it. */
function runsOf(wording: BattleWording, ids: string[], tell: (id: string) => Phrase): Phrase[] {
  return ids.map((id, place) => {
    if (ids[place - 1] === id) return undefined;
    const maneuver = tell(id);
    const count = [...ids.slice(place), ''].findIndex((other) => other !== id);
    return maneuver && wording.say('hint.then', { maneuver, count });
  });
}

function obstacleToFollower({ book, state, pair }: Attempt, id: string): string | null {
  const user = state.fighters[pair[0]];
  return obstacleToUser(scopeOf(book, state, user), user, maneuverNamed(book, id));
}

/** Its name, and its damage where the target is known. One that its user cannot pay for is left out. */
function followerHint(wording: BattleWording, attempts: Attempt[], id: string): Phrase {
  const [{ book, maneuver: first }] = attempts;
  const maneuver = maneuverNamed(book, id);
  // What a `when` reads of the fight may change with the first blow.
  const obstacle = obstacleToFollower(attempts[0], id);
  if (obstacle && obstacle !== 'unready') return undefined;
  const name = wording.maneuver(id);
  if (!maneuver.damage || maneuver.hostile !== first.hostile) return name;
  const forecasts = attempts.map((attempt) => forecast({ ...attempt, maneuver }));
  const once = range(forecasts.flatMap(({ least, most }) => [least, most]));
  const amount = maneuver.hits > 1 ? wording.say('hint.times', { amount: once, count: maneuver.hits }) : once;
  return `${name} (${wording.say('hint.damage', { amount })})`;
}

const following = (first: string, follows: string[]): Effect => ({
  does: {
    afterTry({ state }, { actor, target }) {
      if (!isUnderWay(state.fighters[actor])) setCounter(state.fighters[actor], 'then', target + 1, AIM);
    },
    afterManeuver({ state }, user) {
      if (!isUnderWay(state.fighters[user])) setCounter(state.fighters[user], 'then', 1, first);
    },
  },
  hint: (wording, attempts) => runsOf(wording, follows, (id) => followerHint(wording, attempts, id)),
  rules: (wording, _, [attempt]) =>
    runsOf(
      wording,
      follows,
      (id) => !(attempt && obstacleToFollower(attempt, id) === 'locked') && wording.maneuver(id),
    ),
  isOnUser: true,
  rulesAfter: 'harm',
  worth: {
    isOfUse: (scope, { hostile }) =>
      follows
        .map((id) => maneuverNamed(scope.book, id))
        .some((next) => next.hostile !== hostile || isOfUse(scope, next)),
    canWin: true,
  },
  follows,
});

const then: EffectType = {
  keyword: 'then',
  options: { then: { type: 'list' } },
  aimsAt: 'self',
  affect: 'no',
  words: {
    'hint.then': 'then {maneuver} × {count}',
    'hint.then.one': 'then {maneuver}',
  },
  names: (options) => ({ maneuvers: idsIn(options) }),
  compile(options, { config }, maneuver = '') {
    if (options.on) throw new Mistake('A reaction is one maneuver, and no turn. Remove then, or on.');
    const follows = sequenceAfter(config.maneuvers ?? {}, [maneuver]);
    if (!follows.length) return [];
    const isAlone = EFFECTS.every(({ keyword, aimsAt }) => keyword === 'then' || !aimsAt || !(keyword in options));
    if (isAlone && !options.target)
      throw new Mistake(
        `then follows a first blow, and this has none. Write like "${follows[0]}", and leave that one out of then.`,
      );
    return [following(maneuver, follows)];
  },
  counter: {
    label: () => undefined,
    worth: 0,
    // Its user may have fallen part of the way through, and been raised.
    onTurnStart: ({ state }, seat) => endSequence(state.fighters[seat]),
    nextAction,
  },
};

export default registerEffect(then);

export const packing: Packing = { pastedIn: ['battles'], signs: /\bthen\b/ };
