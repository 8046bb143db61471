import { describe, expect, test } from 'vitest';
import type { Options } from '../../../src/kernel/options';
import { staged, type Written } from './support';
import { against, IDLE } from './sure';

type Staged = ReturnType<typeof staged>;

const places = ({ state }: Staged) => state.fighters.map(({ presence }) => presence).join(' ');
const rulesOf = (battle: Staged) => battle.explain().sections.flatMap(({ lines }) => lines);
const warningsOf = ({ rules, config }: Staged) => rules.warnings!(config);

function picks({ rules, config, state, acting, options }: Staged, tactics = 'shrewd') {
  const weights = rules.tactics[tactics].weigh(rules.view(config, state, acting()), options(), null);
  return options().filter((_, place) => weights[place] > 0);
}

describe('active', () => {
  const PAL = { health: 10, damage: 1 };
  const party = (active: number, you: Options = {}, more: Partial<Written> = {}) =>
    against(
      { damage: 1, ...you },
      {
        fight: 'you, mira, tam vs rat',
        ...more,
        options: { active, ...more.options },
        fighter: { mira: PAL, tam: PAL, rat: { health: 50, damage: 20 }, ...more.fighter },
      },
    );

  test('those who wait neither act nor can be aimed at, by foe or friend', () => {
    const maneuver = { cheer: { target: 'ally', inflicts: ['guarding'] } };
    const battle = party(2, { attacks: ['cheer'] }, { maneuver });
    expect([places(battle), battle.state.queue]).toEqual(['in in waiting in', [0, 1, 3]]);
    expect(battle.options()).toEqual(['-attack-you@3', 'cheer@0', 'cheer@1', '-swap@2']);
    expect(battle.play('attack').play('attack').options()).toEqual(['-attack-rat@0', '-attack-rat@1']);
  });

  test('a swap takes the turn, and the newcomer acts from the next round', () => {
    const battle = party(1).play('swap@2');
    expect([places(battle), battle.options()]).toEqual(['waiting waiting in in', ['-attack-rat@2']]);
    expect(battle.summary()).toEqual(['You change places with Tam.']);
  });

  test('the turn of a swap counts against a status, which is then on hold', () => {
    const more = { status: { rot: { damage: 1, turns: 3 } }, fighter: { rat: IDLE } };
    const battle = party(1, { has: 'rot' }, more).play('swap@1').play('rest').play('attack').play('rest');
    expect([battle.health()[0], battle.statuses(0)]).toEqual([19, { rot: 2 }]);
  });

  test('one steps in as soon as one falls, and the side has lost only when all have', () => {
    const battle = party(1, {}, { fight: 'you, mira, tam vs 2 rat' }).play('attack').play('attack');
    expect([places(battle), battle.options()]).toEqual(['waiting in waiting in in', ['-attack-rat@1']]);
    expect(battle.play('attack').outcome()).toBeNull();
    expect(battle.play('attack').play('attack').outcome()).toMatchObject({ winner: 3, reason: 'knockout' });
  });

  test('one who is raised after being replaced waits', () => {
    const more = {
      maneuver: { raise: { heal: 5, target: 'fallen-ally' } },
      fighter: { mira: { attacks: ['raise'] } },
    };
    const battle = party(1, {}, more).play('attack').play('attack').play('raise@0');
    expect([places(battle), battle.health()[0]]).toEqual(['waiting in waiting in', 5]);
  });

  test('one who enters with no Health takes no place', () => {
    expect(places(party(1, { wounds: 20 }))).toBe('waiting in waiting in');
  });

  test('one who is summoned fights at once, cannot swap, and keeps nobody from stepping in', () => {
    const more = { maneuver: { call: { summons: 'dog' } }, fighter: { dog: { health: 30, damage: 1 } } };
    const battle = party(1, { attacks: ['call'] }, more)
      .play('call')
      .play('attack-rat@0');
    expect(places(battle)).toBe('waiting in waiting in in');
    battle.play('attack').play('attack-rat@4');
    expect([battle.acting(), battle.options()]).toEqual([4, ['-attack-dog@3']]);
  });

  test('those who wait keep their wounds', () => {
    const more = { options: { 'keep-wounds': true }, fighter: { rat: { health: 2, damage: 3 } } };
    const battle = party(1, {}, more).play('attack').play('attack').play('swap@1').play('attack').play('attack');
    const { rules, config, state } = battle;
    expect(rules.aftermath!(config, state, battle.outcome()!)).toEqual([{ wounds: 3 }, { wounds: 3 }, {}, {}]);
  });

  test('sixteen may be listed with it, and eight without', () => {
    expect(party(8, {}, { fight: 'you, 15 mira vs 8 rat' }).state.queue).toHaveLength(16);
    expect(party(2, {}, { fight: 'you, 20 + 0 mira vs rat' }).state.fighters).toHaveLength(17);
    expect(() => party(8, {}, { fight: 'you, 16 mira vs rat' })).toThrow('17 fighters');
    expect(() => party(8, {}, { fight: 'you vs 9 rat' })).toThrow('Use at most 8 a side.');
    expect(() => against({}, { fight: '9 rat vs you' })).toThrow('or 16 on the first with active');
  });

  test('the screen and Rules tell of them', () => {
    const battle = party(2);
    const { cards, choices } = battle.screen();
    expect(cards.map(({ benched }) => benched)).toEqual([undefined, undefined, true, undefined]);
    expect(choices[1]).toMatchObject({ option: '-swap@2', label: 'Swap in Tam', figure: 'Health 10/10' });
    expect(String(rulesOf(battle))).toContain('2 at a time');
    expect(String(rulesOf(party(3)))).not.toContain('at a time');
  });

  test.each(['random', 'in-order', 'cycle', 'shrewd'])('%s fights on, unless it can do nothing', (tactics) => {
    const rat = { health: 50, damage: 1, immune: ['fire'] };
    expect(picks(party(2, {}, { fighter: { rat } }), tactics)).toEqual(['-attack-you@3']);
    expect(picks(party(2, { type: 'fire' }, { fighter: { rat } }), tactics)).toEqual(['-swap@2']);
  });

  test('shrewd brings in one who is much the stronger only against the clock', () => {
    const fighter = { tam: { health: 20, damage: 12 }, rat: { health: 50, damage: 2 } };
    expect(picks(party(1, {}, { fighter }))).toEqual(['-attack-you@3']);
    expect(picks(party(1, {}, { fighter, options: { 'lose-when': 'round > 6' } }))).toEqual(['-swap@2']);
  });

  test('shrewd takes out one whose fall would lose', () => {
    const more = { fighter: { rat: { health: 20, damage: 2 } }, options: { 'lose-when': 'you.health == 0' } };
    expect(picks(party(1, { health: 4 }, more))).toEqual(['-swap@1', '-swap@2']);
  });
});

describe('win-when and lose-when', () => {
  const fighter = { child: { ...IDLE, health: 4 }, boss: { ...IDLE, health: 4, drops: '$gold 5' } };
  const fightFor = (options: Options, fight = 'you vs rat', you: Options = {}, more: Partial<Written> = {}) =>
    against(
      { damage: 2, ...you },
      { fight, story: { $gold: 0 }, ...more, options, fighter: { ...fighter, ...more.fighter } },
    );

  test('a count of rounds ends it as the next begins, and those who stand drop nothing', () => {
    const battle = fightFor({ 'win-when': 'round > 1' }, 'you vs boss').play('attack');
    expect(battle.outcome()).toBeNull();
    expect(battle.play('rest').outcome()).toMatchObject({ winner: 0, reason: 'goal' });
    expect(battle.screen()).toMatchObject({ status: 'Round 1', spoils: [] });
    expect(battle.summary().at(-1)).toBe('The goal is reached.');
  });

  test('the last turn of the last round still counts', () => {
    const options = { 'win-when': 'boss.health == 0', 'lose-when': 'round > 1' };
    const battle = fightFor(options, 'you vs boss, rat', { damage: 4, speed: -1 }).play('rest').play('rest');
    expect(battle.play('attack-you@1').outcome()).toMatchObject({ winner: 0, reason: 'goal' });
    expect(battle.screen().spoils).toEqual(['Gold +5']);
  });

  test('losing comes before winning, and before a knockout in the same turn', () => {
    const both = { 'win-when': 'rat.health < 50', 'lose-when': 'rat.health < 50' };
    expect(fightFor(both).play('attack').outcome()).toMatchObject({ winner: 1 });
    const alive = fightFor({ 'lose-when': 'boss.health == 0' }, 'you vs boss', { damage: 9 });
    expect(alive.play('attack').outcome()).toMatchObject({ winner: 1, reason: 'goal' });
  });

  test('a knockout that agrees with it stays a knockout, and an escape an escape', () => {
    const won = fightFor({ 'win-when': 'boss.health == 0' }, 'you vs boss', { damage: 9 }).play('attack');
    expect(won.outcome()).toMatchObject({ winner: 0, reason: 'knockout' });
    const options = { rules: 'gamebook', flee: 'Away', 'lose-when': 'stamina < 20' };
    const fled = staged({ fight: 'you vs rat', options, fighter: { you: { health: 20, luck: 0 }, rat: {} } });
    expect(fled.play('flee').outcome()).toMatchObject({ winner: null, reason: 'fled' });
  });

  test('a reserve steps in before it is tested', () => {
    const more = { fighter: { rat: { damage: 30 } } };
    const battle = fightFor({ active: 1, 'lose-when': 'allies == 0' }, 'you, child vs rat', {}, more);
    expect(battle.play('attack').play('attack').outcome()).toBeNull();
  });

  test('the screen and Rules give it', () => {
    const battle = fightFor({ goal: 'Guard the child.', 'lose-when': 'child.health == 0' }, 'you, child vs rat');
    expect(battle.screen().goal).toBe('Goal: Guard the child');
    expect(rulesOf(battle).slice(1, 3)).toEqual([
      'Guard the child.',
      "Your side loses, whoever still stands, once Child's Health is 0.",
    ]);
  });

  test('the author is told of a mistake, and of a condition that holds from the start', () => {
    expect(() => fightFor({ 'win-when': 'rund > 5' })).toThrow(/^win-when: .*round/s);
    expect(() => fightFor({ 'lose-when': '1d6 > 5' })).toThrow(/^lose-when: .*rolls dice/);
    expect(String(warningsOf(fightFor({ 'lose-when': 'child.health == 0' })))).toContain('holds from the start');
  });

  test('a side that can hurt nobody is warned of only if it has no other way to win', () => {
    const harmless = (options: Options) => warningsOf(fightFor(options, 'you vs rat', { damage: 0 }));
    expect(harmless({ 'win-when': 'round > 3' })).toEqual([]);
    expect(String(harmless({ goal: 'Win', 'lose-when': 'round > 3' }))).toContain('cannot be won');
  });

  test('shrewd goes for the one whose fall wins', () => {
    const more = { fighter: { boss: { health: 12, damage: 1 }, rat: { health: 8, damage: 2 } } };
    const choice = (options: Options) => picks(fightFor(options, 'you vs boss, rat', {}, more));
    expect([choice({}), choice({ 'win-when': 'boss.health == 0' })]).toEqual([['-attack-you@2'], ['-attack-you@1']]);
  });

  test('shrewd guards when it need only last', () => {
    const more = { fighter: { rat: { health: 30, damage: 6 } } };
    const choice = (options: Options) =>
      picks(
        fightFor(
          options,
          'you vs rat',
          { damage: 6, attacks: ['brace'] },
          { ...more, maneuver: { brace: { target: 'self', heal: 4 } }, fighter: { ...more.fighter } },
        )
          .play('attack')
          .play('attack'),
      );
    expect([choice({}), choice({ 'win-when': 'round > 3' })]).toEqual([['-attack-you@1'], ['brace@0']]);
  });
});

describe('row and reach', () => {
  const maneuver = {
    cut: { damage: 5 },
    shot: { damage: 1, reach: true },
    wild: { damage: 1, target: 'random-foe' },
    blast: { damage: 1, target: 'all-foes' },
  };
  const lined = (fight = 'you vs archer, rat') =>
    against(
      { attacks: Object.keys(maneuver), speed: 1 },
      { fight, maneuver, fighter: { rat: { ...IDLE, health: 5 }, archer: { ...IDLE, health: 3, row: 'back' } } },
    );

  test('the back row is out of reach until the front has fallen', () => {
    const battle = lined();
    expect(battle.options()).toEqual(['cut@2', 'shot@1', 'shot@2', 'wild@', 'blast@']);
    expect(battle.play('cut').play('rest').options()).toContain('cut@1');
    expect(battle.screen().cards[1].states).toEqual([]);
  });

  test('a blow at any foe finds the front, and one at all foes finds everyone', () => {
    expect(lined().play('wild').health()).toEqual([20, 3, 4]);
    expect(lined().play('blast').health()).toEqual([20, 2, 4]);
  });

  test('the front is marked at first, and with the back marked a button says that it cannot reach', () => {
    const { cards, choices } = lined().screen();
    expect([cards[1].states, cards[2].target?.picked]).toEqual([['Behind'], true]);
    expect(choices.map(({ unavailable }) => unavailable).filter(Boolean)).toEqual([]);
    const [cut, shot] = lined().screen(['1']).choices;
    expect([cut.unavailable, shot.option, shot.hint]).toEqual([
      'Out of reach',
      'shot@1',
      expect.stringContaining('reach'),
    ]);
  });

  test('a plain attack may have reach', () => {
    const options = (rat: Options) =>
      against(
        { row: 'back' },
        { fight: 'rat vs you, pal', fighter: { pal: IDLE, rat: { damage: 1, ...rat } } },
      ).options();
    expect([options({}), options({ reach: true })]).toEqual([['-attack-rat@2'], ['-attack-rat@1', '-attack-rat@2']]);
  });

  test('in a clash, a foe who cannot reach the attacker only parries', () => {
    const lost = (row: string) =>
      staged({
        fight: 'you, pal vs orc',
        options: { rules: 'gamebook' },
        fighter: { you: { health: 20, skill: 1, luck: 0, row }, pal: {}, orc: { skill: 12 } },
      })
        .play('attack', 1, 1, 6, 6)
        .health()[0];
    expect([lost('front'), lost('back')]).toEqual([18, 20]);
  });

  test("reach on one's own side is a mistake, and a stat may still be called row or reach", () => {
    const mend = { heal: 1, reach: true };
    expect(() => against({ attacks: ['mend'] }, { maneuver: { mend } })).toThrow('always in reach');
    const stat = { row: {}, reach: {}, flees: {} };
    const battle = against({ damage: 'row + reach + flees', row: 1, reach: 2, flees: 3 }, { stat });
    expect(battle.play('attack').health()).toEqual([20, 44]);
  });
});

describe('flees', () => {
  const coward = { health: 8, damage: 1, flees: 'health < 5', drops: '$gold 5' };
  const scaring = (you: Options = {}, more: Partial<Written> = {}) =>
    against(
      { damage: 4, ...you },
      { fight: 'you vs imp', story: { $gold: 0 }, ...more, fighter: { imp: coward, ...more.fighter } },
    );

  test('one who runs is gone with their Health, and drops nothing', () => {
    const battle = scaring().play('attack');
    expect([battle.options(), battle.screen().cards[1].states]).toEqual([['-run'], ['Fleeing']]);
    expect(battle.play('run').outcome()).toMatchObject({ winner: 0, reason: 'left' });
    expect([places(battle), battle.health(), battle.screen().spoils]).toEqual(['in gone', [20, 4], []]);
    expect(battle.summary().at(-1)).toBe('Imp runs away.');
  });

  test('a stun keeps them there', () => {
    const battle = scaring({ inflicts: ['stun'] }).play('attack');
    expect(battle.play('attack').screen().spoils).toEqual(['Gold +5']);
  });

  test('one whom a person plays does not run', () => {
    expect(
      scaring({}, { options: { humans: 2 } })
        .play('attack')
        .options(),
    ).toEqual(['-attack-imp@0']);
    const you = { flees: 'true' };
    expect(scaring(you).options()).toEqual(['-attack-you@1']);
    expect(scaring(you, { options: { auto: ['you'] } }).options()).toEqual(['-run']);
    expect(scaring(you, { options: { humans: 0 } }).options()).toEqual(['-run']);
  });

  test('in a clash they give no answer, and so get their turn', () => {
    const fighter = { you: { skill: 1, luck: 0 }, imp: { skill: 12, flees: 'true' } };
    const battle = staged({ fight: 'you vs imp', options: { rules: 'gamebook' }, fighter });
    expect(battle.play('attack', 1, 1, 6, 6).options()).toEqual(['-run']);
  });

  test('shrewd leaves alone one who is about to run', () => {
    const more = {
      fight: 'you vs imp, rat',
      fighter: { imp: { ...coward, wounds: 4 }, rat: { health: 20, damage: 1 } },
    };
    expect(picks(scaring({ damage: 3 }, more))).toEqual(['-attack-you@2']);
  });

  test('Rules gives the condition, and a mistake in it names the fighter', () => {
    expect(rulesOf(scaring())).toContain('Imp: will run away once Health is below 5.');
    expect(() => scaring({ flees: 'helth < 5' })).toThrow(/^The fighter "you": flees: .*health/s);
  });
});
