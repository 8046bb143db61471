import { describe, expect, test } from 'vitest';
import type { Options } from '../../../src/kernel/options';
import { brawl } from '../../../src/modules/brawl';
import { damageChances } from '../../../src/modules/brawl/attack-rolls';
import type { Attack, Defense } from '../../../src/modules/brawl/brawl-types';
import { scriptedDice, setupOf } from '../support';

const MISS = [1, 1, 1, 6, 6, 6];

function fight(a = {}, b = {}, options = {}, maneuvers: Record<string, Options> = {}) {
  const config = brawl.configure(setupOf(brawl, [a, b], { first: 'a', ...options }, maneuvers));
  const state = brawl.start(config, scriptedDice());
  function turn(choices: string[], ...faces: number[]) {
    const events = [];
    brawl.resolve(config, state, choices, scriptedDice(...faces), (event) => events.push(event));
    return events;
  }
  return { config, state, turn, outcome: () => brawl.outcome(config, state) };
}

test('the first event says whether a coin chose who begins', () => {
  const events = [];
  for (const options of [{}, { first: 'b' }]) {
    brawl.start(brawl.configure(setupOf(brawl, [{}, {}], options)), scriptedDice(1), (event) => events.push(event));
  }
  expect(events).toMatchObject([
    { attacker: 0, coin: true },
    { attacker: 1, coin: false },
  ]);
});

test('an item that never runs out is offered as soon as its owner is hurt', () => {
  const { config, state } = fight({ attacks: 'punch salve' }, {}, {}, { salve: { kind: 'item', heal: '1' } });
  expect(brawl.options(config, state, 0)).toEqual(['punch']);
  state.health[0]--;
  expect(brawl.options(config, state, 0)).toEqual(['punch', 'salve']);
});

test('giving up is a win for the other, by surrender', () => {
  const { config, state, outcome } = fight();
  brawl.concede(config, state, 1);
  expect([outcome(), brawl.tally(state)]).toEqual([{ winner: 0, reason: 'surrender' }, { health: [40, 40] }]);
});

test("the chances of damage run from nothing to the defender's whole Health", () => {
  const { config } = fight({}, { toughness: 2, health: 3 }, {}, { punch: { damage: '1d8' } });
  const { punch, dodge } = config.maneuvers;
  expect(damageChances(config, 1, punch as Attack, dodge as Defense)).toEqual([2 / 8, 1 / 8, 1 / 8, 4 / 8]);
});

describe('a supply', () => {
  const spent = (events) => events.flatMap(({ spends }) => spends ?? []);

  test('is counted down by each use, until the maneuver is gone', () => {
    const { config, state, turn } = fight({}, {}, {}, { knife: { supply: '$knives' } });
    brawl.hear!(config, state, { $knives: 2 });
    expect(spent(turn(['knife', 'dodge'], ...MISS))).toEqual(['$knives']);
    expect(brawl.options(config, state, 1)).toContain('knife');
    expect(spent(turn(['dodge', 'knife'], ...MISS))).toEqual(['$knives']);
    expect(brawl.options(config, state, 0)).toEqual(['punch', 'kick']);
  });

  test('is spent once when both fighters reach for the last of it', () => {
    const { turn } = fight({}, {}, {}, { knife: { supply: '$wind' }, dodge: { supply: '$wind' } });
    expect(spent(turn(['knife', 'dodge'], ...MISS))).toEqual(['$wind']);
  });
});

test('the damage taken is kept as wounds only where the author asks', () => {
  const woundsAfter = (options: object) => {
    const { config, state } = fight({}, { wounds: 3 }, options);
    state.health[0] = 0;
    return brawl.aftermath!(config, state, brawl.outcome(config, state)!);
  };
  expect([woundsAfter({}), woundsAfter({ 'keep-wounds': true })]).toEqual([[], [{ wounds: 40 }, { wounds: 3 }]]);
});

describe('a fighter who can land a blow only on someone cornered', () => {
  const outcomeWith = (defenses: string, punch = {}) =>
    fight(
      { toughness: 42, skill: -13, attacks: 'punch', defenses: 'block' },
      { defenses },
      { 'cornered-penalty': 5 },
      { punch },
    ).outcome();

  test('draws if nothing can move the pair', () => {
    expect(outcomeWith('block')?.reason).toBe('stalemate');
  });

  test('fights on if the other may step back, or be pushed', () => {
    expect([outcomeWith('block retreat'), outcomeWith('block', { push: 1 })]).toEqual([null, null]);
  });
});

describe('the warning that a fight may never end', () => {
  const warnings = (wall: Options, theirs = 'wall dodge') => {
    const maneuvers = { wall: { kind: 'defense', soak: 99, ...wall } };
    return brawl.warnings!(fight({ defenses: 'wall dodge' }, { defenses: theirs }, {}, maneuvers).config);
  };

  test('is given when both have a defense that stops everything', () => {
    expect(warnings({})).toEqual([expect.stringContaining('may never end')]);
  });

  test('is not given when only one has it, or it runs out, or it gives ground', () => {
    const others = [
      warnings({}, 'dodge'),
      warnings({ uses: 9 }),
      warnings({ supply: '$bricks' }),
      warnings({ step: 1 }),
    ];
    expect(others).toEqual([[], [], [], []]);
  });
});

test("under the literal reading, a blow that needs the defender's best dice too still counts as possible", () => {
  const outcomeAt = (skill: number) =>
    fight({ toughness: 42, skill, attacks: 'kick' }, { defenses: 'block' }, { 'to-hit': 'literal' }).outcome();
  // Skill + 18 − 6 + 18 must reach 10.
  expect([outcomeAt(-20), outcomeAt(-21)?.reason]).toEqual([null, 'stalemate']);
});
