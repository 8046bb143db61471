import { describe, expect, test } from 'vitest';
import { tryValue, type Options } from '../../../src/kernel/options';
import { maneuverOptions } from '../../../src/modules/battle/tables';
import { oddsOf } from '../../../src/odds/odds';
import { sequenceOdds } from '../../../src/odds/sequence-odds';
import { finish } from '../../../src/odds/slices';
import { battleGame, staged, type Written } from './support';
import { against, IDLE, using } from './sure';

type Staged = ReturnType<typeof staged>;

const hint = (battle: Staged) => battle.screen().choices[0].hint;
const meaning = (battle: Staged, term: string) => battle.explain().terms.find((each) => each.term === term)?.meaning;
const weights = (battle: Staged, tactics: 'random' | 'shrewd') =>
  Array.from(
    battle.rules.tactics![tactics].weigh(
      battle.rules.view(battle.config, battle.state, 0),
      battle.options(),
      undefined,
    ),
  );

/** The reader goes first, and hits on 11 or more. */
const underD20 = (move: Options, rat: Options = {}, more: Partial<Written> = {}) =>
  using(move, {
    options: { rules: 'house' },
    ruleset: { house: { like: 'd20', order: '0' } },
    fighter: { rat: { ...IDLE, ac: 11, ...rat } },
    ...more,
  });

function exactly(written: Written) {
  const { setup, game } = battleGame({ ruleset: { battle: { like: 'battle', roll: '50' } }, ...written });
  const { exact, win } = finish(sequenceOdds([{ ruleset: game.ruleset, setup }]));
  expect(exact).toBe(true);
  return win;
}

describe('shield', () => {
  const warded = () => using({ shield: '1d6 + 2' }, { fighter: { rat: { damage: 3 } } });

  test('is on its button, in Rules, in the log and on the card, and takes damage first', () => {
    const battle = warded();
    expect(hint(battle)).toBe('a shield of 3–8');
    expect(meaning(battle, 'Move')).toMatch(/^Gives a shield of 3 to 8/);
    battle.play('move', 2).play('attack');
    expect([battle.health()[0], battle.screen().cards[0].states]).toEqual([20, ['Shield 1']]);
    expect(battle.summary()).toEqual(
      expect.arrayContaining(['You gain a shield of 4.', 'Your shield stops 3, with 1 left.']),
    );
    expect(battle.dice()).toContain('You, shield: 1d6 [2] + 2 = 4');
    battle.play('rest').play('attack');
    expect([battle.health()[0], battle.screen().cards[0].states]).toEqual([18, []]);
  });

  test('does not add up, and is passed over while it cannot be bettered', () => {
    const battle = using({ shield: '1d6' }).play('move', 4).play('rest');
    const states = () => battle.screen().cards[0].states;
    expect([hint(battle), weights(battle, 'random')]).toEqual(['a shield of 4–6', [1, 1]]);
    battle.play('move', 2).play('rest');
    expect(states()).toEqual(['Shield 4']);
    battle.play('move', 6).play('rest');
    expect([states(), hint(battle), weights(battle, 'random')]).toEqual([['Shield 6'], 'no effect', [0, 1]]);
  });

  test('as a reaction, takes the blow that set it off, after a weakness', () => {
    const battle = against(
      { attacks: ['rest', 'ward'], weak: ['fire'] },
      { maneuver: { ward: { on: 'wounded', shield: 5 } }, fighter: { rat: { damage: 4, type: 'fire' } } },
    );
    expect(battle.play('rest').play('attack').health()[0]).toBe(17);
    expect(battle.dice()).toContain('A weakness: 4 × 2 = 8');
  });

  test('takes poison, and not a cost in Health', () => {
    const battle = using({ shield: 9, inflicts: ['poison'], cost: 'health 2' })
      .play('move')
      .play('rest', 4);
    expect(battle.play('move').play('rest', 1).health()[0]).toBe(16);
  });

  test('counts in the exact odds', () => {
    // The reader lives to strike twice only behind a shield of 3 or 4.
    expect(
      exactly({
        fight: 'you vs rat',
        maneuver: { ward: { shield: '1d4', uses: 1 }, jab: { damage: 1 } },
        fighter: { you: { health: 2, attacks: ['ward', 'jab'], tactics: 'in-order' }, rat: { health: 2, damage: 2 } },
      }),
    ).toBe(0.5);
  });

  test('shrewd raises a large one, and not a small one', () => {
    const picks = (shield: number) =>
      weights(using({ shield }, { fighter: { rat: { health: 30, damage: 5 } } }, { damage: 5 }), 'shrewd').indexOf(1);
    expect([picks(1), picks(15)]).toEqual([0, 1]);
  });
});

describe('recharge', () => {
  test('bars a maneuver until a roll as a turn begins', () => {
    const battle = using({ damage: 1, recharge: 33 });
    expect(hint(battle)).toBe('1 damage, recharges 33% of turns');
    expect(meaning(battle, 'Move')).toContain('ready again 33 times in 100');
    battle.play('move').play('rest', 34);
    expect([battle.screen().choices[0].unavailable, battle.screen().cards[0].states]).toEqual([
      'Recharging',
      ['Move recharging'],
    ]);
    expect(battle.play('rest').play('rest', 33).options()).toContain('move@1');
    expect(battle.summary()).toContain('Your move is ready again.');
    expect(battle.dice()).toContain('You, recharge: 1d100 [34] ≤ 33. No.');
  });

  test('a reaction that has it is offered, and not simply played', () => {
    const battle = against(
      { attacks: ['rest', 'thorns'] },
      { maneuver: { thorns: { on: 'wounded', damage: 1, recharge: 50 } }, fighter: { rat: { damage: 1 } } },
    );
    expect(battle.play('rest').play('attack').options()).toEqual(['thorns@', '-decline']);
  });

  test('shrewd fears a blow less for being seldom ready', () => {
    const firstFelled = (recharge: number) => {
      const more = {
        fight: 'you vs rat, bat',
        maneuver: { breath: { damage: 6, recharge } },
        fighter: { rat: { health: 5, attacks: ['breath'] }, bat: { health: 5, damage: 3 } },
      };
      return weights(against({ damage: 5 }, more), 'shrewd').indexOf(1);
    };
    expect([firstFelled(100), firstFelled(10)]).toEqual([0, 1]);
  });

  test('counts in the exact odds', () => {
    // The reader has two more turns in which to breathe again.
    const win = exactly({
      fight: 'you vs rat',
      maneuver: { breath: { damage: 1, recharge: 30 } },
      fighter: { you: { health: 3, attacks: ['breath'] }, rat: { health: 2, damage: 1 } },
    });
    expect(win).toBeCloseTo(1 - 0.7 ** 2, 9);
  });
});

describe('then', () => {
  const claw = { damage: 7 };

  test.each(['claw claw', 'claw, claw', '2 Claw'])('"%s" is played in the same turn, and told', (then) => {
    const battle = using({ damage: 2, then }, { maneuver: { claw } });
    expect(hint(battle)).toBe('2 damage, then Claw (7 damage) × 2');
    expect([meaning(battle, 'Move'), meaning(battle, 'Claw')]).toEqual([
      'Always hits, for 2 damage, then Claw × 2.',
      'Always hits, for 7 damage.',
    ]);
    battle.play('move');
    expect([battle.health(), battle.state.taken, battle.state.fighters[0].counters]).toEqual([[20, 34], 1, []]);
  });

  test('keeps to its target, and to the one who replaces the fallen', () => {
    const pack = (health: number) =>
      using(
        { damage: 2, then: '2 claw' },
        { fight: 'you vs rat, bat, rat', fighter: { bat: { ...IDLE, health } }, maneuver: { claw } },
      );
    expect(pack(30).play('move@2').health()).toEqual([20, 50, 14, 50]);
    expect(pack(2).play('move@2', 2).health()).toEqual([20, 50, 0, 36]);
  });

  test('keeps to the ally who was picked', () => {
    const battle = using(
      { shield: 1, then: 'bless' },
      {
        fight: 'you, mira vs rat',
        fighter: { mira: IDLE },
        maneuver: { bless: { target: 'ally', inflicts: ['guarding'] } },
      },
    ).play('move@1');
    expect([battle.statuses(0), battle.statuses(1)]).toEqual([{}, { guarding: 1 }]);
  });

  test('pays for each, and passes over one that cannot be used, with its own followers', () => {
    const maneuver = { zap: { damage: 10, uses: 1, then: 'claw' }, claw, nip: { damage: 1 } };
    const battle = using({ damage: 2, then: 'zap nip' }, { maneuver }).play('move').play('rest');
    expect(battle.health()[1]).toBe(30);
    expect(battle.play('move').health()[1]).toBe(27);
  });

  test('can wait on a hit', () => {
    const beak = { maneuver: { beak: { damage: 5, when: 'streak > 0' } } };
    const after = (...faces: number[]) =>
      underD20({ damage: 1, then: 'beak' }, {}, beak)
        .play('move', ...faces)
        .health()[1];
    expect([after(10), after(11, 11)]).toEqual([50, 44]);
  });

  test('goes on after a reaction is answered, and stops when its user falls', () => {
    const thorned = (damage: number) =>
      using(
        { damage: 2, then: 'claw' },
        {
          fight: 'you, mira vs rat',
          maneuver: { claw, thorns: { on: 'wounded', damage, uses: 1 } },
          fighter: { mira: IDLE, rat: { ...IDLE, attacks: ['rest', 'thorns'] } },
        },
      )
        .play('move')
        .play('thorns')
        .health();
    expect([thorned(1), thorned(20)]).toEqual([
      [19, 50, 41],
      [0, 50, 48],
    ]);
  });

  test('is worth using on one who is immune to its first blow, and shrewd counts it', () => {
    const more = { maneuver: { claw }, fighter: { rat: { health: 50, damage: 1, immune: ['fire'] } } };
    const battle = using({ damage: 2, type: 'fire', then: 'claw' }, more, { damage: 4 });
    expect([weights(battle, 'random'), weights(battle, 'shrewd')]).toEqual([
      [1, 1, 1],
      [0, 1, 0],
    ]);
  });

  test('shrewd fears a foe for all of their turn', () => {
    const firstFelled = (then: string) => {
      const more = {
        fight: 'you vs rat, bat',
        maneuver: { bite: { damage: 1, then }, nip: { damage: 1 } },
        fighter: { rat: { health: 5, attacks: ['bite'] }, bat: { health: 5, damage: 3 } },
      };
      return weights(against({ damage: 5 }, more), 'shrewd').indexOf(1);
    };
    expect([firstFelled('4 nip'), firstFelled('nip')]).toEqual([0, 1]);
  });

  test('counts in the exact odds, however long it is', () => {
    // 21 coins, of which 11 must fall heads.
    const win = exactly({
      fight: 'you vs rat',
      maneuver: { flurry: { like: 'nip', then: '20 nip' }, nip: { damage: '1d2 - 1' } },
      fighter: { you: { health: 1, attacks: ['flurry'] }, rat: { health: 11, damage: 1 } },
    });
    expect(win).toBeCloseTo(0.5, 9);
  });
});

describe('plus', () => {
  const flaming = { damage: '1d8', type: 'slashing', plus: 'fire 2d6' };

  test('is on its button, in Rules and in the log, and meets resistance by itself', () => {
    const battle = underD20(flaming, { resists: ['fire'] });
    expect(hint(battle)).toBe('1–8 damage, plus 1–6 fire (resisted)');
    expect(meaning(battle, 'Move')).toBe('Hits 50 times in 100, for 1 to 8 slashing damage, plus 1 to 6 fire damage.');
    expect(battle.play('move', 11, 5, 3, 4).health()[1]).toBe(42);
    expect(battle.summary().at(-1)).toBe('Rat takes 3 more, from fire. The other half is resisted.');
    expect(battle.dice().slice(-2)).toEqual(['You, more damage: 2d6 [3 4] = 7', 'Resisted: 7 ÷ 2 = 3']);
  });

  test('needs a hit, doubles its dice on a critical, and is halved by a save', () => {
    expect(underD20(flaming).play('move', 10).health()[1]).toBe(50);
    expect(underD20(flaming).play('move', 20, 1, 1, 2, 2, 2, 2).health()[1]).toBe(40);
    expect(
      underD20({ ...flaming, save: 'dex 11' })
        .play('move', 11, 4, 3, 4)
        .health()[1],
    ).toBe(45);
    expect(hint(underD20(flaming, { has: 'sleep' }))).toBe('2–16 damage, plus 4–24 fire');
  });

  test('plus-save halves it alone, and a critical does not double it', () => {
    const venom = () => underD20({ damage: 4, plus: 'poison 1d8', 'plus-save': 'con 11' });
    expect(hint(venom())).toBe('4 damage, plus 0–8 poison, which a save halves');
    expect([venom().play('move', 11, 11, 7).health()[1], venom().play('move', 20, 10, 7).health()[1]]).toEqual([
      43, 39,
    ]);
  });

  test('passes armor, can fell, and is not dealt to the fallen', () => {
    const struck = (rat: Options) => using({ damage: 2, plus: 'fire 3, cold 4' }, { fighter: { rat } }).play('move');
    expect(struck({ health: 9, armor: 5 }).health()[1]).toBe(2);
    const felled = struck({ health: 4 });
    expect([felled.outcome(), felled.summary().join()]).toEqual([
      expect.anything(),
      expect.not.stringContaining('cold'),
    ]);
  });

  test('shrewd and the exact odds count it', () => {
    const maneuver: Record<string, Options> = { jab: { damage: 2 }, torch: { damage: 1, plus: 'fire 1d4' } };
    const fighter = { rat: { health: 5, attacks: ['torch'] }, bat: { health: 5, damage: 3 } };
    expect(weights(against({ damage: 5 }, { fight: 'you vs rat, bat', maneuver, fighter }), 'shrewd')).toEqual([1, 0]);
    const you = { health: 1, attacks: ['torch'] };
    expect(exactly({ fight: 'you vs rat', maneuver, fighter: { you, rat: { health: 5, damage: 1 } } })).toBe(0.25);
  });
});

describe('resist', () => {
  const sting = { damage: 4, inflicts: ['poisoned'], resist: 'con 16' };

  test('keeps off the status and not the damage', () => {
    const [saved, failed] = [16, 15].map((face) => underD20(sting).play('move', 11, face));
    expect([saved.health()[1], saved.statuses(1), failed.statuses(1)]).toEqual([46, {}, { poisoned: 0 }]);
    expect(saved.summary()).toContain('Rat resists being poisoned.');
    expect(saved.dice().at(-1)).toMatch(/^Rat, saving throw: 16 .* Yes\.$/);
  });

  test('is in the chance on its button, and in Rules', () => {
    expect([hint(underD20(sting)), hint(underD20({ ...sting, chance: 50 }, { con: 20 }))]).toEqual([
      '4 damage, 75% Poisoned, against a Constitution save',
      '4 damage, 25% Poisoned, against a Constitution save',
    ]);
    expect(meaning(underD20(sting), 'Move')).toBe(
      'Hits 50 times in 100, for 4 damage, gives Poisoned, unless a Constitution save of 16 is made.',
    );
    const tellsOfSaves = (move: Options) => JSON.stringify(underD20(move).explain().sections).includes('saving throw');
    expect([tellsOfSaves(sting), tellsOfSaves({ damage: 1 })]).toEqual([true, false]);
  });

  test('is not rolled after a miss, or by one who is immune', () => {
    expect(underD20(sting).play('move', 10).statuses(1)).toEqual({});
    expect(
      underD20(sting, { immune: ['poisoned'] })
        .play('move', 11)
        .summary(),
    ).toContain('Rat is immune to being poisoned.');
  });
});

describe('ends', () => {
  const holding = (ends: Options[string]) =>
    underD20({ inflicts: ['held'] }, { wis: 14 }, { status: { held: { skip: true, ends } } });

  test.each([
    ['wis 13', [10], [11], 'A Wisdom save of 13 at the end'],
    ['wis 10 + 3', [10], [11], 'A Wisdom save of 13'],
    [30, [31], [30], 'Ends 30 times in 100'],
    ['(wis * 2)', [29], [28], 'times in 100'],
    ['2d6 > wis - 4', [5, 5], [5, 6], 'if 2d6 is above Wisdom − 4'],
  ])('%s is rolled at the end of each turn, even a lost one', (ends, failing, passing, told) => {
    const battle = holding(ends);
    expect(meaning(battle, 'Held')).toContain(told);
    expect(
      battle
        .play('move', 11, ...failing)
        .summary()
        .at(-1),
    ).toBe('Rat is still held.');
    expect(
      battle
        .play('rest', ...passing)
        .summary()
        .slice(-2),
    ).toEqual(['Rat is held, and loses a turn.', 'Rat is no longer held.']);
  });

  test('is no save under rules that have none', () => {
    expect(() => against({ has: 'held' }, { status: { held: { ends: 'con 13' } } })).toThrow(
      'The status "held": ends: These rules have no saving throws.',
    );
  });

  test('is not rolled once its turns are up', () => {
    const battle = using({ inflicts: ['held'] }, { status: { held: { skip: true, turns: 1, ends: 1 } } });
    expect(battle.play('move').statuses(1)).toEqual({});
  });

  test('shrewd thinks less of a status that soon ends', () => {
    const picks = (ends: number) => {
      const more = { status: { burning: { damage: 4, ends } }, fighter: { rat: { health: 60, damage: 2 } } };
      return weights(using({ inflicts: ['burning'] }, more, { damage: 6 }), 'shrewd').indexOf(1);
    };
    expect([picks(10), picks(90)]).toEqual([1, 0]);
  });

  test('counts in the exact odds', () => {
    // The rat must stay held through two rolls.
    const win = exactly({
      fight: 'you vs rat',
      status: { held: { skip: true, ends: 40 } },
      fighter: { you: { health: 1, damage: 1 }, rat: { health: 4, damage: 1, has: 'held' } },
    });
    expect(win).toBeCloseTo(0.6 ** 2, 9);
  });
});

describe('stacks', () => {
  const status = { drained: { boost: 'health -1', stacks: 9 } };

  test('gives that many, up to the most that the status has', () => {
    const battle = using({ damage: '1d6', inflicts: ['drained'], stacks: 'damage' }, { status });
    const meter = () => battle.screen().cards[1].meters[0];
    expect(hint(battle)).toBe('1–6 damage, Drained, in a stack of 1–6');
    battle.play('move', 5);
    expect(meter()).toMatchObject({ value: 45, max: 45 });
    battle.play('rest').play('move', 6);
    expect(meter()).toMatchObject({ value: 39, max: 41 });
  });

  test('of 0 gives none', () => {
    expect(
      using({ damage: 0, inflicts: ['drained'], stacks: 'damage' }, { status })
        .play('move')
        .statuses(1),
    ).toEqual({});
  });

  test('needs a status that stacks', () => {
    expect(() => using({ inflicts: ['poison'], stacks: 2 })).toThrow('a <<status>> that has stacks too');
  });
});

test("a status's damage can have a type", () => {
  const burnt = (you: Options) =>
    against({ has: 'burning', ...you }, { status: { burning: { damage: 5, type: 'fire' } } });
  const affinities: Options[] = [{}, { resists: ['fire'] }, { weak: ['fire'] }, { immune: ['fire'] }];
  expect(affinities.map((you) => burnt(you).health()[0])).toEqual([15, 18, 10, 20]);
  expect(meaning(burnt({}), 'Burning')).toBe('5 fire damage each turn.');
});

test('under d20 alone, immunity to a stock status covers its copies', () => {
  const [move, rat] = [{ inflicts: ['slumber'] }, { ...IDLE, immune: ['sleep'] }];
  const status = { slumber: { like: 'sleep', turns: 9 } };
  expect(underD20(move, rat, { status }).play('move', 11).statuses(1)).toEqual({});
  expect(using(move, { status, fighter: { rat } }).play('move').statuses(1)).toEqual({ slumber: 8 });
});

test.each(['has', 'target.has', 'rat.has', 'rat-2.stacks'])('%s may ask of a status that nobody can give', (name) => {
  expect(hint(using({ damage: `3 + ${name}('poison')` }))).toBe('3 damage');
});

test('a chance may be a formula of more than 100 characters', () => {
  const chance = `50${' + 0'.repeat(30)}`;
  expect(tryValue(maneuverOptions.chance, chance)).toBe(chance);
});

test('a cure can have a chance', () => {
  const battle = using({ target: 'self', cures: ['held'], chance: 40 }, { status: { held: {} } }, { has: 'held' });
  expect([hint(battle), meaning(battle, 'Move')]).toEqual(['40% ends Held', 'Ends Held 40 times in 100, on oneself.']);
  expect(battle.play('move', 41).summary().at(-1)).toBe('You are still held.');
  expect(battle.play('rest').play('move', 40).statuses(0)).toEqual({});
});

test('with all of them at once, simulated fights agree with the exact odds', () => {
  const written: Written = {
    fight: 'you vs imp',
    options: { rules: 'd20' },
    status: { held: { like: 'stunned', turns: 2, ends: 'con 12' } },
    maneuver: {
      jab: { damage: 2, bonus: 4, plus: 'fire 1d2', 'plus-save': 'con 10', then: 'nip' },
      nip: { damage: 1, inflicts: ['held'], resist: 'con 8' },
      ward: { shield: 2, recharge: 40 },
    },
    fighter: { you: { health: 5, attacks: ['jab', 'ward'] }, imp: { health: 8, damage: 2 } },
  };
  const { game, setup } = battleGame(written);
  const { win } = finish(oddsOf(game, setup, { fights: 20_000, seed: 1 }));
  expect(Math.abs(win - exactly(written))).toBeLessThan(0.012);
});
