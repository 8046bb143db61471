import { describe, expect, test } from 'vitest';
import type { Options } from '../../../src/kernel/options';
import type { staged, Written } from './support';
import { against, IDLE } from './sure';

type Staged = ReturnType<typeof staged>;

const status = { rot: { damage: 1, turns: 3 }, sore: { stacks: 2 }, keen: { boost: 'power 3' } };

describe.each(['random', 'in-order', 'cycle', 'shrewd'])('%s', (tactics) => {
  /** The options to which these tactics give any weight. */
  function picks({ rules, config, state, acting, options }: Staged) {
    const weights = rules.tactics![tactics].weigh(rules.view(config, state, acting()), options(), null);
    return options().filter((_, place) => weights[place] > 0);
  }

  const holding = (move: Options, you: Options = {}, rat: Options = {}, more: Partial<Written> = {}) =>
    against(
      { attacks: ['move', 'tap'], ...you },
      {
        status,
        ...more,
        maneuver: { move, tap: { damage: 1 } },
        fighter: { rat: { health: 50, damage: 2, ...rat }, ...more.fighter },
      },
    );

  test.each<[string, Options, Options?, Options?]>([
    ['a cure for what nobody has', { cures: ['poison'] }],
    ['a cure for everyone', { cures: ['poison'], target: 'all-allies' }],
    ['a refill of a full pool', { restores: 'mana 2' }, { mana: 4 }],
    ['a refill of a pool that is lacking', { restores: 'mana 2' }],
    ['draining an empty pool', { restores: 'mana -2', target: 'foe' }],
    ['healing and curing the well', { heal: 5, cures: ['poison'] }],
    ['healing of nothing', { heal: 'power' }, { wounds: 5 }],
    ['a status that the foe bears', { inflicts: ['rot'] }, {}, { has: 'rot' }],
    ['a status that its user bears', { inflicts: ['keen'], target: 'self' }, { has: 'keen' }],
    ['a status at its most stacks', { inflicts: ['sore'] }, {}, { bears: 'sore 0 x 2' }],
    ['a status that cannot take', { inflicts: ['rot'] }, {}, { immune: ['rot'] }],
    ['a status with no chance', { inflicts: ['rot'], chance: 0 }],
    ['damage to the immune', { damage: 9, type: 'fire' }, {}, { immune: ['fire'] }],
  ])('passes over %s', (_, move, you = {}, rat = {}) => {
    expect(picks(holding(move, you, rat))).toEqual(['tap@1']);
  });

  test.each<[string, Options, Options, Options?]>([
    ['a cure for what its user has', { cures: ['rot'] }, { has: 'rot' }],
    ['a refill of a pool with room', { restores: 'mana 2' }, { mana: 1, 'max-mana': 4 }],
    ['another stack', { inflicts: ['sore'] }, {}, { has: 'sore' }],
    ['a guard that is about to end', { inflicts: ['guarding'], target: 'self' }, { has: 'guarding' }],
  ])('takes %s ahead of what can do nothing', (_, move, you, rat = {}) => {
    const maneuver = { idle: { cures: ['sleep'] }, move };
    const battle = against(
      { attacks: ['idle', 'move'], ...you },
      { status, maneuver, fighter: { rat: { ...IDLE, ...rat } } },
    );
    expect(picks(battle)).toEqual([expect.stringMatching(/^move@/)]);
  });

  test('aims a status at the foe who lacks it, whatever its aim', () => {
    const more = { fight: 'you vs rat, bat', fighter: { bat: { ...IDLE, health: 99 } } };
    const battle = holding({ inflicts: ['rot'] }, { attacks: ['move'], aim: 'weakest' }, { has: 'rot' }, more);
    expect(picks(battle)).toEqual(['move@2']);
  });

  test('waits rather than spend a supply for nothing, and does not flee', () => {
    const more = { story: { $herbs: 3 }, options: { flee: 'Road' } };
    expect(picks(holding({ cures: ['rot'], supply: '$herbs' }, { attacks: ['move'] }, {}, more))).toEqual(['-wait']);
  });

  test('waits rather than cure nothing, though that is free', () => {
    expect(picks(holding({ cures: ['rot'] }, { attacks: ['move'] }))).toEqual(['-wait']);
  });

  test('with one free attack, makes it even on the immune', () => {
    const battle = holding({ damage: 9, type: 'fire' }, { attacks: ['move'] }, { immune: ['fire'] });
    expect(picks(battle)).toEqual(['move@1']);
  });

  test('declines a reaction that can do nothing', () => {
    const battle = holding({ on: 'wounded', cures: ['rot'], uses: 1 })
      .play('tap')
      .play('attack');
    expect(picks(battle)).toEqual(['-decline']);
  });
});

test('a reaction that is played unasked is not paid for when it can do nothing', () => {
  const maneuver = { purge: { on: 'wounded', cures: ['rot'], cost: 'mana 1', ask: false } };
  const manaLeft = (has: string) =>
    against({ attacks: ['rest', 'purge'], mana: 1, has }, { status, maneuver, fighter: { rat: { damage: 2 } } })
      .play('rest')
      .play('attack').state.fighters[0].pools[1];
  expect([manaLeft(''), manaLeft('rot')]).toEqual([1, 0]);
});
