import { describe, expect, test } from 'vitest';
import type { Options } from '../../../src/kernel/options';
import { staged, type Written } from './support';
import { against, IDLE, using } from './sure';

const GORE = { on: 'wounded', damage: 7 };
const HELD = { held: { skip: true, turns: 3 } };

/** The reader's `move` against a rat who has this reaction. */
const provoking = (answer: Options, move: Options, rat: Options = {}, you: Options = {}) =>
  using(
    move,
    { status: HELD, maneuver: { answer }, fighter: { rat: { ...IDLE, attacks: ['rest', 'answer'], ...rat } } },
    you,
  );

describe('one who is losing their turns', () => {
  test.each<[string, Options, Options]>([
    ['strike back', GORE, {}],
    ['riposte', { on: 'missed', damage: 7 }, { accuracy: 0 }],
    ['change the wound', { on: 'wounded', harm: 0 }, {}],
    ['raise a shield', { on: 'wounded', target: 'self', inflicts: ['guarding'] }, {}],
  ])('does not %s', (_, answer, you) => {
    const reacted = (rat: Options) =>
      provoking(answer, { damage: 1 }, rat, you)
        .play('move')
        .events.some((event) => event.type === 'use' && event.reaction);
    expect([reacted({}), reacted({ has: 'held' })]).toEqual([true, false]);
  });

  test('does not answer the blow that wakes them', () => {
    expect(provoking(GORE, { damage: 1 }, { has: 'sleep' }).play('move').health()).toEqual([20, 49]);
  });

  test('does not cover an ally', () => {
    const battle = using(
      { damage: 3 },
      {
        fight: 'you vs rat, ogre',
        status: { ...HELD, wall: { covers: true } },
        fighter: { ogre: { ...IDLE, has: 'wall held' } },
      },
    );
    expect(battle.play('move@1').health()).toEqual([20, 47, 50]);
  });

  test('leaves the parting blow to the next foe, or to nobody', () => {
    const escaping = (fight: string) =>
      staged({
        fight,
        options: { rules: 'gamebook', flee: 'Door', together: true },
        fighter: { you: { stamina: 20 }, orc: { damage: 5, has: 'sleep' }, imp: { damage: 1 } },
      }).play('flee');
    expect([escaping('you vs orc').health()[0], escaping('you vs orc, imp').health()[0]]).toEqual([20, 19]);
  });

  test('is not one who only may lose a turn', () => {
    const battle = using(
      { damage: 1 },
      {
        status: { dizzy: { skip: 50 } },
        maneuver: { gore: GORE },
        fighter: { rat: { ...IDLE, attacks: ['rest', 'gore'], has: 'dizzy' } },
      },
    );
    expect(battle.play('move', 99).health()[0]).toBe(13);
  });
});

describe('an answer', () => {
  test('comes after the wound, and before the statuses of the blow', () => {
    expect(
      provoking(GORE, { damage: 1, inflicts: ['held'] })
        .play('move')
        .summary()
        .slice(0, 3),
    ).toEqual(['Your move hits Rat for 1.', "Rat's answer hits you for 7.", 'Rat is held for 3 turns.']);
  });

  test('comes after the miss', () => {
    const battle = provoking({ on: 'missed', damage: 7 }, { damage: 1 }, {}, { accuracy: 0 });
    expect(battle.play('move').summary()).toEqual(['Your move misses Rat.', "Rat's answer hits you for 7."]);
  });

  test('that fells the attacker leaves the wound standing', () => {
    const battle = provoking(GORE, { damage: 4 }, {}, { health: 7 }).play('move');
    expect([battle.health(), battle.outcome()!.winner]).toEqual([[0, 46], 1]);
  });

  test.each<[string, Options]>([
    ['has fallen', { health: 4 }],
    ['is immune', { immune: ['fire'] }],
  ])('does not come from one who %s', (_, rat) => {
    expect(provoking(GORE, { damage: 4, type: 'fire' }, rat).play('move').health()[0]).toBe(20);
  });

  test('that heals mends the wound that it answers, by a share of it', () => {
    expect(provoking({ on: 'wounded', heal: 'damage / 2' }, { damage: 6 }).play('move').health()[1]).toBe(47);
  });

  test('that has a cost is offered once the wound is dealt', () => {
    const battle = provoking({ ...GORE, uses: 1 }, { damage: 4 }).play('move');
    expect([battle.options(), battle.health()]).toEqual([
      ['answer@', '-decline'],
      [20, 46],
    ]);
    expect(battle.play('answer').health()).toEqual([13, 46]);
  });
});

test.each<[Options, string]>([
  [{ on: 'wounded', harm: 'damage - 6' }, "Rat's answer works: 9 damage becomes 3."],
  [{ on: 'wounded', target: 'self', inflicts: ['guarding'] }, 'Rat uses Answer.'],
])('%j comes before the wound, and is told after the threat of it', (answer, line) => {
  const lines = provoking(answer, { damage: 9 }).play('move').summary();
  expect(lines.join(' ')).toMatch(new RegExp(`^You go for Rat. ${line}`));
  expect(lines.at(-1)).toBe('Your move hits Rat for 3.');
});

test('an answer that was on offer in a fight of the first version is still on offer, and comes once', () => {
  const battle = provoking({ ...GORE, uses: 2 }, { damage: 4 });
  const blow = { actor: 0, target: 1, maneuver: 'move', verdict: 'hit', roll: 0, against: 0, damage: 0, harm: 4 };
  const action = { maneuver: 'move', targets: [], blows: [{ ...blow, triggers: ['wounded'] }], lapsing: [] };
  const saved = { config: battle.config, state: { ...battle.state, opened: true, action } };
  Object.assign(battle.state, battle.rules.migrate!(saved, 1).state);
  expect(battle.options()).toEqual(['answer@', '-decline']);
  expect([battle.play('answer').health(), battle.options()]).toEqual([[13, 46], ['rest@1']]);
});

describe('a winning blow', () => {
  const winning = (move: Options, you: Options = {}, more: Partial<Written> = {}) =>
    using({ damage: 50, ...move }, more, you).play('move');

  test('has its backlash', () => {
    const battle = winning({ backlash: 10 });
    expect([battle.health(), battle.outcome()!.winner]).toEqual([[10, 0], 0]);
  });

  test('whose backlash leaves nobody standing is a draw, with no drops', () => {
    const battle = winning(
      { backlash: 20 },
      {},
      { fighter: { rat: { ...IDLE, drops: '$gold 5' } }, story: { $gold: 0 } },
    );
    expect([battle.outcome(), battle.screen().spoils]).toEqual([
      { winner: null, winners: [], reason: 'knockout' },
      undefined,
    ]);
  });

  test('that is a reaction has its backlash and its cost', () => {
    const battle = provoking({ ...GORE, backlash: 5, cost: 'health 2', ask: false }, { damage: 1 }, {}, { health: 7 });
    expect([battle.play('move').health(), battle.outcome()!.winner]).toEqual([[0, 42], 1]);
  });

  test('sets off what its user does on wounding, free or offered', () => {
    const feeding = (feed: Options) =>
      winning(
        {},
        { attacks: ['move', 'feed'], wounds: 10 },
        { maneuver: { feed: { on: 'wounds', heal: 3, ...feed } } },
      );
    expect(feeding({}).health()).toEqual([13, 0]);
    const offered = feeding({ uses: 1 });
    expect(offered.outcome()).toBeNull();
    expect([offered.play('feed').health(), offered.outcome()!.winner]).toEqual([[13, 0], 0]);
  });

  test('offers no second blow at the fallen', () => {
    const more = { maneuver: { again: { on: 'wounds', damage: 3, uses: 1 } } };
    expect(winning({}, { attacks: ['move', 'again'] }, more).outcome()!.winner).toBe(0);
  });

  test('uses up the turn of each status that outlasts the fight', () => {
    const status = {
      keen: { until: 'acts', lasts: true },
      rot: { turns: 3, lasts: true },
      itch: { turns: 1, lasts: true },
    };
    const { rules, config, state, outcome } = winning({}, { bears: 'keen, rot 3, itch 1' }, { status });
    expect(rules.aftermath!(config, state, outcome()!)[0]).toEqual({
      bears: [{ id: 'rot', turns: 2, stacks: 1 }],
    });
  });

  test('in a clash that both win does not stop the other blow', () => {
    const battle = staged({
      fight: 'you vs orc',
      options: { rules: 'even' },
      ruleset: { even: { like: 'gamebook', hit: 'roll >= against' } },
      fighter: { you: { stamina: 9 }, orc: { stamina: 2 } },
    }).play('attack', 3, 3, 3, 3);
    expect([battle.health(), battle.outcome()!.winner]).toEqual([[7, 0], 0]);
  });
});

test('one who is raised has their gear and what they came with for good, and nothing else', () => {
  const battle = against(
    { attacks: ['smite', 'raise'] },
    {
      fight: 'you, pal vs rat',
      gear: { mail: {} },
      status: { tough: {}, cursed: {}, fresh: { turns: 9 } },
      maneuver: { smite: { damage: 99, target: 'ally' }, raise: { heal: 5, target: 'fallen-ally' } },
      fighter: { pal: { ...IDLE, has: 'mail tough fresh', bears: 'cursed' } },
    },
  );
  battle.play('smite@1').play('rest').play('raise');
  expect(battle.screen().cards[1].effects!.map(({ label }) => label)).toEqual(['Mail', 'Tough']);
});
