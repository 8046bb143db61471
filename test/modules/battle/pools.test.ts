import { describe, expect, test } from 'vitest';
import type { Options } from '../../../src/kernel/options';
import { against, IDLE, using } from './sure';

describe('Health is at least 1 on entering', () => {
  test.each<[Options, number[]]>([
    [{ health: '1d4 - 1' }, [1]],
    [{ 'max-health': '1d4 - 3' }, [1]],
    [{ health: '1d4 - 1', 'max-health': 9 }, [1]],
    [{ health: 5, 'max-health': '1d4 - 1' }, [1]],
    [{ health: '$dice' }, [1]],
    [{ health: '3 * $level' }, []],
  ])('for %j', (health, faces) => {
    const more = { fighter: { rat: { attacks: [], ...health } }, story: { $dice: '1d4 - 1', $level: 0 } };
    const battle = against({}, more, ...faces);
    expect([battle.health()[1], battle.outcome()]).toEqual([1, null]);
  });

  test('for one who is summoned', () => {
    const battle = using({ summons: 'gnat' }, { fighter: { gnat: { health: '1d4 - 1' } } });
    expect(battle.play('move', 1).health()[2]).toBe(1);
  });

  test('but not for one whose variable holds 0', () => {
    expect(against({ health: '$hp' }, { story: { $hp: 0 } }).outcome()!.winner).toBe(1);
  });
});

describe('wounds that are kept', () => {
  /** The reader's Health in the next fight, after a win that cost this much. */
  function next(you: Options, backlash: number, first: number[], second: number[]) {
    const more = { options: { 'keep-wounds': true }, maneuver: { move: { damage: 50, backlash } } };
    const battle = against({ ...you, attacks: ['move'] }, more, ...first).play('move');
    const [carried] = battle.rules.aftermath!(battle.config, battle.state, battle.outcome()!);
    return against({ ...you, ...carried }, more, ...second).screen().cards[0].meters[0];
  }

  test('come off the Health that was rolled when they were taken', () => {
    expect(next({ health: '1d12' }, 7, [12], [2])).toMatchObject({ value: 5, max: 12 });
  });

  test('are not taken twice from one who started below their maximum', () => {
    expect(next({ health: 5, 'max-health': 10 }, 1, [], [])).toMatchObject({ value: 4, max: 10 });
  });
});

describe('healing fills the maximum that its own maneuver has raised', () => {
  const status = {
    giant: { boost: 'max-health 10, max-mana 4' },
    mighty: { boost: 'power 5' },
    withered: { boost: 'max-health -10' },
  };
  const meters = (move: Options, you: Options = {}) =>
    using({ target: 'self', ...move }, { status }, you)
      .play('move')
      .screen()
      .cards[0].meters.map(({ value, max }) => `${value}/${max}`);

  test('by a status, for any pool', () => {
    expect(meters({ inflicts: ['giant'], heal: 'max-health', restores: 'mana 3' })).toEqual(['30/30', '3/4']);
  });

  test('by a stat that the maximum follows', () => {
    expect(meters({ inflicts: ['mighty'], heal: 9 }, { 'max-health': '20 + power' })).toEqual(['25/25']);
  });

  test('by a cure', () => {
    expect(meters({ cures: ['withered'], heal: 7 }, { has: 'withered' })).toEqual(['17/20']);
  });

  test('for one whom it raises', () => {
    const more = { status, fight: 'you, pal vs rat', fighter: { pal: { ...IDLE, wounds: 50 } } };
    const battle = using({ target: 'fallen-ally', inflicts: ['giant'], heal: 99 }, more);
    expect(battle.play('move').health()[1]).toBe(60);
  });
});
