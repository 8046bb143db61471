import { describe, expect, test } from 'vitest';
import type { Options } from '../../../src/kernel/options';
import { brawl } from '../../../src/modules/brawl';
import { chanceToHit } from '../../../src/modules/brawl/attack-rolls';
import type { Attack, Defense, Event } from '../../../src/modules/brawl/brawl-types';
import { scriptedDice, setupOf, tellingOf } from '../support';

const HIT = [6, 6, 6, 1, 1, 1];
const MISS = [1, 1, 1, 6, 6, 6];

function fight(a = {}, b = {}, options = {}, maneuvers: Record<string, Options> = {}) {
  const config = brawl.configure(setupOf(brawl, [a, b], { first: 'a', ...options }, maneuvers));
  const state = brawl.start(config, scriptedDice());
  return {
    config,
    state,
    options: (seat: number) => brawl.options(config, state, seat),
    outcome: () => brawl.outcome(config, state),
    screen: (seat: number) =>
      brawl.present(brawl.view(config, state, seat), brawl.options(config, state, seat), tellingOf(brawl), []),
    turn(attack: string, defense: string, ...faces: number[]) {
      const dice = scriptedDice(...faces);
      const events: Event[] = [];
      brawl.resolve(config, state, state.attacker ? [defense, attack] : [attack, defense], dice, (event) =>
        events.push(event),
      );
      dice.expectAllUsed();
      return events;
    },
  };
}

describe('a turn', () => {
  test.each([1, 2])('a coin of %i decides who attacks first', (coin) => {
    expect(brawl.start(brawl.configure(setupOf(brawl)), scriptedDice(coin)).attacker).toBe(coin - 1);
  });

  test('the attacker picks an attack, the defender a defense, and then they swap', () => {
    const { options, turn } = fight();
    expect([options(0), options(1)]).toEqual([
      ['punch', 'kick', 'knife'],
      ['block', 'dodge', 'retreat'],
    ]);
    turn('punch', 'dodge', ...MISS);
    expect([options(0)[0], options(1)[0]]).toEqual(['block', 'punch']);
  });

  test('a level score hits, and one less misses', () => {
    expect(fight().turn('punch', 'dodge', 3, 3, 3, 3, 3, 3, 1, 1, 1, 1)[0]).toMatchObject({ hit: true, score: 10 });
    expect(fight().turn('punch', 'dodge', 3, 3, 2, 3, 3, 3)[0]).toMatchObject({ hit: false, score: 9 });
  });

  test.each([
    ['punch', 'dodge', 4, 12],
    ['kick', 'dodge', 5, 17],
    ['knife', 'retreat', 7, 27],
    ['kick', 'block', 5, 14],
  ])('%s against %s with %i fives does %i', (attack, defense, dice, damage) => {
    const { state, turn } = fight();
    turn(attack, defense, ...HIT, ...Array(dice).fill(5));
    expect(state.health).toEqual([40, 40 - damage]);
  });

  test('a weak blow never heals', () => {
    const { state, turn } = fight({}, { wounds: 5, toughness: 0 }, {}, { punch: { damage: '1d6-6' } });
    expect(turn('punch', 'block', ...HIT, 1)[0]).toMatchObject({ hit: true, damage: 0 });
    expect(state.health[1]).toBe(35);
  });

  test('overkill stops at 0 and wins at once', () => {
    const { state, turn, outcome } = fight({}, { health: 3 });
    turn('punch', 'dodge', ...HIT, 6, 6, 6, 6);
    expect([state.health[1], outcome()]).toEqual([0, { winner: 0, reason: 'knockout' }]);
  });

  test('the screen counts the coming turn, and stays on the last once it is over', () => {
    const { turn, screen } = fight({ health: 3 });
    turn('punch', 'dodge', ...MISS);
    expect(screen(0).status).toBe('Turn 2');
    turn('punch', 'dodge', ...HIT, 6, 6, 6, 6);
    expect(screen(0).status).toBe('Turn 2');
  });

  test('entering with no Health left loses, and both doing so is a draw', () => {
    expect(fight({ wounds: 99 }).outcome()?.winner).toBe(1);
    expect(fight({ wounds: 40 }, { wounds: 40 }).outcome()).toEqual({ winner: null, reason: 'knockout' });
  });

  test('the dice shown add up to what happened', () => {
    const { config, turn } = fight();
    const [event] = turn('punch', 'block', 4, 5, 6, 1, 2, 3, 6, 6, 5, 1);
    expect(brawl.describe(config, event, tellingOf(brawl)).dice).toEqual([
      'A: Skill 6 + dice [4 5 6] + Punch 1 = 22',
      'B: Skill 6 + dice [1 2 3] = 12',
      '22 against 12: a hit',
      'Damage: [6 6 5 1] = 18, less Toughness 8 + Block 3, leaves 7',
    ]);
  });
});

describe('the room', () => {
  test.each([[MISS], [[...HIT, 1, 1, 1, 1]]])(
    'a Retreat moves the pair and costs 2 on the next attack only (%j)',
    (faces) => {
      const { state, turn } = fight();
      turn('punch', 'retreat', ...faces);
      expect(state.position).toBe(1);
      expect(turn('kick', 'block', ...MISS)[0]).toMatchObject({ attackBonus: -2 });
      turn('kick', 'block', ...MISS);
      expect(turn('kick', 'block', ...MISS)[0]).toMatchObject({ attackBonus: 0 });
    },
  );

  test('a Cornered fighter cannot Retreat, is told why, and is freed when the other retreats', () => {
    const { options, turn, screen } = fight({}, {}, { room: 1 });
    expect(turn('punch', 'retreat', ...MISS)[0]).toMatchObject({ cornered: true });
    turn('punch', 'dodge', ...MISS);
    expect(options(1)).toEqual(['block', 'dodge']);
    expect(screen(1).choices[2]).toMatchObject({ label: 'Retreat', unavailable: 'Your back is to the wall' });
    turn('punch', 'dodge', ...MISS);
    turn('punch', 'retreat', ...MISS);
    expect(options(1)).toContain('retreat');
  });

  test('the Cornered penalty comes off both attack and defense', () => {
    const { state, turn } = fight({}, {}, { 'cornered-penalty': 3 });
    state.position = 3;
    expect(turn('kick', 'dodge', ...MISS)[0]).toMatchObject({ attackBonus: 0, defenseBonus: -2 });
    expect(turn('kick', 'dodge', ...MISS)[0]).toMatchObject({ attackBonus: -3, defenseBonus: 1 });
  });

  test('a push needs a hit and stops at the wall', () => {
    const { state, turn } = fight({}, {}, {}, { punch: { push: 5 } });
    turn('punch', 'dodge', ...MISS);
    expect(state.position).toBe(0);
    turn('punch', 'dodge', ...HIT, 1, 1, 1, 1);
    expect(state.position).toBe(-3);
  });
});

test.each([
  ['opposed', 0.636896, 0.205847],
  ['single-roll', 0.740741, 0.162037],
  ['margin', 0.019676, 0.00015],
  ['literal', 0.9994, 0.9982],
])('the %s reading hits as often as the reference says', (reading, punchBlock, knifeRetreat) => {
  const { config, state } = fight({}, {}, { 'to-hit': reading });
  const chance = (attack: string, defense: string) =>
    chanceToHit(config, state, 0, config.maneuvers[attack] as Attack, config.maneuvers[defense] as Defense);
  expect(chance('punch', 'block')).toBeCloseTo(punchBlock, 6);
  expect(chance('knife', 'retreat')).toBeCloseTo(knifeRetreat, 6);
});

describe('maneuvers of the author', () => {
  const potion = { potion: { kind: 'item', heal: '2d6', uses: 1 } };

  test('an item heals up to the maximum, once, and the defense goes unused', () => {
    const { state, turn, options } = fight({ wounds: 5, attacks: 'punch potion' }, {}, {}, potion);
    expect(turn('potion', 'retreat', 6, 6)[0]).toMatchObject({ healed: 5 });
    expect([state.health[0], state.position]).toEqual([40, 0]);
    turn('punch', 'dodge', ...HIT, 6, 6, 6, 6);
    expect(options(0)).toEqual(['punch']);
  });

  test('an item is not offered at full Health', () => {
    expect(fight({ attacks: 'punch potion' }, {}, {}, potion).options(0)).toEqual(['punch']);
  });

  test('a maneuver whose condition fails is hidden', () => {
    const { config, state, screen } = fight({}, {}, {}, { knife: { when: '$found' } });
    brawl.hear!(config, state, { $found: 0 });
    expect(screen(0).choices.map((choice) => choice.label)).toEqual(['Punch', 'Kick']);
  });

  test('a fighter with nothing usable still has a choice', () => {
    const { screen, turn, options } = fight({ attacks: '' }, { defenses: '' });
    expect([screen(0), screen(1)].map(({ choices }) => choices[0].label)).toEqual(['Stand firm', 'Stand firm']);
    expect(turn(options(0)[0], options(1)[0])).toEqual([{ type: 'hold', attacker: 0 }]);
  });

  test.each([
    [{ attacks: 'punsh' }, {}, /no maneuver "punsh". Did you mean "punch"/],
    [{ attacks: 'block' }, {}, /Move it to defenses/],
    [{ attacks: 'axe' }, { axe: { bonus: 1 } }, /needs a kind/],
    [{ attacks: 'axe' }, { axe: { kind: 'attack' } }, /Add damage "2d6"/],
    [{}, { punch: { soak: 1 } }, /cannot take soak/],
  ])('%j with %j is refused', (fighter, maneuvers, message) => {
    expect(() => fight(fighter, {}, {}, maneuvers as Record<string, Options>)).toThrow(message);
  });
});

describe('a fight that nobody can win', () => {
  test('is a draw, and the author is warned', () => {
    const { config, outcome } = fight({ toughness: 42 }, { toughness: 42 });
    expect(outcome()).toEqual({ winner: null, reason: 'stalemate' });
    expect(brawl.warnings!(config)[0]).toMatch(/Neither fighter/);
  });

  test('is not called while one point of damage can get through', () => {
    expect(fight({ toughness: 42 }, { toughness: 41 }).outcome()).toBeNull();
  });

  test('is called when the only fighter who could do damage can never hit', () => {
    expect(fight({ toughness: 42, skill: -11 }).outcome()?.reason).toBe('stalemate');
    expect(fight({ toughness: 42, skill: -10 }).outcome()).toBeNull();
  });

  test('is called when the last thing that could hurt runs out', () => {
    const { turn, outcome } = fight({ toughness: 42 }, { toughness: 30 }, {}, { knife: { uses: 1 } });
    expect(outcome()).toBeNull();
    turn('knife', 'dodge', ...MISS);
    expect(outcome()?.reason).toBe('stalemate');
  });
});
