/** An effect needs only its own file and a place in the list. */
import { describe, expect, test, vi } from 'vitest';
import type { Options } from '../../../src/kernel/options';
import { storyActs } from '../../../src/modules/battle/acts';
import { affectOptions, maneuverOptions } from '../../../src/modules/battle/tables';
import { sequenceOdds } from '../../../src/odds/sequence-odds';
import { finish } from '../../../src/odds/slices';
import { battleGame } from './support';
import { against, IDLE, using } from './sure';

vi.mock('../../../src/modules/battle/effects', async (original) => {
  const { EFFECTS } = await original<typeof import('../../../src/modules/battle/effects')>();
  const { exampleInTheManual, SAMPLE_EFFECTS } = await import('./sample-effects');
  return { EFFECTS: [...EFFECTS, await exampleInTheManual(), ...SAMPLE_EFFECTS] };
});

describe('the shield in the manual', () => {
  const warded = () => using({ shield: '1d6 + 2' }, { fighter: { rat: { damage: 3 } } });

  test('is an option of a maneuver, and of <<affect>> in a fight', () => {
    expect([maneuverOptions.shield.type, affectOptions.shield.type]).toEqual(['formula', 'formula']);
    expect(storyActs.needsFight).toContain('shield');
  });

  test('is on its button, in Rules, in the log and on the card, and takes damage first', () => {
    const battle = warded();
    expect(battle.screen().choices[0].hint).toBe('a shield');
    expect(battle.explain().terms).toContainEqual({ term: 'Move', meaning: 'Gives a shield of 1d6 + 2.' });
    battle.play('move', 2).play('attack');
    expect([battle.health()[0], battle.screen().cards[0].states]).toEqual([20, ['Shield 1']]);
    expect(battle.summary()).toEqual(expect.arrayContaining(['You: shields you for 4.', 'You: the shield takes 3.']));
    expect(battle.dice()).toContain('You, shield: 1d6 [2] + 2 = 4');
    battle.play('rest').play('attack');
    expect([battle.health()[0], battle.screen().cards[0].states]).toEqual([18, []]);
  });

  test('is passed over by tactics while it lasts', () => {
    const battle = warded().play('move', 6).play('attack');
    const view = battle.rules.view(battle.config, battle.state, 0);
    expect(battle.rules.tactics!.random.weigh(view, battle.options(), undefined)).toEqual([0, 1]);
  });

  test('counts in the exact odds', () => {
    // The reader lives to strike twice only behind a shield of 3 or 4.
    const { setup, game } = battleGame({
      fight: 'you vs rat',
      ruleset: { battle: { like: 'battle', roll: '50' } },
      maneuver: { ward: { shield: '1d4', uses: 1 }, jab: { damage: 1 } },
      fighter: { you: { health: 2, attacks: ['ward', 'jab'], tactics: 'in-order' }, rat: { health: 2, damage: 2 } },
    });
    expect(finish(sequenceOdds([{ ruleset: game.ruleset, setup }]))).toMatchObject({ exact: true, win: 0.5 });
  });
});

test('an effect can make a maneuver wait for a roll as each turn begins', () => {
  const battle = using({ damage: 1, reload: 50 }).play('move').play('rest', 51);
  expect(battle.screen().choices[0].unavailable).toBe('Reloading');
  expect(battle.play('rest').play('rest', 50).options()).toContain('move@1');
  expect(battle.summary()).toContain('You: Move is ready, at no cost in Health.');
});

test('shrewd fears a blow less for being seldom ready', () => {
  const firstFelled = (reload: number) => {
    const battle = against(
      { damage: 5 },
      {
        fight: 'you vs rat, bat',
        maneuver: { breath: { damage: 6, reload } },
        fighter: { rat: { health: 5, attacks: ['breath'] }, bat: { health: 5, damage: 3 } },
      },
    );
    const view = battle.rules.view(battle.config, battle.state, 0);
    return Array.from(battle.rules.tactics!.shrewd.weigh(view, battle.options(), undefined)).indexOf(1);
  };
  expect([firstFelled(100), firstFelled(10)]).toEqual([0, 1]);
});

test('an effect can play another maneuver in the same turn, on a new target if the first has fallen', () => {
  const more = {
    fight: 'you vs bat, rat',
    fighter: { bat: { ...IDLE, health: 2 } },
    maneuver: { claw: { damage: 7 } },
  };
  const battle = using({ damage: 2, 'claws-after': 2 }, more).play('move@1');
  expect([battle.health(), battle.state.taken]).toEqual([[20, 0, 36], 1]);
});

test('an effect can add damage that opponents count on', () => {
  const maneuver: Record<string, Options> = { jab: { damage: 2 }, torch: { damage: 1, scorch: 5 } };
  const battle = against({ attacks: ['jab', 'torch'] }, { maneuver, fighter: { rat: { health: 50, damage: 1 } } });
  const view = battle.rules.view(battle.config, battle.state, 0);
  expect(battle.rules.tactics!.shrewd.weigh(view, battle.options(), undefined)).toEqual([0, 1]);
  expect(battle.play('torch').health()).toEqual([20, 44]);
});

test('an effect can keep off the statuses of its maneuver', () => {
  const statusesAfter = (face: number) =>
    using({ damage: 1, inflicts: ['marked'], shrug: 50 }, { status: { marked: {} } })
      .play('move', face)
      .statuses(1);
  expect([statusesAfter(50), statusesAfter(51)]).toEqual([{}, { marked: 0 }]);
});
