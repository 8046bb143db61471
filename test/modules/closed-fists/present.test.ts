import { describe, expect, it } from 'vitest';
import { closedFists as rules } from '../../../src/modules/closed-fists';
import { scriptedDice } from '../support';
import { table } from './table';

const POOLS = [
  [1, 4, 6],
  [2, 3, 5],
];
const labels = ({ choices }: { choices: { label: string }[] }) => choices.map(({ label }) => label);

describe('the screen', () => {
  it('credits the makers at the start, though both techniques are fixed', () => {
    const { legend } = table(['juice', 'bait'], POOLS).screen(0);
    expect(legend?.join()).toMatch(/Kevin Thien Vu Long Nguyen.*Hans Chun/);
  });

  it('draws my Pool as dice and the opponent’s as fists, with rounds won as pips', () => {
    const { cards, reveal } = table(['none', 'none'], POOLS).plain().screen(0);
    expect(cards.map(({ dice }) => dice?.map(({ face }) => face))).toEqual([
      [1, 4, 6],
      [2, null, null],
    ]);
    expect(cards[1].meters[0]).toMatchObject({ value: 1, max: 2, pips: true });
    expect(reveal?.sides.map(({ die, won }) => [die?.face, won])).toEqual([
      [1, false],
      [2, true],
    ]);
  });

  it('offers each Hand with and without the technique', () => {
    expect(labels(table(['juice', 'none'], POOLS).screen(0))).toEqual([
      ...['Play 1', 'Play 4', 'Play 6'],
      ...['Juice with 1', 'Juice with 4', 'Juice with 6'],
    ]);
  });

  it('reaches every way to cheat through toggles and three buttons', () => {
    const match = table(['cheat', 'none'], POOLS);
    const pressed = (draft: string[], group: number) => match.screen(0, draft).toggles![group].toggles;
    const drafts = pressed([], 0).flatMap(({ draft }) => pressed(draft, 1).map((toggle) => toggle.draft));
    const screens = [[], ...drafts].map((draft) => match.screen(0, draft).choices);
    expect(new Set(screens.map((choices) => choices.length))).toEqual(new Set([3]));
    expect(screens.flatMap((choices) => choices.map(({ option }) => option)).sort()).toEqual(
      [...match.options(0)].sort(),
    );
    expect(labels(match.screen(0, ['0', '5']))).toEqual(['Cheat and play 5', 'Cheat and play 4', 'Cheat and play 6']);
  });

  it('ignores a draft that no longer fits', () => {
    expect(labels(table(['cheat', 'none'], POOLS).screen(0, ['7', '6']))).toEqual(['Play 1', 'Play 4', 'Play 6']);
  });
});

describe('the stops', () => {
  it('leave out a fighter whose technique is known to be gone', () => {
    const match = table(['read', 'juke'], POOLS).plain();
    expect([match.state.stage, match.waiting()]).toEqual(['revealed', [1]]);
  });

  it('leave out a Mirror once the technique that it copied is known', () => {
    const match = table(['mirror', 'switch'], POOLS);
    const { config, state } = match;
    rules.resolve(config, state, ['play:0', 'play:0:switch'], scriptedDice());
    expect([state.turns, state.stage]).toEqual([1, 'prepare']);
  });
});
