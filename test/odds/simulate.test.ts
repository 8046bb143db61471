import { describe, expect, test, vi } from 'vitest';
import { uniform, type Tactics } from '../../src/kernel/tactics';
import { prepareFight } from '../../src/odds/prepared-fight';
import { simulate } from '../../src/odds/simulate';
import { finish } from '../../src/odds/slices';
import { setupOf } from '../modules/support';
import { brawl, brawlOf, catalog, odds, shrewd } from './support';

const potion = { kind: 'item', heal: '2d6', supply: '$potions' };
const withPotions = brawlOf({ attacks: 'kick potion', health: 15 }, { health: 15 }, {}, { potion });
const brief = brawlOf({ health: 8 }, { health: 8 });
const byTurn: Tactics = {
  weigh: (view, options) => options.map((_, index) => Number(index === (view.turns > 3 ? 1 : 0))),
};
const randomOf = (id: string) => catalog[id].tactics!.random as Tactics;

test.each([
  ['a fighter can heal', withPotions, undefined],
  [
    'these rules have no exact solver',
    setupOf(catalog.stances, [
      { hp: 1, ep: 0 },
      { hp: 1, ep: 0 },
    ]),
    undefined,
  ],
  ['tactics that learn are in play', brief, [shrewd, uniform]],
  ['the tactics depend on the turn or on chance', brief, [byTurn, uniform]],
  ['it has 28,000,000 states, and the limit is 5,000,000', brawlOf({ health: 100_000 }, { health: 10 }), undefined],
])('The odds are an estimate when %s', (reason, setup, tactics) => {
  const estimate = odds(setup, tactics);
  expect(estimate).toMatchObject({ exact: false, reason, fights: 20_000 });
  expect(estimate.margin).toBeGreaterThan(0);
  expect(estimate.margin).toBeLessThan(0.0071);
});

test('A potion that the story has none of leaves the odds exact', () => {
  expect(odds(withPotions, undefined, { ask: () => 0 }).exact).toBe(true);
});

test('Every fight starts with the full supply', () => {
  const left: number[] = [];
  odds(withPotions, undefined, { fights: 300, ask: () => 2, onEnd: (state) => left.push(state.facts.$potions) });
  expect(new Set(left.slice(200))).toEqual(new Set([0, 1, 2]));
});

test('The same seed gives the same figures, and another seed other figures', () => {
  const run = (seed: string) => odds(brawlOf(), undefined, { fights: 500, seed });
  expect(run('a')).toEqual(run('a'));
  expect(run('a').turns).not.toBe(run('b').turns);
});

test('The margin holds the true chance about 19 times in 20', () => {
  const truth = odds(brief).win;
  const runs = Array.from({ length: 400 }, (_, seed) => odds(brief, undefined, { fights: 200, seed }));
  const held = runs.filter(({ win, margin }) => Math.abs(win - truth) <= margin!).length;
  expect(held).toBeGreaterThan(365);
  expect(held).toBeLessThan(393);
});

test('Tactics that learn start each fight knowing nothing, and see every event', () => {
  const seen: boolean[] = [];
  const counting: Tactics = {
    observe: (events) => Number(events) + 1,
    weigh(view, options, events) {
      seen.push(events === view.turns + 1);
      return options.map(() => 1);
    },
  };
  odds(brief, [uniform, counting], { fights: 20 });
  expect(new Set(seen)).toEqual(new Set([true]));
});

test('Tactics that return the wrong number of weights are a mistake', () => {
  const broken = [{ weigh: () => [1] }, uniform];
  for (const fights of [undefined, 5])
    expect(() => odds(brief, broken, { fights })).toThrow(/one weight for each option/);
});

test('Fights that never end are cut short, and the count says so', () => {
  const elixir = { kind: 'item', heal: '100' };
  const tank = { attacks: 'punch elixir', defenses: 'block', health: 1000 };
  const estimate = odds(brawlOf(tank, tank, {}, { elixir }));
  expect(estimate).toMatchObject({ draw: 1, endless: 1 });
  expect(estimate.fights).toBeLessThanOrEqual(100);
});

test('A fight that would have a winner after the last step is refused, and not called a draw', () => {
  const giant = { health: 100_000, toughness: 16 };
  for (const fights of [undefined, 1])
    expect(() => odds(brawlOf(giant, giant), undefined, { fights })).toThrow('still going after 50,000 steps');
});

describe('Tactics that think for long', () => {
  function thinker(effort: number) {
    const weigh = vi.fn((_view: unknown, options: readonly string[]) => options.map(() => 1));
    const bout = prepareFight(brawl, brawlOf({ health: 200 }, { health: 200 }));
    const run = (trial = {}) => finish(simulate(bout, Array(2).fill({ effort, weigh }), trial));
    return { run, spent: () => weigh.mock.calls.reduce((sum, [, options]) => sum + options.length * effort, 0) };
  }

  test('play fewer fights, so that the work is bounded', () => {
    const { run, spent } = thinker(1000);
    const { fights } = run();
    expect([fights >= 10, fights < 100, spent() < 22_000_000]).toEqual([true, true, true]);
  });

  test('are refused after a tenth of that work, where ten fights would not fit', () => {
    const { run, spent } = thinker(5000);
    expect(run).toThrow('too many choices to weigh');
    expect(spent()).toBeLessThan(3_000_000);
    expect(run({ fights: 2 }).fights).toBe(2);
  });
});

test('A stance duel with no EP comes to its reference figures', () => {
  const setup = setupOf(catalog.stances, [{ hp: 11, ep: 0 }, { ep: 0 }]);
  const { win, draw, turns, margin } = odds(setup, [randomOf('stances'), randomOf('stances')], { fights: 3000 });
  expect(Math.abs(win - 0.707216)).toBeLessThan(1.5 * margin!);
  expect(Math.abs(draw - 0.008028)).toBeLessThan(0.005);
  expect(Math.abs(turns - 14.14341)).toBeLessThan(0.2);
});

test('One of eight equal duellists wins about as often as any other', () => {
  const setup = setupOf(catalog.stances, Array(8).fill({ hp: 3, ep: 0 }));
  const { win, lose, draw, margin } = odds(setup, Array(8).fill(randomOf('stances')), { fights: 300 });
  expect(Math.abs(win - 1 / 8 + draw / 2)).toBeLessThan(1.5 * margin!);
  expect(win + lose + draw).toBeCloseTo(1, 12);
});

test('Closed Fists with no techniques is even, and lasts 43/15 rounds', () => {
  const setup = setupOf(catalog['closed-fists'], [{ technique: 'none' }, { technique: 'none' }]);
  const estimate = odds(setup, [randomOf('closed-fists'), randomOf('closed-fists')], { fights: 4000 });
  expect(Math.abs(estimate.win - 0.5)).toBeLessThan(1.5 * estimate.margin!);
  expect(Math.abs(estimate.turns - 43 / 15)).toBeLessThan(0.04);
});
