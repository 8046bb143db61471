import { describe, expect, test } from 'vitest';
import type { Options } from '../../../src/kernel/options';
import { staged, type Written } from './support';
import { against, IDLE, using } from './sure';

describe('a blow', () => {
  const duel = (rat: Options = {}) =>
    staged({ fight: 'you vs rat', fighter: { you: { damage: '1d8', type: 'fire' }, rat: { health: 50, ...rat } } });

  test.each([
    ['hits at the accuracy', [90, 5], {}, 45],
    ['misses above it', [91], {}, 50],
    ['misses for evasion', [81], { evasion: 10 }, 50],
    ['is doubled by a critical before armor', [5, 5], { armor: 3 }, 43],
    ['lands by a critical whatever the evasion', [5, 5], { evasion: 200 }, 40],
    ['never heals', [50, 1], { armor: 9 }, 50],
    ['is halved by resistance, rounding down', [50, 5], { resists: ['fire'] }, 48],
    ['is doubled by a weakness after armor', [50, 5], { weak: ['fire'], armor: 1 }, 42],
    ['is halved and then doubled by both', [50, 5], { resists: ['fire'], weak: ['fire'] }, 46],
    ['is stopped by immunity', [50, 5], { immune: ['fire'] }, 50],
  ])('%s', (_, faces, rat, left) => {
    expect(
      duel(rat)
        .play('attack', ...faces)
        .health()[1],
    ).toBe(left);
  });

  test('is told with who did what to whom, and its working', () => {
    const battle = duel({ armor: 1 }).play('attack', 37, 5);
    expect(battle.summary()).toEqual(['You hit Rat for 4.']);
    expect(battle.dice()).toEqual([
      'You, Roll: 1d100 [37] = 37',
      "You, to hit: Roll 37 ≤ 90 (Accuracy 90 + Bonus 0 − Rat's Evasion 0). Yes.",
      'You, damage: 1d8 [5] = 5',
      "You, damage done: 1 × damage 5 − Rat's Armor 1 = 4",
    ]);
  });

  test('has its chance and damage on its button', () => {
    expect(duel({ armor: 2, evasion: 15 }).screen().choices).toMatchObject([
      { label: 'Attack', figure: '75% to hit', hint: '0–6 damage' },
    ]);
  });

  test('is rolled afresh for each hit and each foe', () => {
    const battle = using({ damage: '1d6', hits: 2, target: 'all-foes' }, { fight: 'you vs 2 rat' });
    expect(battle.play('move', 1, 2, 3, 4).health()).toEqual([20, 47, 43]);
  });

  test('may inflict even when it does no damage', () => {
    expect(
      using({ damage: 0, inflicts: ['sleep'] })
        .play('move')
        .statuses(1),
    ).toHaveProperty('sleep');
  });

  test('drains a share of what it took, and no more than there was', () => {
    const battle = using(
      { damage: 30, drain: 50 },
      { fight: 'you vs 2 rat', fighter: { rat: { ...IDLE, health: 9 } } },
      { health: 5, 'max-health': 20 },
    );
    expect(battle.play('move').health()).toEqual([9, 0, 9]);
  });

  test('goes to the ally who covers', () => {
    const more = {
      fight: 'you vs rat, ogre',
      status: { wall: { covers: true } },
      fighter: { ogre: { ...IDLE, has: 'wall' } },
    };
    expect(using({ damage: 3 }, more).play('move@1').health()).toEqual([20, 50, 47]);
  });
});

describe('the order', () => {
  test('is by speed, with ties to the first listed, and is worked out again each round', () => {
    const battle = using(
      { inflicts: ['slow'] },
      { status: { slow: { boost: 'speed -5' } }, fighter: { rat: { ...IDLE, speed: 1 } } },
    );
    expect([battle.acting(), battle.play('rest').acting(), battle.play('move').acting()]).toEqual([1, 0, 0]);
  });

  test('gives round 1 alone to the side named first', () => {
    const battle = using({ damage: 1 }, { options: { first: 'rat' } });
    expect([battle.acting(), battle.play('rest').acting(), battle.play('rest').acting()]).toEqual([1, 0, 0]);
  });

  test('lets the summoned act from the next round, and a side never holds more than eight', () => {
    const battle = using({ summons: '5 rat' });
    expect(battle.play('move').state.queue).toEqual([1]);
    battle.play('rest').play('move');
    expect(battle.state.fighters.filter(({ side }) => !side)).toHaveLength(8);
  });
});

describe('a status', () => {
  const round = (battle: ReturnType<typeof staged>) => battle.play('rest').play('rest');

  test('of three turns hurts three times, through armor', () => {
    const battle = using(
      { inflicts: ['rot'] },
      { status: { rot: { damage: 2, turns: 3 } }, fighter: { rat: { ...IDLE, armor: 9 } } },
    );
    battle.play('move').play('rest');
    for (let rounds = 0; rounds < 4; rounds++) round(battle);
    expect(battle.health()[1]).toBe(44);
  });

  test('of one turn that skips costs one turn', () => {
    const battle = using({ inflicts: ['stun'] });
    expect([battle.play('move').acting(), battle.play('rest').acting()]).toEqual([0, 1]);
  });

  test('is not counted down in the turn in which its bearer gained it', () => {
    const battle = using({ target: 'self', inflicts: ['guarding'] });
    expect(battle.play('move').statuses(0)).toEqual({ guarding: 1 });
    expect(round(battle).statuses(0)).toEqual({});
  });

  test('gained again keeps the longer time, and stacks up to its limit', () => {
    const battle = using({ inflicts: ['rot'], hits: 3 }, { status: { rot: { damage: 2, turns: 3, stacks: 2 } } });
    expect(battle.play('move').health()[1]).toBe(46);
    expect(battle.statuses(1)).toEqual({ rot: 3 });
  });

  test('that lasts until hurt outlives the blow that gave it, and not the next', () => {
    const battle = against(
      { attacks: ['lull', 'poke'] },
      { maneuver: { lull: { damage: 1, inflicts: ['sleep'] }, poke: { damage: 1 } } },
    );
    expect(battle.play('lull').acting()).toBe(0);
    expect(battle.play('poke').statuses(1)).toEqual({});
  });

  test('that lasts until its bearer acts helps that one maneuver', () => {
    const more = {
      status: { keen: { boost: 'power 5', until: 'acts' } },
      maneuver: { aim: { target: 'self', inflicts: ['keen'] } },
    };
    const battle = using({ damage: '1 + power' }, more, { attacks: ['aim', 'move'] });
    expect(battle.play('aim').play('rest').play('move').play('rest').play('move').health()[1]).toBe(43);
  });

  test('with a condition is a phase, which grants its maneuvers only while that holds', () => {
    const more = {
      status: { rage: { when: 'health <= max-health / 2', grants: ['maul'] } },
      maneuver: { maul: { damage: 9 } },
      fighter: { rat: { ...IDLE, has: 'rage' } },
    };
    const battle = using({ damage: 13 }, more);
    expect(battle.play('move').options()).toEqual(['rest@1']);
    expect(battle.play('rest').play('move').options()).toEqual(['rest@1', 'maul@0']);
  });

  test('does not take on one who is immune, and a cure ends it', () => {
    expect(
      using({ inflicts: ['stun'] }, { fighter: { rat: { ...IDLE, immune: ['stun'] } } })
        .play('move')
        .statuses(1),
    ).toEqual({});
    expect(
      using({ cures: ['curse'] }, { status: { curse: {} } }, { has: 'curse' })
        .play('move')
        .statuses(0),
    ).toEqual({});
  });
});

describe('what can be chosen', () => {
  const reason = (battle: ReturnType<typeof staged>) => battle.screen().choices[0].unavailable;

  test('leaves out healing for the unhurt, and what cannot be paid for', () => {
    expect(reason(using({ heal: 5 }))).toBe('Health is full');
    expect(reason(using({ damage: 1, cost: 'mana 3' }, {}, { mana: 5 }).play('move').play('rest'))).toBe(
      'Needs 3 Mana',
    );
    expect(reason(using({ damage: 1, uses: 1 }).play('move').play('rest'))).toBe('None left');
  });

  test('leaves out a maneuver for as many turns as its cooldown', () => {
    const battle = using({ damage: 1, cooldown: 2 }).play('move').play('rest');
    expect([1, 2, 3].map(() => [reason(battle), battle.play('rest').play('rest')][0])).toEqual([
      'Ready in 2 turns',
      'Ready next turn',
      undefined,
    ]);
  });

  test('follows a condition for each target', () => {
    const more = { fight: 'you vs rat, gnat', fighter: { gnat: { ...IDLE, health: 3 } } };
    expect(using({ damage: 9, when: 'target.health < 5' }, more).options()).toEqual(['move@2', 'rest@0']);
  });

  test('reaches the fallen only with a maneuver that is meant for them', () => {
    const more = { fight: 'you, pal vs rat', fighter: { pal: { ...IDLE, wounds: 50 } } };
    expect(using({ heal: 5 }, more).options()).toEqual(['rest@0']);
    expect(using({ heal: 5, target: 'fallen-ally' }, more).play('move').health()).toEqual([20, 5, 50]);
  });

  test('is only waiting, for one with nothing usable', () => {
    expect(against({ attacks: [] }).options()).toEqual(['-wait']);
  });
});

describe('a windup', () => {
  const fight = () =>
    against(
      { attacks: ['rest', 'daze'] },
      {
        maneuver: { slam: { damage: 9, windup: 2 }, daze: { inflicts: ['stun'] } },
        fighter: { rat: { attacks: ['slam'] } },
      },
    );

  test('is announced, and lands that many turns later', () => {
    const battle = fight().play('rest').play('slam');
    expect(battle.screen().cards[1].effects).toEqual([{ kind: 'windup', label: 'Slam', turns: 2 }]);
    expect([battle.play('rest').health()[0], battle.play('rest').health()[0]]).toEqual([20, 11]);
  });

  test('is foiled when its user loses a turn', () => {
    const battle = fight().play('rest').play('slam').play('daze').play('rest');
    expect([battle.health()[0], battle.acting()]).toEqual([20, 1]);
    expect(battle.summary()).toContain("Rat's slam is foiled.");
  });
});

describe('a reaction', () => {
  const facing = (answer: Options, more: Partial<Written> = {}) =>
    against(
      { attacks: ['rest', 'answer'], mana: 1 },
      { ...more, maneuver: { answer }, fighter: { rat: { health: 50, damage: 6, ...more.fighter?.rat } } },
    ).play('rest');

  test('that is free is played at once, and sets off no other', () => {
    const battle = facing({ on: 'wounded', damage: 'damage / 2' }, { fighter: { rat: { attacks: ['answer'] } } });
    expect(battle.play('attack').health()).toEqual([14, 47]);
  });

  test('that has a cost is offered before the damage is applied', () => {
    const battle = facing({ on: 'wounded', harm: 'damage - 4', cost: 'mana 1' }).play('attack');
    expect([battle.options(), battle.health()[0]]).toEqual([['answer@', '-decline'], 20]);
    expect(battle.play('answer').health()[0]).toBe(18);
  });

  test('that gives a status makes it count against that very blow', () => {
    const battle = facing(
      { on: 'wounded', target: 'self', inflicts: ['blur'] },
      { status: { blur: { boost: 'evasion 50', turns: 1 } } },
    );
    expect(battle.play('attack').health()[0]).toBe(20);
  });

  test('to a miss is a riposte', () => {
    expect(
      facing({ on: 'missed', damage: 3 }, { fighter: { rat: { accuracy: 0 } } })
        .play('attack')
        .health(),
    ).toEqual([20, 47]);
  });
});

describe('the end', () => {
  test('comes at once, with every one of the side a winner, and the drops of the fallen', () => {
    const more = {
      fight: 'you, pal vs 2 rat',
      fighter: { pal: IDLE, rat: { ...IDLE, drops: '$gold 1d6, $xp 5' } },
      story: { $gold: 0, $xp: 0 },
    };
    const battle = using({ damage: 99, target: 'all-foes' }, more).play('move', 2, 5);
    expect([battle.outcome(), battle.state.turns]).toEqual([{ winner: 0, winners: [0, 1], reason: 'knockout' }, 1]);
    expect(battle.screen().spoils).toEqual(['Gold +7', 'XP +10']);
  });

  test('by fleeing is a draw, and each failure costs the turn and makes it likelier', () => {
    const battle = using({ damage: 1 }, { options: { flee: 'Street' } });
    expect(battle.play('flee', 51).acting()).toBe(1);
    expect(battle.play('rest').play('flee', 60).outcome()).toMatchObject({ winner: null, reason: 'fled' });
  });

  test('is one outcome, even for those who enter with no Health', () => {
    expect(against({ wounds: 20 }).outcome()).toMatchObject({ winner: 1 });
    expect(against({ wounds: 20 }, { fighter: { rat: { wounds: 40 } } }).outcome()).toMatchObject({ winner: null });
  });
});

describe('a pool', () => {
  test('starts at its maximum, which gear raises, and its dice are rolled once', () => {
    const battle = against({ health: '2d8 + 2', has: 'belt' }, { gear: { belt: { boost: 'max-health 5' } } }, 3, 4);
    expect(battle.screen().cards[0].meters).toEqual([{ label: 'Health', value: 14, max: 14 }]);
  });

  test('that is bound is written as it changes, and a formula sees that at once', () => {
    const more = { story: { $mp: 6 } };
    const battle = using({ damage: '$mp', cost: 'mana 2' }, more, { mana: '$mp' }).play('move');
    expect(battle.events.flatMap(({ sets }) => sets ?? [])).toEqual([{ variable: '$mp', value: 4 }]);
    expect(battle.health()[1]).toBe(46);
  });

  test('cannot be bound for two fighters', () => {
    expect(() => against({}, { fight: 'you vs 2 rat', fighter: { rat: { health: '$enemy.hp' } } })).toThrow(
      'leave out the quotes: health $enemy.hp',
    );
  });
});

test.each<[Options, string]>([
  [
    { damage: '1d8 + powr' },
    'The maneuver "move": damage: In "1d8 + powr", at character 7: There is no name "powr". Did you mean "power"?',
  ],
  [{ damage: 'target.armour' }, 'Did you mean "target.armor"?'],
  [{ damage: 1, inflicts: ['poisn'] }, 'There is no status "poisn". Did you mean "poison"?'],
  [{ damage: 1, cost: 'manna 2' }, 'Did you mean "mana"?'],
  [{ damage: 1, cost: 'armor 2' }, 'armor is not a pool'],
  [{ damage: 1, cost: '2 mana' }, 'needs a name and then an amount'],
  [{ damage: 1, when: 'helth < 5' }, 'Did you mean "health"?'],
  [{ damage: 1, when: 'roll < 5' }, 'roll is a fact of a blow'],
  [{ damage: 1, push: 1 }, 'push belongs to the brawl'],
  [{ damage: 1, chance: 50 }, 'Add inflicts'],
  [{ damage: 1, save: 'speed 13' }, 'These rules have no saving throws'],
  [{ damage: '$missing' }, '$missing is not set'],
  [{ damage: '$word' }, '$word holds "sharp", which is neither a number nor dice'],
  [{ like: 'move' }, 'is like itself'],
])('the mistake in %j is named when the fight starts', (move, message) => {
  expect(() => using(move, { story: { $word: 'sharp' } })).toThrow(message);
});

test('a stat that depends on itself is a mistake, and no hang', () => {
  expect(() => against({ power: 'armor + 1', armor: 'power' })).toThrow('depends on itself');
});

test('the author is told of a fight that cannot be won, and of a stat that these rules lack', () => {
  const { rules, config } = staged({
    fight: 'you vs rat',
    fighter: { you: { damage: '1d4', ac: 15 }, rat: { armor: 8 } },
  });
  expect(rules.warnings!(config)).toEqual([
    expect.stringContaining('"you" has ac, which is no stat'),
    expect.stringContaining('cannot be won'),
  ]);
});
