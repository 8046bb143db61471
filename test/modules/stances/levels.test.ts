import { describe, expect, it } from 'vitest';
import { stances } from '../../../src/modules/stances';
import { scriptedDice, setupOf } from '../support';
import { duel } from './duel';

const takeFour = (fight) => fight.round(['careful 1 surge', 'all-out 0 double'], 1, 1);

describe('a fighter’s figures', () => {
  it('add the perk and the levels to hp and ep', () => {
    const fight = duel([{}, { perk: 'hp', 'hp-levels': 2 }, { perk: 'ep', 'ep-levels': 1, ep: 1 }]);
    expect([fight.each('hp'), fight.each('ep')]).toEqual([
      [8, 17, 8],
      [3, 3, 3],
    ]);
  });

  it('give the holder of the Prize 1 more EP, and say so', () => {
    const setup = setupOf(stances);
    setup.fighters[1].holdsPrize = true;
    const config = stances.configure(setup);
    const fight = duel();
    Object.assign(fight.config, config);
    Object.assign(fight.state, stances.start(config, scriptedDice()));
    expect(fight.each('ep')).toEqual([3, 4]);
    expect(fight.screen().cards.map(({ states }) => states)).toEqual([[], ['Holds the Prize']]);
  });
});

describe('a level', () => {
  it.each([
    [{ xp: 7 }, 'level'],
    [{ xp: 7, hp: 9 }, 'pick'],
    [{ xp: 6 }, 'pick'],
    [{ xp: 13, 'ep-levels': 1 }, 'pick'],
    [{ posts: 500 }, 'pick'],
  ])('is offered only once earned, and at half HP or less: after 4 damage, %j is in phase %s', (fighter, phase) => {
    const fight = duel([fighter, {}]);
    expect(fight.state.phase).toBe('pick');
    takeFour(fight);
    expect(fight.state.phase).toBe(phase);
  });

  it.each([
    ['hp', 11, 3],
    ['ep', 8, 4],
  ])('of %s refills to %i HP and %i EP, and is kept', (gain, hp, ep) => {
    const fight = duel([{ xp: 7 }, {}]);
    takeFour(fight);
    expect(fight.waiting()).toEqual([0]);
    fight.step([gain]);
    expect(fight.state.fighters[0]).toMatchObject({ hp, maxHp: hp, ep, maxEp: ep });
    fight.concede(1);
    expect(fight.aftermath()).toEqual([{ 'add-xp': 1, [`${gain}-levels`]: 1 }, { 'add-xp': 3 }]);
  });

  it('that is put off is offered again next round, but not to the fallen', () => {
    const fight = duel([{ xp: 7 }, {}, {}]);
    const hit = (pick) => fight.round(['careful 1', pick, 'defend 1'], 1, 1, 1);
    hit('all-out 0 double');
    fight.step(['later']);
    hit('all-out 0');
    expect(fight.state.phase).toBe('level');
    fight.step(['later']);
    hit('all-out 0');
    expect([fight.state.phase, fight.waiting()]).toEqual(['pick', [1, 2]]);
  });

  it('can be earned by posts in the middle of a fight', () => {
    const fight = duel([{ posts: 99 }, {}], { levelling: 'posts' });
    takeFour(fight);
    fight.step(['hp']);
    fight.concede(0);
    expect(fight.aftermath()).toEqual([{ 'add-posts': 1, 'hp-levels': 1 }, { 'add-posts': 1 }]);
  });

  it('comes 2 xp nearer for a draw', () => {
    const fight = duel([{ hp: 1, xp: 4 }, { hp: 1 }]);
    fight.round(['careful 1', 'careful 0'], 2, 2);
    expect(fight.aftermath()).toEqual([{ 'add-xp': 2 }, { 'add-xp': 2 }]);
  });
});
