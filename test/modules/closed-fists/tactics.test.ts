import { setImmediate } from 'node:timers/promises';
import { afterEach, describe, expect, it } from 'vitest';
import { random, shrewd } from '../../../src/modules/closed-fists/fists-tactics';
import { trial } from '../trial';
import { HABITS } from './habits';
import { table } from './table';

// These tests never yield, and on a slow machine the runner would time out waiting to hear from them.
afterEach(() => setImmediate());

describe('shrewd', () => {
  it('wins at least 60% against random', () => {
    expect(trial('closed-fists', ['shrewd', 'random'], 4000, 'random').win).toBeGreaterThan(0.6);
  }, 30_000);

  it('is not beaten by leading with the worst die and Switch or the Reversal', () => {
    const leads = HABITS.filter(({ name }) => /^(switch|fortunes-reversal); low, .*; at once/.test(name));
    const shares = leads.map(({ name, tactics }) => trial('closed-fists', [tactics, 'shrewd'], 3000, name).win);
    expect(shares).toHaveLength(4);
    expect(shares.reduce((sum, share) => sum + share) / 4).toBeLessThan(0.52);
  }, 60_000);

  it('when behind, answers a high opening with its best die, and a low one with its worst', () => {
    const favourite = (opening: number) => {
      const match = table(
        ['none', 'none'],
        [
          [1, 2, 6],
          [opening, 4, 4],
        ],
      ).plain();
      const memory = match.events.reduce<number | null>((lean, event) => shrewd.observe!(lean, event, 0), null);
      const [two, six] = Array.from(shrewd.weigh(match.view(0), match.options(0), memory));
      return Math.sign(six - two);
    };
    expect([favourite(6), favourite(2)]).toEqual([1, -1]);
  });

  it('Jukes a Hand that is losing only to Juice', () => {
    const pools = [
      [4, 1, 1],
      [1, 1, 1],
    ];
    const match = table(['juke', 'juice'], pools).choose('play:0', 'play:0:juice');
    const [juke, pass] = Array.from(shrewd.weigh(match.view(0), match.options(0), null));
    expect(juke).toBeGreaterThan(pass);
  });

  it('never cheats in front of someone who has Read it', () => {
    const cheats = (rival: string) => {
      const match = table(
        ['cheat', rival],
        [
          [1, 2, 6],
          [6, 4, 4],
        ],
      ).plain();
      const weights = shrewd.weigh(match.view(0), match.options(0), null);
      return match.options(0).some((option, place) => option.includes('cheat') && weights[place] > 0);
    };
    expect([cheats('none'), cheats('read')]).toEqual([true, false]);
  });
});

describe('random', () => {
  it('is as likely to play honestly as to cheat', () => {
    const match = table(
      ['cheat', 'none'],
      [
        [1, 2, 3],
        [1, 2, 3],
      ],
    );
    const weights = Array.from(random.weigh(match.view(0), match.options(0), null));
    const total = (some: number[]) => some.reduce((sum, weight) => sum + weight);
    expect(total(weights.slice(0, 3))).toBeCloseTo(total(weights.slice(3)));
  });
});
