import { setImmediate } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { EVERYONE } from '../../src/kernel/explorable';
import { FULL_BUDGET, OverBudget } from '../../src/odds/mdp/budget';
import { firstFightOf } from '../../src/odds/mdp/fight-sequence';
import { Scout } from '../../src/odds/mdp/scout';
import { solveSequence } from '../../src/odds/mdp/solve-sequence';
import { sequenceOdds } from '../../src/odds/sequence-odds';
import { finish } from '../../src/odds/slices';
import { GAMEBOOK, gamebookDuel, RAT_AND_TOAD, REFERENCE, trollAndRat } from '../modules/battle/reference';
import { battleGame, type Written } from '../modules/battle/support';
import fc from 'fast-check';

function encounter(written: Written) {
  const { setup, game } = battleGame(written);
  return { ruleset: game.ruleset, setup, read: (expression) => written.story?.[expression] ?? null };
}
const odds = (written: Written | Written[], request = {}) =>
  finish(sequenceOdds([written].flat().map(encounter), request));
const duel = (you: object, foe: object, rest: Partial<Written> = {}): Written => ({
  fight: 'you vs foe',
  fighter: { you: { ...you }, foe: { ...foe } },
  ...rest,
});
const SURE = { accuracy: 100, crit: 0 };

describe('The reference figures', () => {
  test.each(REFERENCE)('The fight against %s is exact', (_, written, wins) => {
    expect(odds(written)).toMatchObject({ exact: true, win: expect.closeTo(wins, 6) });
  });

  test('The best play against the rat and the toad is exact', () => {
    expect(odds(RAT_AND_TOAD, { best: true })).toMatchObject({ exact: true, win: expect.closeTo(0.959335, 6) });
  });

  test.each(GAMEBOOK)("The gamebook duel %j agrees with Johnston's table", (figures, wins) => {
    expect(odds(gamebookDuel(...figures), { best: true }).win).toBeCloseTo(wins, 7);
  });
});

describe('How a fight goes', () => {
  test('Its rounds, clicks and costs are counted', () => {
    const figures = odds(duel({ ...SURE, health: 10, damage: '2' }, { ...SURE, health: 6, damage: '3' }));
    expect(figures).toMatchObject({ win: 1, turns: 3, clicks: 3 });
    expect(figures.costs).toEqual([{ name: 'you.health', kind: 'health', start: 10, spent: 6, left: [[4, 1]] }]);
  });

  test('The best play never flees, and does not dawdle where it cannot lose', () => {
    const written = duel(
      { ...SURE, attacks: ['rest', 'tap', 'hack'] },
      { health: 6, damage: '0' },
      {
        maneuver: { rest: { target: 'self', inflicts: ['guarding'] }, tap: { damage: '1' }, hack: { damage: '3' } },
        options: { flee: 'Away' },
      },
    );
    expect(odds(written, { best: true })).toMatchObject({
      win: 1,
      picks: { rest: 0, tap: 0, hack: expect.closeTo(2, 9) },
    });
  });

  test('A fight that nobody can win is an endless draw', () => {
    expect(odds(duel({ damage: '1', armor: 9 }, { damage: '1', armor: 9 }))).toMatchObject({
      exact: true,
      draw: 1,
      endless: 1,
    });
  });

  test('A fight is endless only where the one arrow has missed', () => {
    const written = duel(
      { attacks: ['arrow'] },
      { health: 1, damage: '0' },
      { maneuver: { arrow: { damage: '5', uses: 1 } } },
    );
    expect(odds(written)).toMatchObject({ win: expect.closeTo(0.9, 12), endless: expect.closeTo(0.1, 12) });
  });

  test('A hit of one in a million is solved as exactly as any other', () => {
    const maneuver = {
      poor: { damage: '1', hit: '1d1000 == 1 and 1d1000 == 1', critical: 'false' },
      fair: { damage: '1', hit: '1d1000 == 1 and 1d1000 <= 3', critical: 'false' },
    };
    const written = duel({ health: 1, attacks: ['poor', 'fair'] }, { health: 1, attacks: ['poor'] }, { maneuver });
    expect(odds(written).win).toBeCloseTo(2e-6 / (2e-6 + (1 - 2e-6) * 1e-6), 9);
    expect(odds(written, { best: true }).win).toBeCloseTo(3e-6 / (3e-6 + (1 - 3e-6) * 1e-6), 9);
  });

  test('A long fight in which both sides heal has the figures of sweeps that take no leaps', () => {
    expect(odds(trollAndRat(42, 31), { best: true })).toMatchObject({
      win: expect.closeTo(0.99585431854, 10),
      turns: expect.closeTo(61.17999662, 7),
    });
  });

  test('The rules play a step once for all the Health that it does not read', () => {
    const { ruleset, ...rest } = encounter(REFERENCE[0][1]);
    const resolve = vi.fn(ruleset.resolve);
    const { states } = finish(sequenceOdds([{ ...rest, ruleset: { ...ruleset, resolve } }]));
    expect(resolve.mock.calls.length).toBeLessThan(states);
  });

  test('Two fights in a row with kept wounds are one fight against foes who come in turn', () => {
    const fighter = { you: { skill: 8, stamina: 8, luck: 9 }, foe: { skill: 8, stamina: 6 } };
    const one = { fight: 'you vs foe', fighter, options: { rules: 'gamebook', 'keep-wounds': true } };
    const row = odds([one, one], { best: true });
    expect(row.win).toBeCloseTo(odds({ ...one, fight: 'you vs 2 foe' }, { best: true }).win, 10);
    expect(odds([one, one], { fights: 4000 }).win).toBeCloseTo(odds([one, one]).win, 1);
  });

  test('The best play risks the first fight to keep a bomb for the second', () => {
    const maneuver = { bomb: { damage: '50', supply: '$bombs', hit: 'true' }, jab: { damage: '1', hit: 'roll <= 90' } };
    const against = (health: number) =>
      duel(
        { health: 1, crit: 0, attacks: ['bomb', 'jab'] },
        { ...SURE, health, damage: '1' },
        { maneuver, story: { $bombs: 1 } },
      );
    expect(odds(against(1), { best: true }).win).toBeCloseTo(1, 12);
    expect(odds([against(1), against(50)], { best: true }).through).toEqual([
      expect.closeTo(0.9, 12),
      expect.closeTo(0.9, 12),
    ]);
  });

  test('A supply passes through a fight that has no use for it', () => {
    const maneuver = { bomb: { damage: '9', supply: '$bombs' } };
    const bombing = duel(
      { ...SURE, health: 1, attacks: ['bomb'] },
      { ...SURE, health: 9, damage: '1' },
      { maneuver, story: { $bombs: 1 } },
    );
    const between = duel({ ...SURE, damage: '9' }, { health: 9 });
    expect(odds([bombing, between, bombing]).through).toEqual([1, 1, 0]);
  });
});

describe('Past the limit', () => {
  const CROWD: Written = { fight: 'you, 3 ally vs 4 wolf', fighter: { you: {}, ally: {}, wolf: {} } };

  test('A huge fight is simulated, and says why', () => {
    expect(odds(CROWD, { quick: true })).toMatchObject({ exact: false, reason: 'it has more than 30,000 states' });
    expect(FULL_BUDGET.states).toBeGreaterThanOrEqual(500_000);
  });

  test('A fight whose states are mostly unlikely ones is refused long before a walk could count them', () => {
    const first = firstFightOf([encounter(RAT_AND_TOAD)]);
    const { states } = odds(RAT_AND_TOAD);
    const scouting = (states: number) => {
      const scout = new Scout(first, false, { ...FULL_BUDGET, states });
      finish(scout.count());
      return scout.estimate;
    };
    expect(() => scouting(Math.floor(states! / 2))).toThrow(/more than [\d,]+ states/);
    expect(scouting(states!)).toBeLessThanOrEqual(states!);
  });

  test('The best play is then a lower bound', () => {
    expect(odds(CROWD, { best: true, fights: 3 })).toMatchObject({ exact: false, lowerBound: true });
  });

  test('A walk stops at its limit, and not before', () => {
    const walk = (states: number) =>
      finish(solveSequence(firstFightOf([encounter(REFERENCE[0][1])]), 1, false, { ...FULL_BUDGET, states }));
    expect(walk(504).states).toBe(504);
    expect(() => walk(503)).toThrow(OverBudget);
  });

  test('A fight that is counted before its links are kept has the same figures, and the same limit', () => {
    const walk = (budget: object) =>
      finish(solveSequence(firstFightOf([encounter(RAT_AND_TOAD)]), 1, false, { ...FULL_BUDGET, ...budget }));
    const { states, win } = walk({});
    expect(walk({ linksOnTrust: 0, states })).toMatchObject({ states, win: expect.closeTo(win, 12) });
    expect(() => walk({ linksOnTrust: 0, states: states - 1 })).toThrow(OverBudget);
  });

  test("Tactics of the story's own are simulated, as they may look at anything", () => {
    const { ruleset, ...rest } = encounter({ ...RAT_AND_TOAD });
    const random = {
      weigh: (view, options) => options.map((_, place) => Number(place === view.state.taken % options.length)),
    };
    const figures = finish(sequenceOdds([{ ...rest, ruleset: { ...ruleset, tactics: { random } } }], { quick: true }));
    expect(figures).toMatchObject({ exact: false, reason: "tactics of the story's own are in play" });
  });
});

describe('Generated battles', () => {
  const maneuver = {
    venom: { damage: '1', inflicts: ['poison'], chance: '60' },
    daze: { damage: '1d2', inflicts: ['stun'], chance: '50', cooldown: 1 },
    blast: { damage: '1d3', type: 'fire', target: 'all-foes', cost: 'zeal 1' },
    flurry: { damage: '1', hits: 2, target: 'random-foe' },
    heave: { damage: '4', windup: 1 },
    mend: { heal: '1d3', uses: 1 },
    leech: { damage: '2', drain: 50 },
    raise: { heal: '2', target: 'fallen-ally', uses: 1 },
    call: { summons: 'imp', target: 'self', uses: 1 },
    hurry: { target: 'self', inflicts: ['haste'] },
    late: { damage: '5', when: 'round >= 3' },
    combo: { damage: 'if(streak >= 1, 4, 1)' },
    riposte: { on: 'missed', damage: '2' },
    ward: { on: 'wounded', harm: 'damage - 2', uses: 1 },
  };
  const status = { poison: { damage: '1', turns: 2 }, haste: { boost: 'zip 3', turns: 2 } };
  const fighter = fc.record({
    health: fc.constantFrom(2, 3, '1d2 + 1'),
    zeal: fc.constantFrom(0, 1),
    damage: fc.constantFrom('1d2', '1'),
    attacks: fc.subarray(Object.keys(maneuver), { minLength: 1, maxLength: 2 }),
    weak: fc.constantFrom([], ['fire']),
    tactics: fc.constantFrom('random', 'random', 'cycle', 'in-order'),
    aim: fc.constantFrom('random', 'weakest'),
  });
  const battles = fc
    .record({
      fight: fc.constantFrom('you vs foe', 'you vs 1d2 foe', 'you, ally vs foe'),
      order: fc.constantFrom('0', '1d4', '1d3 + zip'),
      fighters: fc.record({ you: fighter, ally: fighter, foe: fighter }),
    })
    .map(({ fight, order, fighters }): Written => ({
      fight,
      maneuver,
      status,
      stat: { zeal: { pool: true }, zip: {} },
      ruleset: { house: { like: 'battle', order, hit: 'roll <= 70' } },
      options: { rules: 'house' },
      fighter: { ...fighters, imp: { health: 1, damage: '1' } },
    }));

  test('Exact odds agree with simulated ones, and the best play does no worse', async () => {
    let solved = 0;
    await fc.assert(
      fc.asyncProperty(battles, async (written) => {
        await setImmediate();
        const exact = odds(written, { quick: true });
        if (!exact.exact) return;
        solved++;
        const played = odds(written, { fights: 1500 });
        expect(exact.win + exact.lose + exact.draw).toBeCloseTo(1, 9);
        expect(Math.abs(exact.win - played.win)).toBeLessThan(2 * played.margin);
        expect(Math.abs(exact.clicks - played.clicks)).toBeLessThan(0.1 * exact.clicks + 0.05);
        if (exact.states < 3000)
          expect(odds(written, { best: true, quick: true }).win).toBeGreaterThan(exact.win - 1e-9);
      }),
      { seed: 17, numRuns: 20, endOnFailure: true },
    );
    expect(solved).toBeGreaterThan(14);
  });

  test('Steps that are recalled give the figures of steps that are played', async () => {
    const readers = {
      desperate: { damage: 'if(health <= 2, 3, 1)' },
      finish: { damage: '3', when: 'target.health <= 2' },
      avenge: { damage: 'max(1, 4 - ally.health)' },
      blood: { damage: '3', cost: 'health 1' },
      rally: { on: 'wounded', heal: '1', when: 'health <= 2', uses: 1 },
      recoil: { damage: '2', backlash: '1' },
      renew: { target: 'self', inflicts: ['regeneration', 'poison'] },
      swell: { target: 'self', restores: 'health 1' },
    };
    const extras = fc.constantFrom<object>({}, {}, { flees: 'health <= 1' }, { tactics: 'shrewd' });
    let compared = 0;
    await fc.assert(
      fc.asyncProperty(battles, extras, fc.boolean(), async (usual, extra, best) => {
        await setImmediate();
        const reader = Object.keys(readers)[compared++ % Object.keys(readers).length];
        const { you, ally, foe, imp } = usual.fighter;
        const written = {
          ...usual,
          fight: 'you, ally vs foe',
          ruleset: { house: { like: 'battle', hit: 'roll <= 70', critical: 'false' } },
          maneuver: { ...maneuver, ...readers, jab: { damage: '1d2' } },
          status: { ...status, regeneration: { heal: '1', turns: 2 } },
          fighter: {
            you: { ...you, health: 4, attacks: ['jab', reader] },
            ally: { ...ally, health: 3, attacks: ['jab'] },
            foe: { ...foe, ...extra, health: 4, attacks: ['jab', foe.attacks[0]] },
            imp,
          },
        };
        const { ruleset, ...rest } = encounter(written);
        const healthRead = (_, state, work) => (work(state), EVERYONE);
        const explorable = { ...ruleset.explorable, healthRead };
        const played = finish(sequenceOdds([{ ...rest, ruleset: { ...ruleset, explorable } }], { best }));
        expect(odds(written, { best })).toMatchObject({
          exact: true,
          states: played.states,
          win: expect.closeTo(played.win, 12),
          turns: expect.closeTo(played.turns, 10),
        });
      }),
      { seed: 5, numRuns: 24, endOnFailure: true },
    );
  });

  const smaller = (written: Written): Written => ({
    ...written,
    fighter: Object.fromEntries(
      Object.entries(written.fighter).map(([id, options]) => [
        id,
        id === 'imp' ? options : { ...options, health: 2, attacks: options.attacks.slice(0, 1) },
      ]),
    ),
  });

  test('What the key leaves out changes no figure', async () => {
    let compared = 0;
    await fc.assert(
      fc.asyncProperty(battles.map(smaller), async (written) => {
        await setImmediate();
        const short = odds(written, { quick: true });
        if (!short.exact || short.states > 300) return;
        const { ruleset, ...rest } = encounter(written);
        // All of the state, but for counts past any that these formulas look at.
        const writeKey = (_, state, key) => {
          const capped = (name, value) => (name === 'streak' ? Math.min(value, 1) : name === 'lastTarget' ? 0 : value);
          const text = JSON.stringify({ ...state, taken: 0, turns: Math.min(state.turns, 2), story: 0 }, capped);
          for (const letter of text.replace(/"\w+":/g, '')) key.add(letter.charCodeAt(0));
        };
        const explorable = { ...ruleset.explorable, writeKey };
        const long = finish(sequenceOdds([{ ...rest, ruleset: { ...ruleset, explorable } }]));
        compared++;
        expect(long).toMatchObject({
          exact: true,
          win: expect.closeTo(short.win, 10),
          turns: expect.closeTo(short.turns, 8),
        });
      }),
      { seed: 71, numRuns: 14, endOnFailure: true },
    );
    expect(compared).toBeGreaterThan(3);
  });
});
