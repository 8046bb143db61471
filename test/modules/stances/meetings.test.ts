import { describe, expect, it } from 'vitest';
import { duel } from './duel';

describe('the table of meetings', () => {
  const rows = [
    ['all-out', 'all-out', [5, 4], [8, 6], [0, 0]],
    ['all-out', 'all-out', [4, 4], [6, 6], [0, 0]],
    ['all-out', 'careful', [1, 8], [8, 6], [0, 0]],
    ['all-out', 'defend', [8, 1], [8, 8], [0, 1]],
    ['careful', 'careful', [5, 4], [8, 7], [0, 0]],
    ['careful', 'careful', [4, 4], [7, 7], [0, 0]],
    ['careful', 'defend', [1, 8], [8, 7], [1, 0]],
    ['defend', 'defend', [5, 4], [8, 8], [2, 0]],
    ['defend', 'defend', [4, 4], [8, 8], [0, 0]],
  ] as const;

  it.each(rows)('%s against %s, rolling %j, leaves HP %j and bonuses %j', (first, second, faces, hp, bonus) => {
    const fight = duel();
    fight.round([`${first} 1`, `${second} 0`], ...faces);
    expect([fight.each('hp'), fight.each('bonus')]).toEqual([hp, bonus]);

    const swapped = duel();
    swapped.round([`${second} 1`, `${first} 0`], faces[1], faces[0]);
    expect([swapped.each('hp').reverse(), swapped.each('bonus').reverse()]).toEqual([hp, bonus]);
  });

  it('adds a bonus to the next roll, and to no later one', () => {
    const fight = duel();
    fight.round(['defend 1', 'defend 0'], 5, 4);
    fight.round(['all-out 1', 'all-out 0'], 3, 4);
    expect(fight.each('hp')).toEqual([8, 6]);
    fight.round(['all-out 1', 'all-out 0'], 3, 4);
    expect(fight.each('hp')).toEqual([6, 6]);
  });

  it('is a draw when the last fighters fall together, and HP stops at 0', () => {
    const fight = duel([{ hp: 1 }, { hp: 2 }]);
    fight.round(['all-out 1', 'all-out 0'], 4, 4);
    expect(fight.outcome()).toEqual({ winner: null, reason: 'knockout', places: [1, 1] });
    expect(fight.each('hp')).toEqual([0, 0]);
  });

  it('lets the author change the numbers', () => {
    const fight = duel([{ perk: 'hp' }, {}], { die: 20, 'all-out-damage': 5, 'perk-hp': 10 });
    fight.round(['all-out 1', 'all-out 0'], 20, 19);
    expect(fight.each('hp')).toEqual([18, 3]);
    expect(fight.screen().legend![0]).toBe('All-Out beats Careful: 5 damage.');
  });
});

describe('three or more fighters', () => {
  const three = () => duel([{}, {}, {}]);

  it('hurts only whom each fighter aims at', () => {
    const fight = three();
    fight.round(['careful 1', 'all-out 2', 'careful 0'], 1, 8, 5);
    expect(fight.each('hp')).toEqual([7, 8, 6]);
  });

  it('deals 1 to each target of a split All-Out, by the table', () => {
    const fight = three();
    fight.round(['all-out 1,2', 'careful 2', 'all-out 0'], 5, 1, 4);
    expect(fight.each('hp')).toEqual([8, 7, 7]);
    fight.round(['all-out 1,2 double', 'defend 2', 'careful 0'], 5, 1, 4);
    expect([fight.each('hp'), fight.each('bonus')]).toEqual([
      [8, 7, 5],
      [0, 1, 0],
    ]);
  });

  it('lets only All-Out split, and nobody aim at themselves', () => {
    const plain = duel([{ ep: 0 }, {}, {}]).options(0);
    expect([...plain].sort()).toEqual([
      'all-out 1',
      'all-out 1,2',
      'all-out 2',
      'all-out 2,1',
      'careful 1',
      'careful 2',
      'defend 1',
      'defend 2',
    ]);
  });

  it('gives a defender the largest of several bonuses', () => {
    const fight = three();
    fight.round(['defend 1', 'defend 0', 'all-out 0'], 5, 4, 1);
    expect(fight.each('bonus')).toEqual([2, 0, 0]);
    fight.round(['defend 1', 'defend 0', 'all-out 0'], 1, 8, 1);
    expect(fight.each('bonus')).toEqual([1, 2, 0]);
  });

  it('rewards a defender whose target goes All-Out at someone else', () => {
    const fight = three();
    fight.round(['defend 1', 'all-out 2', 'careful 1'], 1, 1, 1);
    expect(fight.each('bonus')).toEqual([1, 0, 0]);
  });

  it('places fighters in reverse order of falling, and awards xp by place', () => {
    const fight = duel([{}, { hp: 3 }, { hp: 3 }, { hp: 1 }]);
    fight.round(['all-out 1,2', 'careful 3', 'careful 3', 'defend 0'], 1, 1, 1, 1);
    expect(fight.waiting()).toEqual([0, 1, 2]);
    expect(fight.options(0)).not.toContain('careful 3');
    fight.round(['all-out 1,2 double', 'careful 0', 'careful 0'], 1, 1, 1);
    expect(fight.outcome()).toEqual({ winner: 0, reason: 'knockout', places: [1, 2, 2, 4] });
    expect(fight.aftermath()).toEqual([1, 2, 2, 3].map((xp) => ({ 'add-xp': xp })));
  });

  it('starts the round again, at no cost, when someone gives up after the roll', () => {
    const fight = three();
    fight.step(['careful 2 reroll', 'all-out 0 double', 'defend 0'], 1, 1, 1);
    fight.concede(0);
    expect([fight.state.phase, fight.waiting(), fight.each('ep')]).toEqual(['pick', [1, 2], [3, 3, 3]]);
    fight.concede(2);
    expect(fight.outcome()).toEqual({ winner: 1, reason: 'surrender', places: [3, 1, 2] });
  });
});
