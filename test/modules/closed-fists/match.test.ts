import { describe, expect, it } from 'vitest';
import { closedFists as rules } from '../../../src/modules/closed-fists';
import { scriptedDice, setupOf } from '../support';
import { trial } from '../trial';
import { table } from './table';

const plain = (first: number[], second: number[]) => table(['none', 'none'], [first, second]);

describe('the worked examples', () => {
  it.each([
    [4, 6, 'death-art', 'none', [1, 0]],
    [4, 4, 'death-art', 'none', [1, 0]],
    [4, 4, 'death-art', 'death-art', [0, 0]],
    [3, 4, 'death-art', 'none', [0, 1]],
    [4, 1, 'death-art', 'fortunes-reversal', [1, 0]],
    [2, 4, 'juice', 'fortunes-reversal', [0, 1]],
    [1, 6, 'switch', 'none', [1, 0]],
    [1, 4, 'switch', 'death-art', [1, 0]],
  ])('%i against %i, with %s against %s, scores %j from either seat', (a, b, first, second, wins) => {
    const move = (technique: string) => (technique === 'none' ? 'play:0' : `play:0:${technique}`);
    const [poolA, poolB] = [a, b].map((hand) => [hand, 1, 1]);
    const match = table([first, second], [poolA, poolB]).choose(move(first), move(second));
    expect([match.state.turns, match.wins()]).toEqual([1, wins]);
    const mirrored = table([second, first], [poolB, poolA]).choose(move(second), move(first));
    expect(mirrored.wins()).toEqual([wins[1], wins[0]]);
  });

  it('2 with Juice against 4 with Rebuke goes to the second, and no -3 follows', () => {
    const match = table(
      ['juice', 'rebuke'],
      [
        [2, 3, 1],
        [4, 2, 1],
      ],
    );
    expect(match.choose('play:0:juice', 'play:0').choose(null, 'rebuke').wins()).toEqual([0, 1]);
    expect(match.plain().wins()).toEqual([1, 1]);
  });
});

describe('a match', () => {
  it('ends at two round wins', () => {
    const match = plain([6, 5, 1], [1, 2, 6]).plain().plain();
    expect([match.outcome(), match.state.turns]).toEqual([{ winner: 0, reason: 'rounds' }, 2]);
  });

  it('goes to whoever has won more after the third round', () => {
    const match = plain([3, 3, 1], [3, 3, 2]).plain().plain().plain();
    expect([match.outcome()?.winner, match.wins()]).toEqual([1, [0, 1]]);
  });

  it('spends the die that is played', () => {
    const match = plain([1, 2, 3], [4, 5, 6]).choose('play:1', 'play:2');
    expect([match.view(0).own?.pool, match.view(1).own?.pool]).toEqual([
      [1, 3],
      [4, 5],
    ]);
  });

  it('repeats Sudden Death on one fresh die each until one wins', () => {
    const match = plain([6, 1, 3], [1, 6, 3]).plain().plain().plain(2, 2);
    expect([match.screen(0).status, match.options(0)]).toEqual(['Sudden Death', ['play:0']]);
    match.plain(3, 5).plain();
    expect([match.outcome(), match.state.turns]).toEqual([{ winner: 1, reason: 'sudden-death' }, 5]);
    expect(match.events.filter(({ type }) => type === 'sudden-death')).toHaveLength(2);
  });

  it('is lost by whoever gives up', () => {
    const { config, state, outcome } = plain([6, 6, 6], [1, 1, 1]).plain();
    rules.concede(config, state, 0);
    expect(outcome()).toEqual({ winner: 1, reason: 'surrender' });
  });
});

describe('taking a technique', () => {
  const D12 =
    'bait death-art fortunes-reversal hail-mary juice juke mirror psyche-out read rebuke southpaw switch'.split(' ');

  it.each(D12.map((id, place) => [place + 1, id] as const))('face %i of the d12 is %s', (face, id) => {
    const rolls = id === 'psyche-out' ? [face, 1] : [face];
    const { shown, technique } = table(
      ['roll', 'none'],
      [
        [1, 2, 3],
        [1, 2, 3],
      ],
      { rolls },
    ).state.sides[0];
    expect(shown[0] ?? technique).toBe(id);
  });

  it('asks only the fighter whose technique is not fixed, before any die is rolled', () => {
    const config = rules.configure(setupOf(rules, [{}, { technique: 'Death Art' }]));
    const state = rules.start(config, scriptedDice());
    expect(rules.waitingOn(config, state)).toEqual([0]);
    expect(rules.options(config, state, 0)).toEqual(['roll', ...D12, 'cheat', 'bluff']);
    rules.resolve(config, state, ['bluff'], scriptedDice(1, 2, 3, 4, 5, 6));
    expect(state.sides.map((side) => side.technique)).toEqual(['bluff', 'death-art']);
  });

  it('accepts the name of every technique as the screen spells it', () => {
    for (const id of [...D12, 'cheat', 'bluff']) {
      const technique = rules.words![`closed-fists.${id}`];
      expect(rules.configure(setupOf(rules, [{ technique }, {}])).techniques[0]).toBe(id);
    }
  });
});

describe('the options', () => {
  it('put spectators in a tournament only, unless the author says otherwise', () => {
    const watched = (options: object, inTournament: boolean) =>
      rules.configure({ ...setupOf(rules, [{}, {}], { ...options }), inTournament }).spectators;
    expect([watched({}, false), watched({}, true)]).toEqual([false, true]);
    expect([watched({ spectators: true }, false), watched({ spectators: false }, true)]).toEqual([true, false]);
  });

  it('name the nearest technique after a slip', () => {
    expect(() => setupOf(rules, [{ technique: 'juise' }, {}])).toThrow('Did you mean "juice"?');
  });
});

describe('the reference figure', () => {
  it('is exactly half the matches each, in 43/15 rounds', () => {
    // Hands at random are independent dice, so against a 3 a round is won, tied or lost in these proportions.
    const chances = Object.entries({ 4: 15 / 36, 3: 6 / 36, 2: 15 / 36 });
    const pools = chances.flatMap((a) => chances.flatMap((b) => chances.map((c) => [a, b, c])));
    let [wins, rounds, level] = [0, 0, 0];
    for (const pool of pools) {
      const chance = pool.reduce((product, [, each]) => product * each, 1);
      const { config, state, outcome } = plain(
        pool.map(([face]) => Number(face)),
        [3, 3, 3],
      );
      while (state.turns < 3 && !outcome())
        rules.resolve(config, state, state.stage === 'prepare' ? ['play:0', 'play:0'] : [], { roll: () => 1 });
      const [first, second] = rules.tally(state).rounds;
      rounds += chance * state.turns;
      if (first > second) wins += chance;
      if (first === second) level += chance;
    }
    // Sudden Death is even, and ends five times in six.
    expect(wins + level / 2).toBeCloseTo(0.5, 9);
    expect(rounds + (level * 6) / 5).toBeCloseTo(43 / 15, 9);
  });

  it('is met by whole matches between random fighters', () => {
    const none = { technique: 'none' };
    const { win, turns } = trial('closed-fists', ['random', 'random'], 5000, 'reference', [none, none]);
    expect(Math.abs(win - 0.5)).toBeLessThan(0.02);
    expect(Math.abs(turns - 43 / 15)).toBeLessThan(0.035);
  }, 30_000);
});
