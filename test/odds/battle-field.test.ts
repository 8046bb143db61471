import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sequenceOdds } from '../../src/odds/sequence-odds';
import { finish } from '../../src/odds/slices';
import { battleGame, type Written } from '../modules/battle/support';

function odds(written: Written, request = {}) {
  const { setup, game } = battleGame(written);
  return finish(sequenceOdds([{ ruleset: game.ruleset, setup, read: () => null }], request));
}

/** Each blow fells, and half of them land. */
const EVEN = { health: 1, damage: '1', accuracy: 50, crit: 0 };
const HARMLESS = { ...EVEN, accuracy: 0, health: 9 };

test.each<[string, string, Written['options'], Written['fighter'], number]>([
  // Whoever strikes first wins a duel two times in three.
  ['a reserve', 'you, pal vs foe', { active: 1 }, {}, 1 - (1 / 3) ** 2],
  ['lasting three rounds', 'you vs foe', { 'win-when': 'round > 3' }, { you: { ...HARMLESS, health: 1 } }, 1 / 8],
  ['two rounds to win in', 'you vs foe', { 'lose-when': 'round > 2' }, { foe: { ...HARMLESS, health: 1 } }, 3 / 4],
  ['a foe who flees', 'you vs foe', {}, { foe: { ...EVEN, flees: 'round > 1' } }, 3 / 4],
  [
    'a back row',
    'you vs foe, pal',
    { 'win-when': 'pal.health == 0', 'lose-when': 'round > 2' },
    { foe: { ...HARMLESS, health: 1 }, pal: { ...HARMLESS, health: 1, row: 'back' } },
    1 / 4,
  ],
])('the odds with %s are those worked out on paper', (_, fight, options, given, win) => {
  const written = { fight, options, fighter: { you: EVEN, pal: EVEN, foe: EVEN, ...given } };
  expect(odds(written)).toMatchObject({ exact: true, win: expect.closeTo(win, 9) });
});

const one = fc.constantFrom;
const some = <T extends Record<string, fc.Arbitrary<unknown>>>(fields: T) =>
  fc.record(fields, { requiredKeys: [], noNullPrototype: true });

const fighter = some({
  row: one('back'),
  reach: one(true),
  flees: one('health < 2', 'allies == 1 and round > 1'),
  attacks: one(['raise'], ['blast']),
  tactics: one('in-order', 'cycle'),
  speed: one(1),
}).map((given) => ({ health: 3, damage: '1d2', ...given }));

const battles = fc.record({
  fight: one('you, pal vs foe', 'you, 2 pal vs foe', 'you, pal vs foe, imp'),
  fighter: fc.record({ you: fighter, pal: fighter, foe: fighter, imp: fighter }),
  maneuver: fc.constant({
    raise: { heal: 1, target: 'fallen-ally', uses: 1 },
    blast: { damage: 1, target: 'all-foes' },
  }),
  options: some({
    rules: one('d20', 'gamebook'),
    active: one(1, 2),
    auto: one(['pal']),
    'win-when': one('round > 3', 'foe.health == 0'),
    'lose-when': one('round > 4', 'pal.health == 0'),
  }),
}) as fc.Arbitrary<Written>;

test('exact odds agree with simulated ones in any mix of these rules, and the best play does no worse', async () => {
  let solved = 0;
  await fc.assert(
    fc.asyncProperty(battles, async (written) => {
      await setImmediate();
      const exact = odds(written, { quick: true });
      if (!exact.exact) return;
      solved++;
      const played = odds(written, { fights: 600 });
      expect(Math.abs(exact.win - played.win)).toBeLessThan(2 * played.margin);
      expect(Math.abs(exact.turns - played.turns)).toBeLessThan(0.12 * exact.turns);
      if (exact.states < 3000) expect(odds(written, { best: true, quick: true }).win).toBeGreaterThan(exact.win - 1e-9);
    }),
    { seed: 25, numRuns: 14, endOnFailure: true },
  );
  expect(solved).toBeGreaterThan(9);
});
