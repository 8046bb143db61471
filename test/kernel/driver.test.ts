import { describe, expect, test } from 'vitest';
import { NOTHING_TO_DECIDE } from '../../src/kernel/fight';
import { LIMITS } from '../../src/kernel/limits';
import {
  awaited,
  callOff,
  choose,
  concede,
  outcomeOf,
  peopleStanding,
  startMatch,
  watch,
} from '../../src/kernel/match';
import { uniform } from '../../src/kernel/tactics';
import { setupOf } from '../modules/setup';

/** A toy: each turn everyone picks, and a seat that picks "out" is out. The last one in wins. */
function toy({ seats = 2, humans = 1, offered = ['stay', 'out'], tactics = {} } = {}) {
  const left = (state) => [...Array(seats).keys()].filter((seat) => !state.out.includes(seat));
  const ruleset = {
    id: 'toy',
    configure: () => ({}),
    start: () => ({ turns: 0, out: [] }),
    waitingOn: (_, state) => left(state),
    view: () => ({}),
    options: () => offered,
    resolve(_config, state, choices, _dice, emit) {
      state.out.push(...left(state).filter((seat) => choices[seat] === 'out'));
      state.turns++;
      emit({ type: 'turn' });
    },
    concede: (_, state, seat) => state.out.push(seat),
    standing: (state, seat) => !state.out.includes(seat),
    outcome: (_, state) => (left(state).length > 1 ? null : { winner: left(state)[0] ?? null, reason: 'last' }),
  };
  const staying = { ...uniform, weigh: (_, options) => options.map((_, index) => Number(!index)), ...tactics };
  const game = { ruleset, tactics: Array(seats).fill(staying) };
  return { game, ...startMatch(game, setupOf(ruleset, Array(seats).fill({})), { humans, seed: 1 }) };
}

describe('a seat with one option', () => {
  test('is still asked, if it is a real one', () => {
    const { game, match } = toy({ offered: ['stay'] });
    expect([awaited(game, match), match.state.turns]).toEqual([[0], 0]);
  });

  test('is asked to wait where people share the device, as skipping it would tell the others', () => {
    const { game, match } = toy({ humans: 2, offered: [NOTHING_TO_DECIDE] });
    expect(awaited(game, match)).toEqual([0, 1]);
  });

  test('is not asked to wait when playing alone, and a fight that then never ends is called off', () => {
    const { game, match } = toy({ offered: [NOTHING_TO_DECIDE] });
    expect(outcomeOf(game, match)).toEqual({ winner: null, reason: 'time' });
    expect(match.state.turns).toBe(LIMITS.steps + 1);
  });
});

test('a seat that may wait or act is asked', () => {
  const { game, match } = toy({ offered: [NOTHING_TO_DECIDE, 'out'] });
  expect(awaited(game, match)).toEqual([0]);
});

test('once the last person is out, the rest is watched a turn at a time', () => {
  const { game, match } = toy({ seats: 3 });
  expect(peopleStanding(game, match)).toEqual([0]);
  const fallen = choose(game, match, 0, 'out').match;
  expect([peopleStanding(game, fallen), outcomeOf(game, fallen), fallen.state.turns]).toEqual([[], null, 1]);
  expect(watch(game, fallen, 2).exchanges.map(({ turn }) => turn)).toEqual([2, 3]);
});

test('giving up among three plays no turn, and leaves the others to be watched', () => {
  const { game, match } = toy({ seats: 3 });
  const { match: after, exchanges } = concede(game, match, 0);
  expect([after.conceded, after.state.turns, exchanges, outcomeOf(game, after)]).toEqual([[0], 0, [], null]);
});

test('a fight that is called off is a draw for that reason, and waits for nobody', () => {
  const { game, match } = toy();
  const { match: after, exchanges } = callOff(match, 'rain');
  expect([outcomeOf(game, after), awaited(game, after), exchanges]).toEqual([{ winner: null, reason: 'rain' }, [], []]);
});

describe('tactics', () => {
  test("remember each event, in the computer's seats only", () => {
    const observe = (memory, event, seat) => [...(memory ?? []), `${event.type} ${seat}`];
    const { game, match } = toy({ tactics: { observe } });
    const second = choose(game, choose(game, match, 0, 'stay').match, 0, 'stay').match;
    expect(second.memories).toEqual([null, ['turn 1', 'turn 1']]);
  });

  test.each([[undefined], [[1]], [[1, -1]], [[1, NaN]], [[1, Infinity]]])(
    'may not weigh two options as %o',
    (weights) => {
      const { game, match } = toy({ tactics: { weigh: () => weights } });
      expect(() => choose(game, match, 0, 'stay')).toThrow('one weight');
    },
  );
});
