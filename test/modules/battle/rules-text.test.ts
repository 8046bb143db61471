import { describe, expect, test } from 'vitest';
import type { Options } from '../../../src/kernel/options';
import { EFFECTS } from '../../../src/modules/battle/effects';
import { staged, type Written } from './support';

const termsOf = (written: Written, telling = {}) =>
  Object.fromEntries(
    staged(written)
      .explain(telling)
      .terms.map(({ term, meaning }) => [term, meaning]),
  );

describe('Rules', () => {
  const duel: Written = {
    fight: 'you vs orc',
    fighter: { you: { attacks: ['cut'], power: 2 }, orc: { evasion: 5, armor: 1, attacks: ['maul'], fury: 3 } },
    maneuver: { cut: { damage: '1d6 + power + 1' }, maul: { damage: '1d4 + fury' } },
    stat: { fury: { hidden: true } },
  };

  test('say what a formula comes to, and give the formula with Show the dice', () => {
    expect(termsOf(duel).Cut).toBe('Hits 85 times in 100, for 3 to 8 damage.');
    expect(termsOf(duel, { showDice: true }).Cut).toBe('Hits 85 times in 100, for 3 to 8 (1d6 + Power + 1) damage.');
  });

  test("keep back a foe's hidden stat, and the chances that the author hides", () => {
    expect(termsOf(duel).Maul).toBe('1d4 + Fury damage.');
    expect(termsOf(duel, { hide: ['chances'] }).Cut).toBe('3 to 8 damage.');
    const own = { ...duel, fighter: { you: { attacks: ['maul'] }, orc: { damage: 1 } } };
    expect(termsOf(own)).not.toHaveProperty('Fury');
  });

  test('have an entry for what is granted, called, follows or reacts, and none for a surprise', () => {
    const terms = termsOf({
      fight: 'you vs witch',
      fighter: {
        you: { attacks: ['change'] },
        witch: { attacks: ['call', 'spite', 'last-word'] },
        bat: { attacks: ['nip', 'swoop'] },
      },
      maneuver: {
        change: { target: 'self', inflicts: ['wolf'] },
        rend: { damage: 3, then: 'howl' },
        howl: { inflicts: ['stun'] },
        'true-form': { damage: 9, when: '$told' },
        call: { summons: '2 bat' },
        spite: { on: 'wounded', damage: 1, type: 'acid' },
        'last-word': { damage: 20, when: 'health < 5' },
        nip: { damage: 2 },
        swoop: { damage: 4, when: 'round > 3' },
      },
      status: { wolf: { grants: ['rend', 'true-form'] } },
      story: { $told: false },
    });
    expect(terms).toMatchObject({
      Wolf: 'Grants Rend.',
      Rend: 'Hits 90 times in 100, for 3 damage, then Howl.',
      Howl: 'Hits 90 times in 100, gives Stun.',
      Stun: 'Cannot act. Lasts a turn.',
      Call: 'Calls Bat × 2.',
      Bat: 'Joins the side that calls, from the next round, and has Nip.',
      Nip: 'Hits 90 times in 100, for 2 damage.',
      Spite: 'On taking a wound, hits 90 times in 100, for 1 acid damage.',
      Acid: expect.stringContaining('A type of damage'),
    });
    expect(JSON.stringify(terms)).not.toMatch(/True form|Last word|Swoop/);
  });

  test('tell apart those who share the name of a maneuver', () => {
    expect(termsOf({ fight: 'you vs orc', fighter: { you: { damage: 5 }, orc: { damage: 2 } } }).Attack).toBe(
      'You: Hits 90 times in 100, for 5 damage. Orc: Hits 90 times in 100, for 2 damage.',
    );
  });
});

describe('a hint', () => {
  const blow = { damage: 4 };
  const own = { target: 'self' };
  /** For each option, a maneuver without it, its value, and what the hint must gain. */
  const CASES: Record<string, [Options, Options[string], string]> = {
    damage: [{ inflicts: ['stun'] }, 4, '4 damage'],
    type: [blow, 'fire', 'a weakness'],
    plus: [blow, 'cold 2', 'plus 2 cold'],
    'plus-save': [{ ...blow, plus: 'cold 2' }, 'con 11', 'which a save halves'],
    heal: [own, 3, '+3 Health'],
    shield: [own, 5, 'a shield of 5'],
    restores: [own, 'mana 2', '+2 Mana'],
    inflicts: [own, ['keen'], 'Keen (AC +2)'],
    chance: [{ ...blow, inflicts: ['stun'] }, 30, '30% Stun'],
    resist: [{ ...blow, inflicts: ['stun'] }, 'con 11', 'against a Constitution save'],
    stacks: [{ ...blow, inflicts: ['keen'] }, 2, 'in a stack of 2'],
    cures: [own, ['keen'], 'ends Keen'],
    summons: [own, '1d3 orc', 'calls Orc × 1–3'],
    leaves: [blow, true, 'sends away'],
    drain: [blow, 50, 'regains 50%'],
    backlash: [blow, 2, 'Backlash: 2 damage'],
    reach: [blow, true, 'reach'],
    then: [blow, 'poke', 'then Poke (1 damage)'],
    recharge: [blow, 40, 'recharges 40%'],
    hits: [{ inflicts: ['keen'] }, 3, '3 times over'],
    save: [blow, 'dex 12', 'half on a save'],
    windup: [blow, 2, 'in 2 turns'],
    show: [blow, 'Aside', 'leads into the story'],
    target: [blow, 'self', 'to its user'],
  };

  function hintOf(move: Options): string {
    const battle = staged({
      fight: 'you vs orc, archer',
      options: { rules: 'mine' },
      ruleset: { mine: { like: 'd20', order: '0', stats: 'mana 0', pools: ['mana'] } },
      fighter: {
        you: { attacks: ['move', 'poke'], health: 10, 'max-health': 30, mana: 1, 'max-mana': 9 },
        orc: { weak: ['fire'], health: 9 },
        archer: { row: 'back' },
      },
      maneuver: { move, poke: { damage: 1 } },
      status: { keen: { boost: 'ac 2', stacks: 3 } },
    });
    if (move.cures) battle.state.fighters[0].statuses = [{ id: 'keen', turns: 2, stacks: 1 }];
    return battle.screen().choices[0].hint ?? '';
  }

  test('has a case here for every option of every effect', () => {
    expect(Object.keys(CASES)).toEqual(expect.arrayContaining(EFFECTS.flatMap(({ options }) => Object.keys(options))));
  });

  test.each(Object.entries(CASES))('tells of %s', (option, [without, value, told]) => {
    expect(hintOf(without)).not.toContain(told);
    expect(hintOf({ ...without, [option]: value })).toContain(told);
  });

  test('tells what else a reaction that changes a wound does', () => {
    const battle = staged({
      fight: 'you vs orc',
      fighter: { you: { attacks: ['attack', 'brace'] }, orc: { damage: 6 } },
      maneuver: { brace: { on: 'wounded', harm: 'damage - 2', inflicts: ['regeneration'], uses: 1 } },
    });
    battle.play('attack', 100).play('attack', 50);
    expect(battle.screen().choices[0].hint).toBe('4 damage, Regeneration (heals 1d4 each turn)');
  });
});
