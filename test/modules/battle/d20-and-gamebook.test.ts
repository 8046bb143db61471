import { describe, expect, test } from 'vitest';
import type { Options } from '../../../src/kernel/options';
import { staged, type Written } from './support';

describe('d20', () => {
  /** The reader has the initiative. */
  const fight = (you: Options = {}, orc: Options = {}, more: Partial<Written> = {}) =>
    staged(
      {
        fight: 'you vs orc',
        options: { rules: 'd20' },
        ...more,
        fighter: { you: { bonus: 5, damage: '1d8 + 3', ...you }, orc: { ac: 15, ...orc } },
      },
      20,
      1,
    );

  test('a die that does not count is shown in brackets, in each roll of a critical', () => {
    const battle = fight({ damage: '3d6kh2' }).play('attack', 20, 2, 5, 3, 4, 4, 1);
    expect(battle.dice().join()).toContain('2 × 3d6kh2 [(2) 5 3 4 4 (1)] = 16');
  });

  test('initiative is rolled once, and holds for every round', () => {
    const battle = staged(
      { fight: 'you vs orc', options: { rules: 'd20' }, fighter: { you: { initiative: 2 }, orc: {} } },
      10,
      13,
    );
    expect([battle.acting(), battle.play('attack', 1).acting(), battle.play('attack', 1).acting()]).toEqual([1, 0, 1]);
  });

  test.each([
    ['meeting the Armor Class hits', {}, [10, 4], 33],
    ['one under it misses', {}, [9], 40],
    ['a natural 1 misses anything', { ac: 1 }, [1], 40],
    ['a natural 20 hits anything, with the dice doubled and not the modifier', { ac: 99 }, [20, 4, 6], 27],
  ])('%s', (_, orc, faces, left) => {
    expect(
      fight({}, orc)
        .play('attack', ...faces)
        .health()[1],
    ).toBe(left);
  });

  test.each([
    [{}, {}, '30%'],
    [{ has: 'invisible' }, {}, '51%'],
    [{}, { has: 'restrained' }, '51%'],
    [{ has: 'poisoned' }, {}, '9%'],
    [{ has: 'poisoned frightened' }, { has: 'restrained' }, '30%'],
  ])('needing 15, with %j against %j, succeeds %s of the time', (you, orc, chance) => {
    expect(fight(you, { ac: 20, ...orc }).screen().choices[0].figure).toBe(`${chance} to hit`);
  });

  test('a saving throw halves the damage before resistance, and keeps the status off', () => {
    const maneuver = { blast: { damage: '3d6', type: 'fire', save: 'dex 13', inflicts: ['prone'] } };
    const saved = fight({ attacks: ['blast'] }, { dex: 14, resists: ['fire'] }, { maneuver }).play(
      'blast',
      11,
      5,
      5,
      5,
    );
    expect([saved.health()[1], saved.statuses(1)]).toEqual([37, {}]);
    const failed = fight({ attacks: ['blast'] }, { dex: 9 }, { maneuver }).play('blast', 13, 5, 5, 5);
    expect([failed.health()[1], failed.statuses(1)]).toEqual([25, { prone: 1 }]);
  });

  test('a monster of one line may attack several times', () => {
    expect(fight({ hits: 2 }).play('attack', 10, 1, 10, 2).health()[1]).toBe(31);
  });
});

describe('gamebook', () => {
  const fight = (you: Options = {}, more: Partial<Written> = {}) =>
    staged({
      fight: 'you vs orc',
      ...more,
      options: { rules: 'gamebook', ...more.options },
      fighter: { you: { skill: 8, stamina: 20, ...you }, orc: { skill: 7, stamina: 6, ...more.fighter?.orc } },
    });
  const [WIN, LOSE, TIE] = [
    [6, 6, 1, 1],
    [1, 1, 6, 6],
    [3, 3, 3, 4],
  ];

  test('a foe who answers each blow is not called next', () => {
    expect(
      fight()
        .screen()
        .cards.map(({ turn }) => turn),
    ).toEqual(['now', undefined]);
  });

  test.each([
    [WIN, [20, 4]],
    [LOSE, [18, 6]],
    [TIE, [20, 6]],
  ])('a round is one clash: %j leaves %j', (faces, left) => {
    const battle = fight().play('attack', ...faces);
    expect([battle.health(), battle.state.turns, battle.acting()]).toEqual([left, 1, 0]);
  });

  test('the screen shows both pairs of dice and the totals', () => {
    const { reveal } = fight().play('attack', 6, 5, 1, 2).screen();
    expect(reveal!.sides.map(({ dice, label, won }) => [dice!.map(({ face }) => face), label, won])).toEqual([
      [[6, 5], '19', true],
      [[1, 2], '10', false],
    ]);
  });

  test('a winner with damage of their own deals that', () => {
    expect(
      fight({}, { fighter: { orc: { damage: 4 } } })
        .play('attack', ...LOSE)
        .health()[0],
    ).toBe(16);
  });

  test.each([
    [WIN, [4, 5], [20, 2]],
    [WIN, [5, 5], [20, 5]],
    [LOSE, [4, 5], [19, 6]],
    [LOSE, [5, 5], [17, 6]],
  ])('after %j, testing a Luck of 9 with %j leaves %j, and a Luck of 8', (clash, luck, left) => {
    const battle = fight({ luck: 9 }).play('attack', ...clash);
    expect(battle.screen().choices[0]).toMatchObject({ label: 'Test your Luck', figure: '83% to work' });
    expect(battle.play('lucky', ...luck).health()).toEqual(left);
    expect(battle.screen().cards[0].meters[1].value).toBe(8);
  });

  test('foes come one after another', () => {
    const battle = fight({ damage: 6 }, { fight: 'you vs 2 orc' });
    expect(battle.options()).toEqual([expect.stringMatching(/@1$/)]);
    expect(battle.play('attack', ...WIN).options()).toEqual([expect.stringMatching(/@2$/)]);
  });

  test('together, each foe is rolled against, and beating any but the target only parries', () => {
    const battle = fight({}, { fight: 'you vs 2 orc', options: { together: true } }).play('attack', ...WIN);
    expect(battle.play('attack', ...LOSE).health()).toEqual([20, 4, 6]);
    expect(
      battle
        .play('attack', ...WIN)
        .play('attack', ...WIN)
        .health(),
    ).toEqual([18, 2, 6]);
  });

  test('escape always works, and costs a wound', () => {
    const battle = fight({}, { options: { flee: 'Door' } }).play('flee');
    expect([battle.health()[0], battle.outcome()!.reason]).toEqual([18, 'fled']);
    expect(
      fight({ stamina: 2 }, { options: { flee: 'Door' } })
        .play('flee')
        .outcome()!.winner,
    ).toBe(1);
  });
});
