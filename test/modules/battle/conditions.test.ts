import { expect, test } from 'vitest';
import type { Options } from '../../../src/kernel/options';
import { staged } from './support';

/** The reader goes first. Each roll needs 11: 50% plain, 75% with advantage and 25% with disadvantage. */
const fight = (yours: string, theirs: string, move: Options = {}, status: Record<string, Options> = {}) =>
  staged(
    {
      fight: 'you vs orc',
      options: { rules: 'd20', flee: 'Road' },
      status,
      maneuver: { move: { damage: '1d6', ...move } },
      fighter: { you: { attacks: ['move', 'dodge'], has: yours }, orc: { ac: 11, has: theirs } },
    },
    20,
    1,
  );
const chance = (...given: Parameters<typeof fight>) => parseInt(fight(...given).screen().choices[0].figure!);

test.each([
  ['poisoned', 25],
  ['frightened', 25],
  ['blinded', 25],
  ['restrained', 25],
  ['prone', 25],
  ['invisible', 75],
  ['dodging', 50],
  ['exhausted', 25],
  ['grappled', 50],
  ['invisible poisoned prone', 50],
])('an attack by one who is %s hits %i times in 100', (yours, percent) => {
  expect(chance(yours, '')).toBe(percent);
});

test.each([
  ['poisoned', 50],
  ['frightened', 50],
  ['blinded', 75],
  ['restrained', 75],
  ['prone', 75],
  ['stunned', 75],
  ['stun', 75],
  ['sleep', 75],
  ['paralyzed', 75],
  ['unconscious', 75],
  ['petrified', 75],
  ['incapacitated', 50],
  ['exhausted', 50],
  ['grappled', 50],
  ['dodging grappled', 50],
  ['dodging incapacitated', 50],
  ['invisible paralyzed', 50],
  ['invisible', 25],
  ['dodging', 25],
  ['dodging prone', 50],
  ['dodging restrained', 75],
  ['dodging stunned', 75],
  ['dodging sleep', 75],
  ['dodging blinded', 75],
  ['dodging blinded invisible', 50],
])('an attack on one who is %s hits %i times in 100', (theirs, percent) => {
  expect(chance('', theirs)).toBe(percent);
});

test.each([
  ['invisible', 'dodging', 75],
  ['invisible poisoned', 'dodging', 50],
  ['invisible', 'invisible', 50],
  ['prone', 'prone', 50],
  ['poisoned', 'sleep', 50],
])('an attack by one who is %s on one who is %s hits %i times in 100', (yours, theirs, percent) => {
  expect(chance(yours, theirs)).toBe(percent);
});

test.each([
  ['', [50, 50, 50]],
  ['stunned', [100, 100, 50]],
  ['stun', [100, 100, 50]],
  ['sleep', [100, 100, 50]],
  ['paralyzed', [100, 100, 50]],
  ['unconscious', [100, 100, 50]],
  ['petrified', [100, 100, 50]],
  ['incapacitated', [50, 50, 50]],
  ['exhausted', [75, 75, 75]],
  ['exhausted dodging', [75, 50, 75]],
  ['dodging grappled', [50, 50, 50]],
  ['restrained', [50, 75, 50]],
  ['dodging', [50, 25, 50]],
  ['dodging blinded', [50, 25, 50]],
  ['dodging restrained', [50, 75, 50]],
  ['dodging stunned', [100, 100, 50]],
  ['poisoned frightened blinded prone invisible', [50, 50, 50]],
])('one who is "%s" fails saves of Strength, Dexterity and Wisdom %j times in 100', (theirs, percents) => {
  expect(['str', 'dex', 'wis'].map((stat) => chance('', theirs, { save: `${stat} 11` }))).toEqual(percents);
});

test('a hit on the helpless is a critical, a miss is a miss, and a hit on the stunned is only a hit', () => {
  const verdict = (theirs: string, ...faces: number[]) =>
    fight('', theirs)
      .play('move', ...faces)
      .events.find((event) => event.type === 'blow');
  for (const helpless of ['sleep', 'paralyzed', 'unconscious'])
    expect(verdict(helpless, 11, 2, 3, 4)).toMatchObject({ verdict: 'critical', damage: 7 });
  expect(verdict('petrified', 11, 2, 3)).toMatchObject({ verdict: 'hit' });
  expect(verdict('sleep', 10, 2)).toMatchObject({ verdict: 'miss' });
  expect(verdict('stunned', 11, 2, 3)).toMatchObject({ verdict: 'hit', damage: 3 });
});

test('Show the dice says why a save had no chance, and is plain about any other', () => {
  const working = (theirs: string, ...faces: number[]) =>
    fight('', theirs, { save: 'dex 11' })
      .play('move', ...faces)
      .dice()
      .find((line) => line.includes('saving throw'));
  expect(working('stunned', 3)).toBe(
    'Orc, saving throw: not Stun/Stunned/Petrified/Sleep/Paralyzed/Unconscious 1. No.',
  );
  expect(working('', 12, 3)).toBe(
    'Orc, saving throw: 12 (1d20 [12] + floor((Stat 10 − 10) ÷ 2)) ≥ Difficulty 11. Yes.',
  );
});

test("a copy of a condition works as it does, and the story's own status of that id does not", () => {
  expect(chance('', 'slumber', {}, { slumber: { like: 'sleep', turns: 9 } })).toBe(75);
  expect(chance('', 'sleep', {}, { sleep: { skip: true } })).toBe(50);
});

test("a dodge is lost to any status that takes its bearer's turns", () => {
  expect(chance('', 'dodging laughing', {}, { laughing: { skip: true } })).toBe(50);
});

test.each(['restrained', 'grappled'])('one who is %s cannot flee', (yours) => {
  expect(fight(yours, '').play('flee').outcome()).toBeNull();
});

test.each(['incapacitated', 'paralyzed', 'unconscious', 'petrified'])('one who is %s loses their turns', (theirs) => {
  expect(fight('', theirs).play('dodge').acting()).toBe(0);
});

test('one who is petrified resists damage, and is immune to poison', () => {
  const hint = (type: string) => fight('', 'petrified', { type }).screen().choices[0].hint;
  expect([hint('slashing'), hint('poison')]).toEqual(['0–3 damage, resisted', '0 damage, immune']);
});

test('counts-as names the nearest stock status', () => {
  expect(() => fight('', '', { when: "target.counts-as('slep')" })).toThrow('Did you mean "sleep"?');
});
