import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everyRoll } from '../../src/kernel/every-roll';
import { copy } from '../../src/kernel/json';
import { LIMITS } from '../../src/kernel/limits';
import { uniform } from '../../src/kernel/tactics';
import { buildGame } from '../../src/odds/markov-game/build-game';
import { oddsOf } from '../../src/odds/odds';
import { anyStartState, prepareFight, allStartStates } from '../../src/odds/prepared-fight';
import { finish } from '../../src/odds/slices';
import { solvable } from '../../src/modules/brawl/solver';
import { brawl, brawlOf, habit, oddBrawls, odds } from './support';

const ask = (question: string) => (question === '$stock' ? 2 : 1);

test('The branches of an exchange are just what the real rules do over every roll', () => {
  fc.assert(
    fc.property(oddBrawls, fc.nat(), (setup, pick) => {
      const bout = prepareFight(brawl, setup, ask);
      const { config } = bout;
      const live = finish(buildGame(bout, [anyStartState(bout)])).situations.filter(
        ({ transitions }) => transitions.length,
      );
      fc.pre(live.length > 0);
      const { state, options } = live[pick % live.length];
      const choices = options.map((ids) => ids[pick % ids.length]);
      const difference = new Map<string, number>();
      const add = (next, chance: number) => {
        const key = `${solvable.key(config, next)} ${next.health}`;
        difference.set(key, (difference.get(key) ?? 0) + chance);
      };
      everyRoll((dice) => {
        const next = copy(state);
        brawl.resolve(config, next, choices, dice);
        return next;
      }, add);
      for (const { chance, state: next, target, damage } of solvable.branches(config, state, choices)) {
        damage.forEach((share, amount) => {
          const health = next.health.map((own, seat) => (seat === target ? Math.max(0, own - amount) : own));
          add({ ...next, health }, -chance * share);
        });
      }
      for (const left of difference.values()) expect(left).toBeCloseTo(0, 12);
    }),
    { seed: 8, numRuns: 60 },
  );
});

test('The stated number of states is never too low', () => {
  fc.assert(
    fc.property(oddBrawls, (setup) => {
      const bout = prepareFight(brawl, setup, ask);
      const roots = allStartStates(bout).map(({ state }) => state);
      const { situations } = finish(buildGame(bout, roots));
      expect(situations.length).toBeLessThanOrEqual(solvable.situations(bout.config, roots[0]));
    }),
    { seed: 8, numRuns: 150 },
  );
});

test('Exact odds agree with simulation whatever the maneuvers and options', () => {
  fc.assert(
    fc.property(oddBrawls, (setup) => {
      const exact = odds(setup, undefined, { ask });
      expect(exact.exact).toBe(true);
      expect(exact.win + exact.lose + exact.draw).toBeCloseTo(1, 9);
      fc.pre(exact.turns < 30);
      const estimate = odds(setup, undefined, { ask, fights: 1500 });
      for (const figure of ['win', 'lose', 'draw', 'endless']) {
        expect(Math.abs(estimate[figure] - exact[figure])).toBeLessThan(0.05);
      }
      expect(Math.abs(estimate.turns - exact.turns)).toBeLessThanOrEqual(0.1 * exact.turns);
    }),
    { seed: 8, numRuns: 60 },
  );
});

test('The Health left over all wins adds up to the chance of winning', () => {
  const { left, win } = odds(brawlOf({ health: 20 }, { health: 10 }));
  expect(left!.map((chances) => chances.length)).toEqual([21, 11]);
  expect(left![0].reduce((sum, chance) => sum + chance)).toBeCloseTo(win, 12);
});

test('A fight in which nobody can be hurt is a draw that can never end', () => {
  const setup = brawlOf({ toughness: 50 }, { toughness: 50 });
  expect(odds(setup)).toMatchObject({ win: 0, lose: 0, draw: 1, endless: 1, turns: 0, exact: true });
  expect(odds(setup, undefined, { fights: 10 })).toMatchObject({ draw: 1, endless: 1 });
});

test('A fight that stalls once the only bomb has missed is endless just that often', () => {
  const bomb = { kind: 'attack', damage: '200', uses: 1 };
  const setup = brawlOf(
    { toughness: 50, attacks: 'bomb' },
    { toughness: 50, defenses: 'block' },
    { first: 'a' },
    { bomb },
  );
  const { win, endless, turns } = odds(setup);
  expect(win).toBeCloseTo(0.546425, 6);
  expect(endless).toBeCloseTo(1 - win, 12);
  expect(turns).toBeCloseTo(1, 12);
});

test('Tactics that never pick the one attack that hurts make a fight that is called off', () => {
  const onlyPunches = { weigh: (_view, options) => options.map((id) => Number(id === 'punch' || id === 'block')) };
  const setup = brawlOf({ toughness: 30 }, { toughness: 30 });
  const expected = { win: 0, draw: 1, endless: 1 };
  const exact = odds(setup, [onlyPunches, onlyPunches]);
  expect(exact).toMatchObject({ ...expected, exact: true });
  expect(exact.turns / LIMITS.steps).toBeCloseTo(1, 3);
  expect(odds(setup, [onlyPunches, onlyPunches], { fights: 2 })).toMatchObject(expected);
});

test('A one-in-a-million blow still ends the fight, on average after a million tries', () => {
  const tap = { kind: 'attack', bonus: 100, damage: '2d1000-1999' };
  const setup = brawlOf(
    { attacks: 'tap', toughness: 99 },
    { health: 1, toughness: 0, defenses: 'dodge' },
    { first: 'a' },
    { tap },
  );
  const { win, turns, endless } = odds(setup);
  expect([win.toFixed(9), Math.round(turns), endless]).toEqual(['1.000000000', 1_999_999, 0]);
});

test('A fighter who enters with no Health has lost before any turn', () => {
  expect(odds(brawlOf({ wounds: 40 }))).toMatchObject({ lose: 1, turns: 0, endless: 0, exact: true });
});

test("The story's answers decide which maneuvers count", () => {
  const setup = brawlOf({ attacks: 'punch knife' }, { attacks: 'punch kick' }, {}, { knife: { when: '$armed' } });
  const unarmed = odds(brawlOf({ attacks: 'punch' }, { attacks: 'punch kick' })).win;
  expect(odds(setup, undefined, { ask: () => 0 }).win).toBeCloseTo(unarmed, 12);
  expect(odds(setup, undefined, { ask: () => 1 }).win).toBeGreaterThan(unarmed + 0.05);
});

test("An author's tactics that go by the state alone get exact odds", () => {
  expect(odds(brawlOf(), [habit('knife'), uniform]).win).toBeCloseTo(0.577769, 6);
});

test('The work comes in slices whose fraction only rises', () => {
  const fractions = [
    ...oddsOf({ ruleset: brawl, tactics: [uniform, uniform] }, brawlOf({ health: 120 }, { health: 120 })),
  ];
  expect(fractions.length).toBeGreaterThan(2);
  expect(fractions).toEqual([...fractions].sort((a, b) => a - b));
  expect([fractions[0] >= 0, fractions.at(-1)! <= 1]).toEqual([true, true]);
});
