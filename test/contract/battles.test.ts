import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawWeighted, seedStream } from '../../src/kernel/dice';
import { copy } from '../../src/kernel/json';
import {
  awaited,
  choose,
  concede,
  outcomeOf,
  startMatch,
  watch,
  type Match,
  type Progress,
} from '../../src/kernel/match';
import { sayFrom } from '../../src/kernel/words';
import type { BattleEvent } from '../../src/modules/battle/events';
import { linesOf } from '../../src/play/fight/lines';
import { battleGame, type Written } from '../modules/battle/support';
import { anyBattle } from './any-battle';

const MOST_MOVES = 25;

function playThrough(written: Written, seed: number) {
  const { game, setup } = battleGame(written);
  const { ruleset } = game;
  const whim = seedStream(seed, 'people');
  const moves: { before: Match; after: Progress; move(match: Match): Progress }[] = [];
  let { match } = startMatch(game, setup, {
    humans: 1 + (seed % 2),
    seed,
    read: (expression) => written.story![expression],
  });
  while (!outcomeOf(game, match) && moves.length < MOST_MOVES) {
    const [seat] = awaited(game, match);
    const options = seat === undefined ? [] : ruleset.options(match.config, match.state, seat);
    const option =
      options[
        drawWeighted(
          whim,
          options.map((each) => (each === '-flee' ? 0.1 : 1)),
        )
      ];
    const move = (from: Match) => (seat === undefined ? watch(game, from, 1) : choose(game, from, seat, option));
    moves.push({ before: match, after: move(match), move });
    match = moves[moves.length - 1].after.match;
  }
  const say = sayFrom({ ...ruleset.words, 'fight.namesake': '{name} {number}' });
  const telling = { say, names: ruleset.cast!(match.config, match.state, say).map(({ name }) => name) };
  return { game, ruleset, moves, telling };
}

const forAnyBattle = (seed: number, check: (played: ReturnType<typeof playThrough>) => void) =>
  fc.assert(
    fc.property(anyBattle, fc.nat(), (written, dice) => check(playThrough(written, dice))),
    { seed, numRuns: 60, endOnFailure: true },
  );

test('a battle is plain JSON: a twin reloaded at each move stays equal, and a move never changes the match it is given', () => {
  forAnyBattle(1, ({ moves }) => {
    for (const { before, after, move } of moves) {
      const twin = JSON.parse(JSON.stringify(before));
      expect(JSON.stringify(copy(move(twin)))).toBe(JSON.stringify(copy(after)));
      expect(JSON.stringify(twin)).toBe(JSON.stringify(before));
    }
  });
});

test('every change in Health is told by a line of fact', () => {
  forAnyBattle(2, ({ ruleset, moves, telling }) => {
    for (const { before, after } of moves) {
      const { config, state } = after.match;
      const health = ruleset.tally(before.state).health;
      for (const event of after.exchanges.flatMap(({ events }) => events) as Record<string, never>[]) {
        const isHealth = event.type === 'blow' || (event.type === 'pool' && /health|stamina/.test(event.pool));
        const now = event.health ?? event.value;
        if (!isHealth || now === health[event.target]) continue;
        if (event.type === 'blow' && health[event.target] !== undefined)
          expect(now).toBe(Math.max(0, health[event.target] - event.damage));
        health[event.target] = now;
        // A note has told of it.
        if (event.type === 'pool' && JSON.stringify(event.cause).includes('plus')) continue;
        expect(ruleset.describe(config, event as never, telling).summary ?? []).not.toEqual([]);
      }
      expect(ruleset.tally(state).health.slice(0, before.pending.length)).toEqual(
        health.slice(0, before.pending.length),
      );
    }
  });
});

test('a reaction follows the blow that it answers or names the one to come, and whoever is left standing has won', () => {
  forAnyBattle(5, ({ game, ruleset, moves }) => {
    let struck: unknown[] = [];
    for (const event of moves
      .flatMap(({ after }) => after.exchanges)
      .flatMap(({ events }) => events as BattleEvent[])) {
      if (event.type === 'turn') struck = [];
      if (event.type === 'blow') struck.push(event.actor, event.target);
      if (event.type === 'use' && event.reaction && !event.forestalls) expect(struck).toContain(event.actor);
    }
    const match = moves.at(-1)?.after.match;
    const outcome = match && outcomeOf(game, match);
    if (!outcome || outcome.reason === 'fled' || outcome.reason === 'time') return;
    const left = [...match.pending.keys()].filter((seat) => ruleset.standing!(match.state, seat));
    expect(outcome.winners).toEqual(expect.arrayContaining(left));
    expect(outcome.winner === null).toBe(!left.length);
  });
});

test('buttons are for legal options only, and there are words for all that is shown and told', () => {
  forAnyBattle(3, ({ game, ruleset, moves, telling }) => {
    const texts: string[] = [];
    for (const { before, after } of moves) {
      for (const seat of awaited(game, before)) {
        const legal = ruleset.options(before.config, before.state, seat);
        const view = ruleset.view(before.config, before.state, seat);
        const screen = ruleset.present(view, legal, telling, []);
        const offered = screen.choices.filter(({ unavailable }) => unavailable === undefined);
        expect(offered.length).toBeGreaterThan(0);
        expect(legal).toEqual(expect.arrayContaining(offered.map(({ option }) => option)));
        texts.push(JSON.stringify([screen, ruleset.explain!(before.config, telling, view)]));
      }
      for (const event of after.exchanges.flatMap(({ events }) => events)) {
        const { moments, summary = '', dice = [] } = ruleset.describe(before.config, event, telling);
        texts.push(JSON.stringify([summary, dice]));
        for (const { name } of moments) expect(ruleset.tags({}).moment).toContain(name);
      }
    }
    expect(
      texts.flatMap(
        (text) =>
          /.{0,30}(\b(summary|hint|row|why|about|dice|prompt|rules)\.\w|\{[.\w-]+\}|undefined|NaN|null|Infinity).{0,30}/.exec(
            text,
          )?.[0] ?? [],
      ),
    ).toEqual([]);
  });
});

test.each(['you', 'plural', 'she'])('the log is whole sentences, none empty, with every figure (%s)', (pronouns) => {
  let wounds = 0;
  forAnyBattle(11, ({ ruleset, moves, telling: plain }) => {
    const people = plain.names.map((_, seat) => ({ id: '', name: `Foe${seat}`, pronouns: seat ? 'it' : pronouns }));
    const telling = { ...plain, people, names: people.map(({ name }) => name) };
    const first = pronouns === 'you' ? 'You' : 'Foe0';
    for (const { before, after } of moves) {
      for (const { events } of after.exchanges) {
        const beats = events.map((event) => ruleset.describe(before.config, event, telling));
        const textWith = (html: string) => {
          const written = new Map(
            beats.flatMap(({ moments }) => moments.map((each) => [each, html ? { html } : null])),
          );
          const lines = linesOf(beats, written, (line) => line.html);
          return lines.flatMap((line) => (line.html ? (line.figure ?? []) : line.fact)).join(' ');
        };
        const text = textWith('');
        expect(text).toMatch(/^([A-Z][^.!]*[.!]( |$))*$/);
        expect(text).not.toMatch(/(You|Foe\d): |[{}]|(?<!becomes) [+−]?0\b|\b[Yy]ou's| {2}/);
        // A verb ends in s after one fighter, but for the reader and a plural.
        for (const [, who, verb] of text.matchAll(/(?:^|[.!] )(You|Foe\d+) (?!and)([a-z]+)/g))
          expect(/[^s]s$/.test(verb), text).toBe(who !== first || pronouns === 'she');
        for (const event of events as BattleEvent[]) {
          const amount =
            event.type === 'blow' ? event.damage : event.type === 'pool' && event.pool === 'health' && event.change;
          if (!amount) continue;
          wounds++;
          const figure = new RegExp(`\\b${Math.abs(amount)}\\b(?! turns)`);
          for (const shown of [text, textWith('Thud.')]) expect(shown).toMatch(figure);
        }
      }
    }
  });
  expect(wounds).toBeGreaterThan(300);
});

test('a person may give up at any point, and their side loses', () => {
  forAnyBattle(4, ({ game, ruleset, moves }) => {
    for (const { before } of moves) {
      for (const seat of awaited(game, before)) {
        const outcome = outcomeOf(game, concede(game, before, seat).match)!;
        expect(ruleset.roleOf!(before.config, before.state, outcome.winner!).side).not.toBe(
          ruleset.roleOf!(before.config, before.state, seat).side,
        );
      }
    }
  });
});
