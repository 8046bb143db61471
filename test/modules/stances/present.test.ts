import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { STANCES } from '../../../src/modules/stances/picks';
import { duel } from './duel';

const togglesOf = (screen) => [
  ...screen.cards.flatMap(({ target }, seat) => (target ? { label: 'ABCD'[seat], on: target.picked, ...target } : [])),
  ...screen.toggles.flatMap((group) => group.toggles),
];
const toggle = (screen, label) => togglesOf(screen).find((each) => each.label === label);
const press = (fight, ...labels) =>
  labels.reduce((screen, label) => fight.screen(toggle(screen, label).draft), fight.screen());
const optionsOf = (screen) => screen.choices.map(({ option }) => option);

describe('the screen', () => {
  it('offers a plain round as three buttons, with what beats what', () => {
    const screen = duel().screen();
    expect(screen.choices.map(({ label, figure, option }) => [label, figure, option])).toEqual([
      ['All-Out', '2 damage', 'all-out 1'],
      ['Careful', '1 damage', 'careful 1'],
      ['Defend', '+1 next roll', 'defend 1'],
    ]);
    expect(screen.legend).toHaveLength(4);
  });

  it('folds pressed powers into the stances, under the writer’s names for them', () => {
    const screen = press(duel([{ 'double-name': 'Fire' }, {}]), 'Surge', 'Fire', 'Hinder', 'Hinder');
    expect(screen.choices[0]).toMatchObject({ option: 'all-out 1 double surge', figure: '4 damage' });
  });

  it('tells a reader who presses Reroll that their die comes next', () => {
    expect(duel().screen().prompt).toBe('Pick a stance.');
    expect(press(duel(), 'Reroll').prompt).toBe('Pick a stance to see your die.');
  });

  it('says when a level can be taken, to a fighter who has one waiting', () => {
    const fight = duel([{ xp: 7 }, {}]);
    expect([0, 1].map((seat) => /half HP/.test(fight.screen([], seat).legend!.join()))).toEqual([true, false]);
  });

  it('says why a power cannot be used', () => {
    const screen = press(duel([{ ep: 1 }, {}]), 'Double');
    expect(['Double', 'Surge', 'Disarm', 'Heal'].map((label) => toggle(screen, label).unavailable)).toEqual([
      undefined,
      'Not enough EP',
      'No weapon to take',
      'At full HP',
    ]);
  });

  it('splits only All-Out, and drops a Disarm when the target has no weapon', () => {
    const fight = duel([{}, { weapons: 'one' }, {}, {}]);
    expect(optionsOf(press(fight, 'Disarm'))[1]).toBe('careful 1 disarm');
    expect(optionsOf(press(fight, 'Disarm', 'Split', 'D'))).toEqual(['all-out 3,1', 'careful 3', 'defend 3']);
  });

  it('keeps last round’s target until they fall', () => {
    const fight = duel([{}, {}, {}, { hp: 2 }]);
    const round = () => fight.round(['careful 3', 'defend 0', 'defend 0', 'defend 0'], 1, 1, 1, 1);
    round();
    expect(optionsOf(fight.screen())[1]).toBe('careful 3');
    round();
    expect(optionsOf(fight.screen())[1]).toBe('careful 1');
    expect(fight.screen().cards[3].target).toBeUndefined();
  });

  it('reveals each die with its carried bonus', () => {
    const fight = duel();
    fight.round(['defend 1', 'all-out 0'], 1, 1);
    expect(fight.screen().cards[0].states).toEqual(['+1 next roll']);
    fight.round(['all-out 1 surge', 'all-out 0'], 9, 4);
    expect(fight.screen().reveal!.sides).toEqual([
      { seat: 0, die: { face: 9, sides: 10 }, label: 'All-Out + Surge (9+1=10)', won: true },
      { seat: 1, die: { face: 4, sides: 8 }, label: 'All-Out', won: false },
    ]);
  });

  it('leads only to legal options, with the same controls, whatever is pressed', () => {
    const fight = duel([{ ep: 2 }, { weapons: 'one' }, {}, { weapons: 'two' }]);
    fc.assert(
      fc.property(fc.array(fc.nat(9), { maxLength: 12 }), (presses) => {
        const screen = presses.reduce((before, i) => fight.screen(togglesOf(before)[i].draft), fight.screen());
        expect(togglesOf(screen)).toHaveLength(10);
        for (const option of optionsOf(screen)) expect(fight.options(0)).toContain(option);
      }),
      { seed: 1 },
    );
  });
});

describe('the account of a round', () => {
  const told = (fight) => fight.beat().moments.map(({ name, actor, target }) => `${name} ${actor} ${target}`);

  it.each([
    ['all-out', 'careful', [1, 1], 'hit 0 1'],
    ['careful', 'careful', [1, 2], 'hit 1 0'],
    ['defend', 'all-out', [1, 1], 'miss 1 0'],
    ['all-out', 'all-out', [3, 3], 'clash 0 1'],
    ['defend', 'defend', [1, 2], 'taunt 1 0'],
    ['defend', 'defend', [2, 2], 'standoff 0 1'],
  ])('tells %s against %s, rolling %j, as "%s"', (first, second, faces, moment) => {
    const fight = duel();
    fight.round([`${first} 1`, `${second} 0`], ...faces);
    expect(told(fight)).toEqual([moment]);
  });

  it('has built-in words of its own for each meeting, also where the target aims elsewhere', () => {
    const meetings = STANCES.flatMap((mine) =>
      STANCES.flatMap((theirs) => {
        const fight = duel([{}, {}, {}]);
        fight.round([`${mine} 1`, `${theirs} 2`, 'defend 1'], 2, 1, 1);
        return fight.beat().moments.flatMap(({ actor, values }) => (actor ? [] : values!.meeting));
      }),
    );
    // Defend has a line only when it meets Defend.
    expect(new Set(meetings).size).toBe(7);
    expect(meetings.join()).not.toContain('stances.');
  });

  it('tells powers, the blow, a weapon regained and a fall, in that order', () => {
    const fight = duel([{ hp: 2, 'disarm-name': 'Magnet' }, { weapons: 'one' }]);
    fight.round(['careful 1 disarm', 'all-out 0'], 1, 8);
    expect(told(fight)).toEqual(['power 0 1', 'hit 1 0', 'rearm 1 0', 'knockout 1 0']);
    const { moments, summary, dice } = fight.beat();
    expect(moments[0].values).toEqual({ power: 'Magnet', effect: 'A weapon clatters away.' });
    expect(moments[1].tags).toMatchObject({
      stance: ['all-out'],
      against: ['against-careful'],
      hands: ['unarmed'],
      force: ['heavy'],
    });
    expect(summary).toMatchObject([
      { text: 'A uses Magnet. A weapon clatters away.' },
      { text: "Caution is no match for a charge. B's All-Out beats A's Careful for 2." },
      { text: 'A falls.' },
    ]);
    expect(dice).toEqual([
      'A: d8 shows 1.',
      'B: d8 shows 8 − Disarmed 2 = 6.',
      'The stances differ, so the dice decide no blow.',
    ]);
  });

  it('tells every blow among eight fighters, the first fighter’s first', () => {
    const fight = duel(Array(8).fill({}));
    const picks = Array.from({ length: 8 }, (_, seat) => `all-out ${(seat + 1) % 8} double surge`);
    fight.round(picks, ...Array(8).fill(4));
    expect(told(fight)).toEqual([
      'power 0 1',
      'hit 0 1',
      'hit 7 0',
      'hit 1 2',
      'hit 2 3',
      'hit 3 4',
      'hit 4 5',
      'hit 5 6',
      'hit 6 7',
    ]);
  });
});
