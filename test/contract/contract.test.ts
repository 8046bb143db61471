import { describe, expect, test } from 'vitest';
import { builtInRegistry } from '../../src/built-in';
import { drawWeighted, seedStream } from '../../src/kernel/dice';
import type { FightSetup } from '../../src/kernel/fighter';
import { copy } from '../../src/kernel/json';
import { awaited, choose, concede, outcomeOf, startMatch, watch, type Match } from '../../src/kernel/match';
import type { Options } from '../../src/kernel/options';
import { sayFrom } from '../../src/kernel/words';
import { gameOf } from '../../src/play/catalog';
import { setupOf } from '../modules/support';
import { resolved, someOf } from './what-if';

const catalog = builtInRegistry().catalog;
const SEEDS = Array.from({ length: 10 }, (_, seed) => seed);
/** Choices whose very rule is to learn a secret. */
const PEEKS = ['read', 'mirror'];
const shrewd = { tactics: 'shrewd' };

const CASES: [string, string, Record<string, unknown>[], Record<string, unknown>?, Record<string, Options>?][] = [
  ['the stock brawl', 'brawl', [{}, {}]],
  [
    'a brawl with everything',
    'brawl',
    [{ attacks: 'punch knife potion' }, { ...shrewd, defenses: 'retreat' }],
    { room: 1, 'cornered-penalty': 2 },
    { potion: { kind: 'item', heal: '2d6', uses: 2 }, punch: { push: 1 }, knife: { uses: 1 } },
  ],
  [
    'a stance duel',
    'stances',
    [
      { weapons: 'one', xp: 14 },
      { ...shrewd, weapons: 'two' },
    ],
  ],
  ['a free-for-all', 'stances', [{}, { weapons: 'one' }, shrewd, { xp: 7 }]],
  ['Closed Fists', 'closed-fists', [{}, shrewd]],
  ['Closed Fists before a crowd', 'closed-fists', [{ technique: 'cheat' }, {}], { spectators: true }],
];

/** Every match of one fight in which the people choose at random, each with the move that led on from it. */
function playThrough(setup: FightSetup, humans: number, seed: number) {
  const game = gameOf(catalog, setup);
  const whim = seedStream(seed, 'people');
  const steps: { match: Match; option: string; move(match: Match): ReturnType<typeof watch> }[] = [];
  let { match } = startMatch(game, setup, { humans, seed });
  while (!outcomeOf(game, match)) {
    expect(steps.length, 'the fight does not end').toBeLessThan(2000);
    const [seat] = awaited(game, match);
    const options = seat === undefined ? [] : game.ruleset.options(match.config, match.state, seat);
    const option =
      options[
        drawWeighted(
          whim,
          options.map(() => 1),
        )
      ];
    const move = (from: Match) => (seat === undefined ? watch(game, from, 1) : choose(game, from, seat, option));
    steps.push({ match, option, move });
    match = move(match).match;
  }
  return { steps, last: match };
}

test('every built-in ruleset is covered, here or among the battles', () => {
  const others = Object.keys(catalog).filter((id) => !catalog[id].family);
  expect([...new Set(CASES.map(([, rules]) => rules))]).toEqual(others);
});

describe.each(CASES)('%s', (_, rules, fighters, options, maneuvers) => {
  const setup = setupOf(catalog[rules], fighters, options, maneuvers);
  const game = gameOf(catalog, setup);
  const { ruleset } = game;
  const seats = fighters.map((_, seat) => seat);
  const plays = SEEDS.map((seed) => () => playThrough(setup, seed % (seats.length + 1), seed));
  const allPeople = () => [1, 2, 3].flatMap((seed) => playThrough(setup, seats.length, seed).steps);
  /** Each point at which the last person chooses, with everyone's choices. */
  const lastChoices = () =>
    allPeople()
      .filter(({ match }) => awaited(game, match).length === 1)
      .map(({ match, option }) => ({ match, choices: match.pending.map((chosen) => chosen ?? option) }))
      .filter(({ choices }) => !choices.some((choice) => PEEKS.includes(choice)));
  const words = ruleset.words!;
  const telling = { names: [...'ABCD'], say: sayFrom(words) };

  test('ends, with one outcome, and a waiting seat always has an option', () => {
    for (const play of plays) {
      const { steps, last } = play();
      expect([null, ...seats]).toContain(outcomeOf(game, last)!.winner);
      expect(last.calledOff).toBeNull();
      for (const { match } of steps) {
        for (const seat of ruleset.waitingOn(match.config, match.state)) {
          expect(ruleset.options(match.config, match.state, seat).length).toBeGreaterThan(0);
        }
      }
    }
  });

  test('is plain JSON: a twin reloaded at each step stays equal, and a move never changes the match it is given', () => {
    for (const play of plays) {
      for (const { match, move } of play().steps) {
        const twin = copy(match);
        expect(twin).toEqual(match);
        expect(copy(move(twin))).toEqual(move(match));
        expect(match).toEqual(twin);
      }
    }
  });

  test('tells nothing while a choice waits for the others', () => {
    const early = allPeople().filter(({ match }) => awaited(game, match).length > 1);
    expect(early).not.toEqual([]);
    for (const { match, move } of early) {
      const { match: after, exchanges } = move(match);
      expect([exchanges, after.state, after.dice]).toEqual([[], match.state, match.dice]);
    }
  });

  test('never lets a seat tell from its view or options what another chose, unless an event says so', () => {
    for (const { match, choices } of lastChoices()) {
      const real = resolved(ruleset, match, choices);
      for (const chooser of ruleset.waitingOn(match.config, match.state)) {
        for (const option of someOf(ruleset.options(match.config, match.state, chooser))) {
          const other = resolved(ruleset, match, Object.assign([...choices], { [chooser]: option }));
          if (other.events !== real.events) continue;
          const told = [null, ...seats].filter((seat) => other.knownTo(seat) !== real.knownTo(seat));
          expect([[], [chooser]], `"${option}" for seat ${chooser} in ${choices}`).toContainEqual(told);
        }
      }
    }
  });

  test('shows a die that no event tells of to one seat at most', () => {
    for (const { match, choices } of lastChoices()) {
      const real = resolved(ruleset, match, choices);
      for (let die = 0; die < real.rolled; die++) {
        const other = resolved(ruleset, match, choices, die);
        if (other.events !== real.events) continue;
        expect(other.knownTo(null)).toBe(real.knownTo(null));
        expect(seats.filter((seat) => other.knownTo(seat) !== real.knownTo(seat)).length).toBeLessThan(2);
      }
    }
  });

  test('forgets the choices that were waiting when a fighter gives up', () => {
    const waiting = allPeople().filter(({ match }) => match.pending.some((option) => option !== null));
    expect(waiting).not.toEqual([]);
    for (const { match } of waiting) {
      const [quitter] = awaited(game, match);
      const { match: after } = concede(game, match, quitter);
      expect(after).toEqual(concede(game, { ...match, pending: match.pending.map(() => null) }, quitter).match);
    }
  });

  test('has buttons only for legal options, and words for all that it shows and tells', () => {
    const tags = ruleset.tags(setup.maneuvers);
    const texts: string[] = [];
    for (const play of plays) {
      for (const { match, move } of play().steps) {
        for (const seat of awaited(game, match)) {
          const legal = ruleset.options(match.config, match.state, seat);
          const screen = ruleset.present(ruleset.view(match.config, match.state, seat), legal, telling, []);
          const offered = screen.choices.filter((choice) => choice.unavailable === undefined);
          expect(offered.length).toBeGreaterThan(0);
          for (const { option } of offered) expect(legal).toContain(option);
          expect(screen.cards).toHaveLength(seats.length);
          texts.push(JSON.stringify(screen));
        }
        for (const event of move(match).exchanges.flatMap(({ events }) => events)) {
          const { moments, summary, dice } = ruleset.describe(match.config, event, telling);
          texts.push(JSON.stringify([summary, dice]));
          for (const { name } of moments) {
            expect([...tags.moment, 'opening']).toContain(name);
            const isTold = [summary].flat().some((fact) => typeof fact === 'object' && fact.moment?.name === name);
            if (name !== 'opening' && !isTold) expect(words).toHaveProperty([`line.${rules}.${name}`]);
          }
        }
      }
    }
    expect(texts.filter((text) => new RegExp(`${rules}\\.\\w|\\{[\\w-]+\\}|undefined|NaN`).test(text))).toEqual([]);
  });

  test('refuses an option that is not offered', () => {
    const { match } = startMatch(game, setup, { humans: 1, seed: 1 });
    expect(() => choose(game, match, 0, 'fly')).toThrow('"fly" cannot be chosen now');
  });

  test('lets the reader give up at any point, which loses', () => {
    for (const { match } of playThrough(setup, 1, 2).steps.filter(({ match }) => awaited(game, match).length)) {
      const outcome = outcomeOf(game, watch(game, concede(game, match, 0).match, Infinity).match);
      expect(outcome).not.toBeNull();
      expect(outcome!.winner).not.toBe(0);
    }
  });

  test('plays the same from the same seed, and differently from another', () => {
    const result = (seed: number) => playThrough(setup, 1, seed).last;
    expect(result(3)).toEqual(result(3));
    expect(result(3).state).not.toEqual(result(4).state);
  });
});
