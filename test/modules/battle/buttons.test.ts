import { describe, expect, test } from 'vitest';
import type { Options } from '../../../src/kernel/options';
import { staged } from './support';
import { against, IDLE, using } from './sure';

const says = (battle: ReturnType<typeof staged>, place = 0) => {
  const { figure, hint } = battle.screen().choices.at(place)!;
  return [figure, hint];
};

describe('in a gamebook', () => {
  const fight = (you: Options, orc: Options = {}) =>
    staged({ fight: 'you vs orc', options: { rules: 'gamebook', flee: 'Door' }, fighter: { you, orc } });
  const [WIN, LOSE] = [
    [6, 6, 1, 1],
    [1, 1, 6, 6],
  ];

  test.each([
    [1, WIN, '0% to work', '1 damage'],
    [1, LOSE, '0% to work', '3 damage'],
    [7, WIN, '58% to work', '4 damage if so, 1 if not'],
    [12, WIN, '100% to work', '4 damage'],
    [12, LOSE, '100% to work', '1 damage'],
  ])('a Luck of %i after %j is "%s, %s"', (luck, clash, figure, hint) => {
    expect(says(fight({ luck }).play('attack', ...clash))).toEqual([figure, hint]);
  });

  test('a weakness counts in the prompt, in the test of Luck and in letting it stand', () => {
    const battle = fight({ luck: 7, damage: 2, type: 'fire' }, { weak: ['fire'] }).play('attack', ...WIN);
    expect([battle.screen().prompt, says(battle)[1], says(battle, -1)[1]]).toEqual([
      'You will deal 4 damage to Orc, unless…',
      '8 damage if so, 2 if not',
      '4 damage',
    ]);
  });

  test.each<[Options, Options, string, string | undefined]>([
    [{ stamina: 3 }, {}, '100', 'costs a wound'],
    [{ stamina: 2 }, {}, '0', 'the parting wound would be the last'],
    [{ stamina: 2, luck: 7 }, {}, '58', 'costs a wound that may be the last'],
    [{ stamina: 1, luck: 12 }, {}, '0', 'the parting wound would be the last'],
    [{ stamina: 4 }, { damage: '1d4' }, '75', 'costs a wound that may be the last'],
    [{ stamina: 2 }, { has: 'sleep' }, '100', undefined],
  ])('Escape with %j from %j gets away %s times in 100', (you, orc, percent, hint) => {
    expect(says(fight(you, orc), -1)).toEqual([`${percent}% to get away`, hint]);
  });
});

test('Flee gives the true chance where that is rolled', () => {
  const ruleset = { sure: { like: 'battle', 'flee-chance': 'if(1d4 == 4, 100, 0)' } };
  expect(says(against({}, { ruleset, options: { flee: 'Road' } }), -1)).toEqual([
    '25% to get away',
    'failing costs the turn',
  ]);
});

const status = { giant: { boost: 'max-health 10' } };

test.each<[string, Options, Options, Options?]>([
  ['4 damage', { damage: 'mana', cost: 'mana 2' }, { mana: 6 }],
  ['+2–5 Health', { heal: '2d6' }, { wounds: 5 }],
  ['+10 Health, Giant (Health +10)', { heal: 99, inflicts: ['giant'] }, {}],
  ['Mana is full', { restores: 'mana 2' }, { mana: 3 }],
  ['no Mana to fill', { restores: 'mana 2' }, {}],
  ['−1–3 Mana', { restores: 'mana -1d6', target: 'foe' }, {}, { mana: 3 }],
  ['ends Giant', { cures: ['poison', 'giant'] }, { bears: 'giant' }],
  ['no Poison to end', { cures: ['poison'] }, {}],
  ['no effect', { inflicts: ['stun'] }, {}, { immune: ['stun'] }],
  ['1 damage, 35% Stun', { damage: 1, inflicts: ['stun'], chance: '10 * 1d6' }, {}],
  ['1–4 damage, 25% Stun', { damage: '1d4', inflicts: ['stun'], chance: 'if(damage == 4, 100, 0)' }, {}],
  ['1 damage', { damage: 1, inflicts: ['stun'], chance: 0 }, {}],
])('a hint is "%s" for %j', (hint, move, you, rat = {}) => {
  const battle = using(move, { status, fighter: { rat: { ...IDLE, ...rat } } }, you);
  expect(says(battle)[1]).toBe(hint);
});

test('a status for all foes is named if any of them can take it', () => {
  const more = { fight: 'you vs rat, bat', fighter: { rat: { ...IDLE, immune: ['stun'] }, bat: IDLE } };
  expect(says(using({ inflicts: ['stun'], target: 'all-foes' }, more))[1]).toBe('Stun (cannot act), all foes');
});

test('a blow at any foe is measured against the one who covers them', () => {
  const more = {
    fight: 'you vs rat, ogre',
    status: { wall: { covers: true } },
    fighter: { ogre: { ...IDLE, armor: 2, has: 'wall' } },
  };
  expect(says(using({ damage: 5, target: 'random-foe' }, more))[1]).toBe('3 damage, any foe');
});

test('thorns promise their share of the wound, and letting a dealt wound stand promises no more', () => {
  const battle = against(
    { attacks: ['rest', 'thorns'] },
    { maneuver: { thorns: { on: 'wounded', damage: 'damage / 2', uses: 1 } }, fighter: { rat: { damage: 6 } } },
  );
  battle.play('rest').play('attack');
  expect([battle.screen().prompt, says(battle)[1], says(battle, -1)[1]]).toEqual([
    'You have an opening against Rat',
    '3 damage',
    undefined,
  ]);
  expect(battle.play('thorns').health()).toEqual([14, 37]);
});

test('dice with too many ways to try are sampled', () => {
  const battle = staged({
    fight: 'you vs orc',
    options: { rules: 'gamebook', flee: 'Door' },
    fighter: { you: { stamina: 5000 }, orc: { damage: '1d100 * 100 - 1d100' } },
  });
  expect(Math.abs(parseInt(says(battle, -1)[0]!) - 50)).toBeLessThan(5);
});
