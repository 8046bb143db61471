import { expect, test } from 'vitest';
import { bareLoop } from '../../bench/odds';
import { uniform } from '../../src/kernel/tactics';
import { chanceToHit } from '../../src/modules/brawl/attack-rolls';
import { counter } from '../../src/odds/best-play';
import { brawl, brawlOf, odds, perfect } from './support';

const digitsOf = (figure: string) => figure.split('.')[1].length;

test.each([
  ['opposed', '0.636896', '0.205847', '21.40314'],
  ['single-roll', '0.740741', '0.162037', '21.43085'],
  ['margin', '0.019676', '0.000150', '2439.2'],
  ['literal', '0.999400', '0.998200', '7.50316'],
])('The reading %s gives its reference chances to hit and fight length', (toHit, punchBlock, knifeRetreat, turns) => {
  const setup = brawlOf({}, {}, { 'to-hit': toHit });
  const config = brawl.configure(setup);
  const chance = (attack: string, defense: string) =>
    chanceToHit(config, { position: 0, penalty: [0, 0] }, 0, config.maneuvers[attack], config.maneuvers[defense]);
  expect(chance('punch', 'block').toFixed(6)).toBe(punchBlock);
  expect(chance('knife', 'retreat').toFixed(6)).toBe(knifeRetreat);
  const exact = odds(setup);
  expect([exact.exact, exact.win.toFixed(6), exact.turns.toFixed(digitsOf(turns))]).toEqual([true, '0.500000', turns]);
});

const random = [uniform, uniform];

test.each([
  ['at random', brawlOf(), random, '0.500000', '21.40314'],
  ['at random and first', brawlOf({}, {}, { first: 'a' }), random, '0.530943', '21.40314'],
  ['with only Punch', brawlOf({ attacks: 'punch' }), random, '0.338055', '24.26817'],
  ['with only Kick', brawlOf({ attacks: 'kick' }), random, '0.543549', '20.85275'],
  ['with only Knife', brawlOf({ attacks: 'knife' }), random, '0.577769', '19.65414'],
  ['against Skill 7', brawlOf({}, { skill: 7 }), random, '0.229494', '20.37914'],
  ['against Health 60', brawlOf({}, { health: 60 }), random, '0.251338', '25.38172'],
  ['with the best reply', brawlOf(), [counter(brawl, uniform), uniform], '0.695312', undefined],
  ['in perfect play', brawlOf(), [perfect, perfect], '0.500000', undefined],
  ['in perfect play and first', brawlOf({}, {}, { first: 'a' }), [perfect, perfect], '0.532483', undefined],
])('The reader %s has the reference odds, and a simulation agrees', (_name, setup, tactics, win, turns) => {
  const exact = odds(setup, tactics);
  expect([exact.exact, exact.win.toFixed(6)]).toEqual([true, win]);
  if (turns) expect(exact.turns.toFixed(5)).toBe(turns);
  expect(exact.win + exact.lose).toBeCloseTo(1, 12);

  const estimate = odds(setup, tactics, { fights: 8000, seed: 'figures' });
  expect(estimate).toMatchObject({ exact: false, fights: 8000 });
  expect(Math.abs(estimate.win - exact.win)).toBeLessThan(1.5 * estimate.margin!);
  expect(Math.abs(estimate.turns - exact.turns)).toBeLessThan(0.4);
});

test("The benchmark's bare loop plays a fight as long and as even as the stock one", () => {
  const { wins, attacks } = bareLoop(100_000);
  // Its dice are not seeded, so each bound is over six standard errors.
  expect(Math.abs(wins / 100_000 - 0.5)).toBeLessThan(0.01);
  expect(Math.abs(attacks / 100_000 - 21.40314)).toBeLessThan(0.2);
});
