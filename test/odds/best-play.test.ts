import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copy } from '../../src/kernel/json';
import { awaited, choose, outcomeOf, startMatch, withAnswers } from '../../src/kernel/match';
import { uniform } from '../../src/kernel/tactics';
import { counter, perfect as freshPerfect } from '../../src/odds/best-play';
import { solveMatrixGame } from '../../src/odds/markov-game/matrix-game';
import { anyStartState, prepareFight } from '../../src/odds/prepared-fight';
import { brawl, brawlOf, evenBrawls, habit, oddBrawls, odds, perfect } from './support';

const lead = ({ win, lose }) => win - lose;

function openingView(setup) {
  const bout = prepareFight(brawl, setup);
  return brawl.view(bout.config, anyStartState(bout), 1);
}

test('Neither player of a solved matrix game gains by changing', () => {
  const games = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 })).chain(([rows, width]) =>
    fc.array(fc.array(fc.integer({ min: -3, max: 3 }), { minLength: width, maxLength: width }), {
      minLength: rows,
      maxLength: rows,
    }),
  );
  fc.assert(
    fc.property(games, (game) => {
      const [rows, columns] = [game.map(() => 0), game[0].map(() => 0)];
      solveMatrixGame(Float64Array.from(game.flat()), rows, columns);
      const dot = (a: number[], b: number[]) => a.reduce((sum, figure, index) => sum + figure * b[index], 0);
      const ceiling = Math.max(...game.map((row) => dot(row, columns)));
      const floor = Math.min(
        ...columns.map((_, column) =>
          dot(
            rows,
            game.map((row) => row[column]),
          ),
        ),
      );
      expect(ceiling).toBeCloseTo(floor, 9);
      for (const mix of [rows, columns]) expect(mix.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
    }),
    { seed: 8, numRuns: 1000 },
  );
});

test('The best reply to perfect wins the stock fight exactly half the time', () => {
  expect(odds(brawlOf(), [counter(brawl, perfect), perfect]).win).toBeCloseTo(0.5, 7);
});

test('Between equal fighters nothing gets ahead of perfect, whatever the maneuvers', () => {
  fc.assert(
    fc.property(evenBrawls, (setup) => {
      expect(lead(odds(setup, [counter(brawl, perfect), perfect]))).toBeCloseTo(0, 5);
    }),
    { seed: 8, numRuns: 60 },
  );
});

test('Between unequal fighters, neither seat gains by leaving perfect play', () => {
  fc.assert(
    fc.property(oddBrawls, (setup) => {
      const value = lead(odds(setup, [perfect, perfect]));
      expect(lead(odds(setup, [counter(brawl, perfect), perfect]))).toBeCloseTo(value, 5);
      expect(lead(odds(setup, [perfect, counter(brawl, perfect)]))).toBeCloseTo(value, 5);
    }),
    { seed: 8, numRuns: 60 },
  );
});

test('No habit does better against random than counter does', () => {
  fc.assert(
    fc.property(oddBrawls, (setup) => {
      const best = lead(odds(setup, [counter(brawl, uniform), uniform]));
      for (const rival of [habit('x', 'p'), habit('y', 'q'), perfect]) {
        expect(lead(odds(setup, [rival, uniform]))).toBeLessThan(best + 1e-6);
      }
    }),
    { seed: 8, numRuns: 40 },
  );
});

test('Perfect finishes a fight that it cannot lose, rather than toy with it', () => {
  const setup = brawlOf({ toughness: 99, health: 1 }, { toughness: 25, health: 10 });
  const { win, endless } = odds(setup, [perfect, uniform]);
  expect([win.toFixed(6), endless]).toEqual(['1.000000', 0]);
});

test('Perfect thinks in slices, and only once for a fight, even a copy of it', () => {
  const tactics = freshPerfect(brawl);
  const view = openingView(brawlOf());
  expect([...tactics.prepare!(view)].length).toBeGreaterThan(2);
  expect([...tactics.prepare!(copy(view))]).toEqual([]);
});

test.each([
  [
    'a fighter can heal',
    brawlOf({ attacks: 'kick tea' }, {}, {}, { tea: { kind: 'item', heal: '1d6', when: '$tea' } }),
  ],
  ['it has 1,120,000 states, and the limit is 500,000', brawlOf({ health: 200 }, { health: 200 })],
])('Before thinking at all, perfect tells the author to use shrewd when %s', (obstacle, setup) => {
  expect(() => perfect.prepare!(openingView(setup))).toThrow(
    `The tactics "perfect" cannot solve this fight: ${obstacle}. Use tactics "shrewd".`,
  );
});

test('A fight reloaded before every turn goes as one that is not', () => {
  const setup = brawlOf({ health: 20 }, { health: 20 });
  const play = (reloading: boolean) => {
    let game = { ruleset: brawl, tactics: [uniform, freshPerfect(brawl)] };
    let { match } = startMatch(game, setup, { humans: 1, seed: 'twin' });
    while (!outcomeOf(game, match)) {
      if (reloading) [game, match] = [{ ...game, tactics: [uniform, freshPerfect(brawl)] }, copy(match)];
      match = choose(game, match, awaited(game, match)[0], brawl.options(match.config, match.state, 0)[0]).match;
    }
    return match;
  };
  expect(play(true)).toEqual(play(false));
});

test('Perfect takes up a weapon that the story unlocks in mid-fight', () => {
  const axe = { kind: 'attack', bonus: 5, damage: '9d6', when: '$axe' };
  const game = { ruleset: brawl, tactics: [uniform, perfect] };
  const setup = brawlOf({ health: 30 }, { health: 10, attacks: 'punch kick axe' }, { first: 'b' }, { axe });
  const { match } = startMatch(game, setup, { humans: 1, seed: 1, ask: () => 0 });
  const attackIn = (now) => choose(game, now, 0, 'block').exchanges[0].events[0].attack;
  expect(attackIn(match)).not.toBe('axe');
  expect(attackIn(withAnswers(game, match, () => 1))).toBe('axe');
});
