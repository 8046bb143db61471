import { describe, expect, it } from 'vitest';
import { NOTHING_TO_DECIDE } from '../../../src/kernel/fight';
import { duel } from './duel';

const sides = (fight) => fight.state.last.map((act) => act.sides);
const offers = (fight, seat, power) => fight.options(seat).some((option) => option.includes(power));

describe('powers', () => {
  it('cost 1 EP each, and combine as far as EP goes', () => {
    const fight = duel([{ ep: 2 }, {}]);
    expect(fight.options(0)).not.toContain('all-out 1 double hinder surge');
    fight.round(['all-out 1 double surge', 'defend 0 hinder'], 1, 1);
    expect(fight.each('ep')).toEqual([0, 2]);
    expect(fight.options(0)).toEqual(['all-out 1', 'careful 1', 'defend 1']);
  });

  it('are limited to the fighter’s own list, whatever their style', () => {
    const fight = duel([{ powers: 'surge', style: 'pure' }, { powers: '' }]);
    expect(fight.options(0).filter((option) => option.startsWith('defend'))).toEqual(['defend 1', 'defend 1 surge']);
    expect(fight.options(1)).toHaveLength(3);
  });

  it('Double doubles damage and bonus', () => {
    const fight = duel();
    fight.round(['careful 1 double', 'defend 0'], 1, 1);
    expect([fight.each('hp'), fight.each('bonus')]).toEqual([
      [8, 6],
      [2, 0],
    ]);
    fight.round(['defend 1', 'defend 0 double'], 1, 8);
    expect(fight.each('bonus')).toEqual([0, 4]);
    fight.round(['all-out 1 double', 'careful 0'], 1, 1);
    expect(fight.each('hp')).toEqual([8, 2]);
  });

  it.each([
    [' hinder', '', [8, 6]],
    [' surge', '', [10, 8]],
    [' surge', ' hinder', [8, 8]],
    [' hinder', ' hinder', [6, 6]],
  ])('"%s" against "%s" rolls dice of %j sides', (first, second, expected) => {
    const fight = duel();
    fight.round([`defend 1${first}`, `defend 0${second}`], 1, 1);
    expect(sides(fight)).toEqual(expected);
  });

  it('Hinder acts on the first target only, and two are no worse than one', () => {
    const fight = duel([{}, {}, {}]);
    fight.round(['all-out 2,1 hinder', 'defend 2 hinder', 'defend 0'], 1, 1, 1);
    expect(sides(fight)).toEqual([8, 8, 6]);
  });

  it('Heal comes before damage, stops at the maximum and is not offered at full HP', () => {
    const fight = duel([{ hp: 3 }, {}]);
    expect(offers(fight, 0, 'heal')).toBe(false);
    fight.round(['defend 1', 'careful 0'], 1, 1);
    fight.round(['careful 1 heal', 'all-out 0'], 1, 1);
    expect(fight.each('hp')).toEqual([1, 8]);

    const generous = duel([{}, {}], { 'heal-hp': 5 });
    generous.round(['defend 1', 'careful 0'], 1, 1);
    generous.round(['defend 1 heal', 'defend 0'], 1, 1);
    expect(generous.each('hp')).toEqual([8, 8]);
  });
});

describe('Disarm', () => {
  it.each([
    ['none', false],
    ['one', true],
    ['two', true],
    ['either', true],
  ])('against weapons "%s" is offered: %s', (weapons, offered) => {
    expect(offers(duel([{}, { weapons }]), 0, 'disarm')).toBe(offered);
  });

  it('takes 2 from this round until the end of one in which their total is the higher', () => {
    const fight = duel([{}, { weapons: 'one' }]);
    fight.round(['careful 1 disarm', 'careful 0'], 4, 5);
    expect(fight.each('hp')).toEqual([8, 7]);
    expect(offers(fight, 0, 'disarm')).toBe(false);
    fight.round(['careful 1', 'careful 0'], 4, 6);
    expect([fight.each('hp'), fight.each('disarmedBy')]).toEqual([
      [7, 6],
      [[], [0]],
    ]);
    fight.round(['careful 1', 'careful 0'], 4, 7);
    expect(fight.state.last[1]).toMatchObject({ total: 5, rearmed: true });
    expect(offers(fight, 0, 'disarm')).toBe(true);
  });

  it('ends when its user is out', () => {
    const fight = duel([{ hp: 1 }, { weapons: 'two' }, {}]);
    fight.round(['careful 1 disarm', 'all-out 0', 'defend 0'], 8, 1, 1);
    expect(fight.state.last[1]).toMatchObject({ total: -1, rearmed: true });
  });

  it('from two fighters costs 2, and lasts until each has been beaten', () => {
    const fight = duel([{ weapons: 'one' }, {}, {}]);
    fight.round(['defend 1', 'careful 0 disarm', 'careful 0 disarm'], 6, 3, 8);
    expect(fight.state.last[0]).toMatchObject({ total: 4, rearmed: false });
    expect(fight.each('disarmedBy')[0]).toEqual([2]);
  });
});

describe('Reroll', () => {
  it('comes after the die is seen, uses the same die, and keeps even a worse result', () => {
    const fight = duel();
    fight.step(['all-out 1 reroll surge', 'all-out 0'], 9, 5);
    expect([fight.options(0), fight.options(1)]).toEqual([['keep', 'reroll'], [NOTHING_TO_DECIDE]]);
    fight.step(['reroll', NOTHING_TO_DECIDE], 2);
    expect(fight.state.last[0]).toMatchObject({ first: 9, face: 2, sides: 10 });
    expect([fight.each('hp'), fight.each('ep')]).toEqual([
      [6, 8],
      [1, 3],
    ]);
  });

  it('costs nothing when the die is kept', () => {
    const fight = duel();
    fight.round(['all-out 1 reroll', 'all-out 0'], 7, 5);
    expect([fight.each('ep'), fight.state.last[0].powers]).toEqual([[3, 3], []]);
  });

  it('is offered unasked with always-ask-reroll, but only to those who can still pay', () => {
    const fight = duel([{ ep: 1 }, { ep: 1 }], { 'always-ask-reroll': true });
    fight.step(['all-out 1', 'all-out 0 double'], 1, 1);
    expect(fight.waiting()).toEqual([0, 1]);
    expect([fight.options(0), fight.options(1)]).toEqual([['keep', 'reroll'], [NOTHING_TO_DECIDE]]);
  });

  it('has no phase when nobody has EP', () => {
    const fight = duel([{ ep: 0 }, { ep: 0 }]);
    fight.step(['all-out 1', 'careful 0'], 1, 1);
    expect(fight.state.turns).toBe(1);
  });

  it('shows nothing of the other’s pick or die, not even a Hinder', () => {
    const screens = [
      ['defend 0', 1],
      ['all-out 0 double hinder surge', 10],
    ].map(([pick, face]) => {
      const fight = duel();
      fight.step(['careful 1 reroll', pick as string], 3, face as number);
      return [fight.screen(), fight.waiting()];
    });
    expect(screens[0]).toEqual(screens[1]);
    expect(screens[0][0]).toMatchObject({ prompt: 'Careful: your die shows 3.' });
  });
});
