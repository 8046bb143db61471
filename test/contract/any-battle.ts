import fc from 'fast-check';
import type { Written } from '../modules/battle/support';

const some = <T extends Record<string, fc.Arbitrary<unknown>>>(fields: T) =>
  fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const one = fc.constantFrom;
const STATUSES = ['s0', 's1'];
const MANEUVERS = ['m0', 'm1', 'm2', 'r0', 'r1'];
const statusIds = fc.subarray(STATUSES, { minLength: 1 });

const status = some({
  turns: one(1, 2, 3),
  damage: one(1, '1d2'),
  heal: one(1),
  skip: one(true, 50),
  boost: one('grit 2', 'max-health 3', 'grit -1, focus 1'),
  stacks: one(2),
  until: one('hurt', 'acts'),
  covers: one(true),
  when: one('health <= max-health / 2', "not has('s0')", 'grit < 2'),
  grants: one(['m2'], ['r1']),
  resists: one(['fire']),
});

const limits = { cost: one('focus 1', 'health 1'), uses: one(1, 2), cooldown: one(1, 2), supply: one('$stock') };

const harmful = fc
  .tuple(
    one<object>(
      { damage: '1d4 + grit' },
      { damage: '2d3', type: 'fire', drain: 50 },
      { damage: '$might', inflicts: ['s0'], chance: 50 },
      { inflicts: ['s1'] },
      { leaves: true, hit: '1d6 > 5' },
    ),
    some({
      ...limits,
      target: one('all-foes', 'random-foe'),
      hits: one(2),
      windup: one(1, 2),
      when: one('target.health > 2', 'round > 1'),
      backlash: one('1d2 - 1', 9),
    }),
  )
  .map((parts) => Object.assign({}, ...parts));

const helpful = fc
  .tuple(
    one<object>(
      { heal: '1d3' },
      { heal: 3, target: 'fallen-ally' },
      { cures: ['s0'], target: 'all-allies' },
      { restores: 'focus 1d2' },
      { summons: '1d2 imp' },
      { inflicts: ['s0'], target: 'self' },
    ),
    some(limits),
  )
  .map((parts) => Object.assign({}, ...parts));

const reaction = fc
  .tuple(
    one<object>(
      { on: 'missed', damage: '1d3' },
      { on: 'wounded', damage: 9, hit: 'true' },
      { on: 'wounded', harm: 'damage - 2' },
      { on: 'wounds', roll: '1d6', hit: 'roll > 3', harm: 'damage + if(hit, 2, -1)' },
      { on: 'wounds', heal: 2 },
      { on: 'wounded', target: 'self', inflicts: ['s1'] },
    ),
    some(limits),
  )
  .map((parts) => Object.assign({}, ...parts));

const fighter = fc
  .tuple(
    fc.record({ health: one(4, 9, '2d4'), damage: one('1d3', 2), attacks: fc.subarray(MANEUVERS), focus: one(0, 2) }),
    some({
      has: statusIds.map(String),
      weak: one(['fire']),
      immune: statusIds,
      tactics: one('shrewd', 'cycle', 'in-order'),
      aim: one('weakest', 'strongest'),
      drops: one('$gold 1d4'),
    }),
  )
  .map((parts) => Object.assign({}, ...parts));

/** Battles that mix every part of the engine, under each of the built-in rules. */
export const anyBattle: fc.Arbitrary<Written> = fc.record({
  fight: one('you vs foe', 'you, pal vs 2 foe', 'you vs 1d3 foe, imp'),
  fighter: fc.record({ you: fighter, pal: fighter, foe: fighter, imp: fighter }),
  maneuver: fc.record({ m0: harmful, m1: helpful, m2: harmful, r0: reaction, r1: reaction }),
  status: fc.record({ s0: status, s1: status }),
  stat: fc.constant({ grit: {}, focus: { pool: true } }),
  options: fc.record({ rules: one('battle', 'd20', 'gamebook'), flee: one('Away'), together: fc.boolean() }),
  story: fc.constant({ $stock: 2, $might: '1d3', $gold: 0 }),
}) as fc.Arbitrary<Written>;
