import { expect, test } from 'vitest';
import { sequenceOdds } from '../../src/odds/sequence-odds';
import { finish } from '../../src/odds/slices';
import { gamebookDuel, RAT_AND_TOAD } from '../modules/battle/reference';
import { battleGame, type Written } from '../modules/battle/support';

const FIGHTS: Record<string, Written> = {
  'a rat and a toad': RAT_AND_TOAD,
  'a gamebook duel with Luck': gamebookDuel(-1, 12, 10, 9),
  'a frail archer behind a brute': {
    fight: 'you vs brute, archer',
    fighter: {
      you: { health: 18, damage: '1d6' },
      brute: { health: 10, damage: '1d2' },
      archer: { health: 5, damage: '1d6' },
    },
  },
  'a viper, with an antidote': {
    fight: 'you vs viper',
    status: { venom: { damage: '3' } },
    maneuver: {
      cut: { damage: '1d6' },
      antidote: { target: 'self', cures: ['venom'], uses: 2 },
      fang: { damage: '1', inflicts: ['venom'], chance: '30' },
    },
    fighter: { you: { health: 14, attacks: ['cut', 'antidote'] }, viper: { health: 18, attacks: ['fang'] } },
  },
  'an ogre who winds up': {
    fight: 'you vs ogre',
    maneuver: {
      cut: { damage: '1d6' },
      trip: { damage: '1', inflicts: ['stun'], cooldown: 2 },
      club: { damage: '1d3' },
      crush: { damage: '1d4 + 8', windup: 1 },
    },
    fighter: { you: { health: 14, attacks: ['cut', 'trip'] }, ogre: { health: 18, attacks: ['club', 'crush'] } },
  },
  'an armored knight, with a spell that sharpens': {
    fight: 'you vs knight',
    status: { keen: { boost: 'power 3' } },
    maneuver: {
      cut: { damage: '1d4 + power' },
      whet: { target: 'self', inflicts: ['keen'] },
      wild: { damage: '1d8', bonus: '-50' },
    },
    fighter: { you: { health: 16, attacks: ['cut', 'whet', 'wild'] }, knight: { health: 14, armor: 1, damage: '1d6' } },
  },
};

function winOf(written: Written, tactics: string, best = false) {
  const { setup, game } = battleGame({
    ...written,
    fighter: { ...written.fighter, you: { ...written.fighter.you, tactics } },
  });
  const { win, exact } = finish(sequenceOdds([{ ruleset: game.ruleset, setup }], { best }));
  expect(exact).toBe(true);
  return win;
}

test.each(Object.keys(FIGHTS))('Against %s, shrewd gets half the way from random to the best play', (name) => {
  const [random, shrewd, best] = [
    winOf(FIGHTS[name], 'random'),
    winOf(FIGHTS[name], 'shrewd'),
    winOf(FIGHTS[name], 'random', true),
  ];
  expect(best - random).toBeGreaterThan(0.05);
  expect(shrewd).toBeLessThan(best + 1e-9);
  expect((shrewd - random) / (best - random)).toBeGreaterThan(0.5);
});
