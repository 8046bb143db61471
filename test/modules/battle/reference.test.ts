import { expect, test } from 'vitest';
import { oddsOf } from '../../../src/odds/odds';
import { finish } from '../../../src/odds/slices';
import { RAT_AND_TOAD, REFERENCE } from './reference';
import { battleGame, type Written } from './support';

function simulated(written: Written, fights: number) {
  const { game, setup } = battleGame(written);
  return finish(oddsOf(game, setup, { fights, seed: 1 }));
}

const shrewdly = (written: Written): Written => ({
  ...written,
  fighter: { ...written.fighter, you: { ...written.fighter.you, tactics: 'shrewd' } },
});

test.each(REFERENCE)('played out, the fight with %s is won as often as the reference says', (_, written, wins) => {
  expect(Math.abs(simulated(written, 20_000).win - wins)).toBeLessThan(0.01);
});

test('shrewd beats the rat and the toad at least 86 times in 100', () => {
  expect(simulated(shrewdly(RAT_AND_TOAD), 600).win).toBeGreaterThan(0.86);
});
