import { describe, expect, it } from 'vitest';
import { drawWeighted, seededDice, seedStream } from '../../../src/kernel/dice';
import { stances } from '../../../src/modules/stances';
import { readPick, writePick } from '../../../src/modules/stances/picks';
import { trial } from '../trial';
import { duel } from './duel';
import { HABITS } from './habits';

const { random, shrewd } = stances.tactics!;

describe('the reference figures', () => {
  it.each([
    [8, 0.494821, 0.010359, 12.20789],
    [11, 0.707216, 0.008028, 14.14341],
  ])('hold for %i HP against 8, with no EP', (hp, wins, draws, rounds) => {
    const fights = 10_000;
    const result = trial('stances', ['random', 'random'], fights, 'stances', [{ hp, ep: 0 }, { ep: 0 }]);
    const threeErrors = (chance: number) => 3 * Math.sqrt((chance * (1 - chance)) / fights);
    expect(Math.abs(result.win - wins)).toBeLessThan(threeErrors(wins));
    expect(Math.abs(result.draw - draws)).toBeLessThan(threeErrors(draws));
    expect(Math.abs(result.turns - rounds)).toBeLessThan(0.12);
  });
});

describe('seats', () => {
  it('change nothing: a fight with the seats reversed stays its mirror image', () => {
    const fighters = [{ weapons: 'one', xp: 7 }, { perk: 'hp' }, { weapons: 'two', ep: 6 }, { perk: 'ep' }];
    const flip = (seat: number) => fighters.length - 1 - seat;
    const stream = seedStream('seats', 'test');
    for (let fights = 0; fights < 30; fights++) {
      const [fight, mirror] = [duel(fighters), duel([...fighters].reverse())];
      while (!fight.outcome()) {
        const { phase } = fight.state;
        const [choices, mirrored, faces] = [[], [], []];
        for (const seat of fight.waiting()) {
          const options = fight.options(seat);
          const choice = (choices[seat] =
            options[
              drawWeighted(
                stream,
                options.map(() => 1),
              )
            ]);
          mirrored[flip(seat)] =
            phase === 'pick' ? writePick({ ...readPick(choice), targets: readPick(choice).targets.map(flip) }) : choice;
          if (phase === 'pick' || choice === 'reroll') seededDice(stream).roll(1, 6, faces);
        }
        fight.step(choices, ...faces);
        mirror.step(mirrored, ...faces.reverse());
        for (const field of ['hp', 'ep', 'bonus', 'fell'])
          expect(mirror.each(field).reverse()).toEqual(fight.each(field));
      }
    }
  });
});

describe('random tactics', () => {
  it('pick stance and target uniformly, and one legal power in one round of three', () => {
    const fight = duel([{}, { weapons: 'one' }, {}]);
    const options = fight.options(0);
    const weights = Array.from(random.weigh(stances.view(fight.config, fight.state, 0), options, null));
    const sum = (pattern: RegExp) =>
      weights.reduce((total, weight, i) => total + (pattern.test(options[i]) ? weight : 0), 0);
    const share = (pattern: RegExp) => sum(pattern) / sum(/./);
    expect(share(/^all-out/)).toBeCloseTo(1 / 3);
    expect(share(/^careful 2/)).toBeCloseTo(1 / 6);
    expect(share(/\d \w+$/)).toBeCloseTo(1 / 3);
    expect(share(/disarm/)).toBeCloseTo(1 / 2 / 3 / 5);
    expect(share(/,|\d \w+ /)).toBe(0);
  });
});

describe('shrewd tactics', () => {
  it('win at least 80% of duels against random', () => {
    expect(trial('stances', ['shrewd', 'random'], 600, 'random').win).toBeGreaterThan(0.8);
  });

  it.each([
    'all-out; no powers',
    'all-out; double',
    'all-out; double hinder surge',
    'all-out; reroll under 4',
    'careful; double',
    'defend; double',
    'defend, all-out; double when all-out',
    'defend, defend, all-out; double when all-out',
    'all-out, careful, defend; double when all-out',
    'careful, all-out; double when all-out',
  ])('lose at most 52%% to the habit "%s"', (name) => {
    const { tactics } = HABITS.find((habit) => habit.name === name)!;
    expect(trial('stances', [tactics, 'shrewd'], 300, name).win).toBeLessThan(0.52);
  });

  it('win far more than their share of a free-for-all', () => {
    expect(trial('stances', ['shrewd', 'random', 'random', 'random'], 120, 'crowd').win).toBeGreaterThan(0.45);
  });

  it('take a level rather than fall with it', () => {
    const fight = duel([{ xp: 7 }, {}]);
    fight.round(['careful 1', 'all-out 0 double'], 1, 1);
    expect(shrewd.weigh(stances.view(fight.config, fight.state, 0), fight.options(0), null)).toEqual([1, 0, 0]);
  });
});
