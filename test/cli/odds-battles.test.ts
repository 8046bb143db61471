import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { call, json, storyWith } from '../odds/command';

const INIT = `
<<set $player to { hp: 14, maxHp: 14 }, $potions to 1, $level to 0, $gold to 0, $hasKey to false>>
<<status "poison" damage 2 turns 3>>
<<maneuver "slash" damage "1d8 + $level">>
<<maneuver "poke" damage 1>>
<<maneuver "potion" heal 6 supply "$potions">>
<<maneuver "bite" damage "1d4" inflicts "poison" chance 50>>
<<fighter "you" health "$player.hp" max-health "$player.maxHp" attacks "slash">>
<<fighter "hero" health "$player.hp" max-health "$player.maxHp" attacks "slash poke potion">>
<<fighter "plain" health 20 damage "1d6">>
<<fighter "wolf" health 18 damage "1d6" drops "$gold 1d6">>
<<fighter "adder" health 6 speed 5 damage "1d4" accuracy 100>>
<<fighter "spider" health 16 speed 1 armor 1 attacks "bite">>
<<fighter "knight" health 12 ac 16 initiative 1 bonus 5 damage "1d8+3">>
<<fighter "goblin" health 7 ac 15 initiative 2 bonus 4 damage "1d6+2">>
<<fighter "wall" health 5 armor 50 damage "1d4">>
<<fighter "gnat" health 1 damage 0>>
<<interrupt "plea" when "wolf.health <= 4" show [[Start]]>>`;

const PASSAGES = `:: Den
<<fight "you" vs "wolf" flee [[Start]] interrupts "plea">>

:: Lair
<<fight "you" vs "wolf" assume "$level to 2">>

:: Nest
<<fight "you" vs "adder">>

:: Pit
<<fight "hero" vs "adder">>

:: Wall
<<fight "you" vs "wall">>

:: Gnat
<<fight "you" vs "gnat">>
`;
const story = () => storyWith(INIT, PASSAGES);
const lines = ({ assumptions }) => assumptions.join('\n');

test('Sides are typed with vs, and a number of foes needs no quotes', async () => {
  const listed = await json(story(), 'odds knight vs goblin goblin --rules d20');
  expect(listed).toMatchObject({ exact: true, win: expect.closeTo(0.393245, 6) });
  const { stdout } = await call(story(), 'odds knight vs 2 goblin --rules d20 --best');
  expect(stdout).toMatch(/^Knight against Goblin ×2\n[^]*Clicks[^]*knight\.health +\d\.\d +of 12[^]*Exact\./);
  expect(stdout).toContain('the best play for Knight');
});

test('A passage needs no ids, and all that could not be seen is named', async () => {
  const den = await json(story(), 'odds --runs 0 --passage Den');
  expect(den.win).toBeCloseTo(0.596209, 6);
  expect(lines(den)).toContain('Not seen: the interrupt "plea"');
  expect(lines(den)).toMatch(/StoryInit.*as the fight has no "assume" option: .*\$player\.hp is 14/);
  expect(lines(den)).toContain('Nobody flees.');
  expect(lines(den)).not.toContain('$gold');
});

test('Handlers, conditions and changes elsewhere in the story are named', async () => {
  const busy = storyWith(
    `${INIT}<<maneuver "slash" when "visited('Start') gt 0">>`,
    `${PASSAGES}\n:: Code [script]\n$(document).on(':fightturn', () => {});\n\n:: Gym\n<<fighter "you" armor 2>>`,
  );
  const said = lines(await json(busy, 'odds you vs wolf'));
  expect(said).toContain('handlers of :fightturn');
  expect(said).toMatch(/Held fixed for the whole fight: visited\('Start'\)/);
  expect(said).toContain('what "Gym" may do to "you"');
  expect(said).toContain('In the passage "Den" this fight has interrupts plea');
});

test("A fight's assume is used, and a flag overrules it", async () => {
  const lair = await json(story(), 'odds --passage Lair');
  expect(lair.win).toBeGreaterThan(0.8);
  expect(lines(lair)).toContain("By the fight's assume, $level is 2.");
  expect((await json(story(), 'odds --passage Lair --set $level=0')).win).toBeCloseTo(0.596209, 6);
});

test('A blow struck as the passage opens is not counted twice', async () => {
  const { costs } = await json(story(), 'odds --runs 0 --passage Nest');
  expect(costs[0]).toMatchObject({ name: 'you.health', start: expect.closeTo(14, 9) });
});

test('--set reaches maneuvers, statuses and the number of foes', async () => {
  expect((await json(story(), 'odds plain vs spider')).win).toBeCloseTo(0.204973, 6);
  const harmless = await json(story(), 'odds plain vs spider --set poison.damage=0');
  expect(harmless.win).toBeCloseTo((await json(story(), 'odds plain vs spider --set bite.chance=0')).win, 9);
  expect((await json(story(), 'odds knight vs goblin --rules d20 --set goblin.count=2')).win).toBeCloseTo(0.393245, 6);
});

test('tune turns the number that a formula adds, and a story variable, alike', async () => {
  const variable = await json(story(), 'tune --runs 0 --passage Den --vary level --target 0.85');
  const formula = await json(story(), 'tune --runs 0 --passage Den --vary slash.damage --target 0.85');
  expect(variable).toMatchObject({ vary: '$level', value: 2 });
  expect(formula).toMatchObject({ written: '1d8 + $level + 2', win: expect.closeTo(variable.win, 9) });
});

test('Fights in a row carry Health and potions over', async () => {
  const row = await json(story(), 'odds --runs 0 --passage Pit --passage Pit --passage Pit --best');
  expect(row.exact).toBe(true);
  expect(row.through[2]).toBe(row.win);
  expect(row.win).toBeLessThan(row.through[0] ** 3 - 0.1);
  expect(row.costs.find(({ name }) => name === '$potions').spent).toBeGreaterThan(0.5);
  expect(lines(row)).toContain('whatever the story does between the fights');
});

test('--all lists every fight, flags the unbalanced, fails a bound, and draws it', async () => {
  const report = join(dirname(story()), 'all.html');
  const { stdout, stderr, status } = await call(story(), 'odds --all --min 0.5 --report', report);
  expect(stdout).toMatch(/Den: you vs wolf +59\.6% +59\.6% +4 +\d+ of 14/);
  expect(stdout).toContain('None of 4 runs of a playtest reached this fight');
  expect(stdout).toContain('! Wall: you vs wall cannot be won');
  expect(stdout).toContain('! Gnat: you vs gnat cannot be lost');
  expect(stdout).toMatch(/^Den: .*Not seen: the interrupt "plea"/m);
  expect(stderr).toBe('"Wall" (you vs wall) is won 0.0% of the time, which is under --min 50.0%.');
  expect(status).toBe(1);
  expect(readFileSync(report, 'utf8')).toMatch(/<h3>Den: you vs wolf<\/h3>[^]*59\.6%/);
});

test('--all flags a fight that drags and a maneuver that is never worth picking, and covers brawls', async () => {
  const small = storyWith(
    `<<maneuver "hack" damage 2>><<maneuver "tap" damage 1 bonus -20>><<fighter "ox" health 90 damage 1 accuracy 30>>
    <<fighter "hero" health 20 attacks "hack tap">><<fighter "you" health 8>><<fighter "dinah" health 8>>`,
    ':: Field\n<<fight "hero" vs "ox">>\n\n:: Ring\n<<fight "you" "dinah">>',
  );
  const { fights, neverPicked } = await json(small, 'odds --all');
  expect(fights[0].flags).toEqual(['drags']);
  expect(neverPicked).toEqual([{ maneuver: 'tap', certain: true }]);
  const counter = await json(small, 'odds you dinah --set you.tactics=counter');
  expect(fights[1].best.win).toBeCloseTo(counter.win, 9);
  expect((await json(small, 'odds you dinah --best')).win).toBeCloseTo(counter.win, 9);
  expect(fights[1].careless.clicks).toBeGreaterThan(1);
});

test.each([
  ['odds', 'Say which fight'],
  ['odds --all --best', '--all gives every fight'],
  ['odds --passage Start', '"Start" holds no <<fight>>'],
  ['odds --runs 0 --passage Den --set wolff.health=3', 'wolf'],
  ['odds --runs 0 --passage Den --set slash.damage=1d', 'slash'],
  ['tune --runs 0 --passage Den --vary hasKey --target 0.5', 'does not read $hasKey'],
  ['tune --runs 0 --passage Den --vary you.health --target 0.5', '--vary player.hp'],
])('"%s" is refused with the reason', async (line, reason) => {
  expect(await call(story(), line)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});

test('Fighters in a passage that StoryInit includes are seen', async () => {
  const cast = ':: Cast\n<<include "Foes">>\n\n:: Foes\n<<fighter "wolf" health 1>>';
  const figures = await json(storyWith(`${INIT}<<include "Cast">>`, `${PASSAGES}\n${cast}`), 'odds you vs wolf');
  expect(figures.win).toBeGreaterThan(0.99);
  expect(lines(figures)).not.toContain('Not seen');
});

describe('sides that come from a variable', () => {
  const crewed = (assume: string) =>
    storyWith(
      `<<set $crew to ["you"]>><<fighter "you" health 6 damage 2>><<fighter "kit" health 9 damage 2>><<fighter "sofa" health 9 damage 2>>`,
      `:: Lounge\n<<fight $crew vs "sofa" win $unset ${assume}>>\n\n:: Attic\n<<fight "you" vs $foe>>`,
    );

  test('are those that the fight assumes, in every command, and --variable overrules them', async () => {
    const path = crewed(`assume "$crew to ['you', 'kit']"`);
    const [both, alone] = [await json(path, 'odds you kit vs sofa'), await json(path, 'odds you vs sofa')];
    const one = await json(path, 'odds --passage Lounge');
    expect([one.win, both.win > alone.win]).toEqual([both.win, true]);
    expect(lines(one)).toContain("Read by the fight's assume: $crew.");
    expect((await json(path, 'odds --all')).fights[0].careless.win).toBeCloseTo(both.win, 9);
    expect((await json(path, 'odds --passage Lounge --variable crew=["you"]')).win).toBe(alone.win);
  });

  test('get no figure while nobody can tell who they are', async () => {
    const { stdout, status } = await call(crewed(''), 'odds --all');
    expect(stdout).toMatch(/Attic: you vs \$foe +- +-[^]*depends on \$foe[^]*Lounge: Read as the story starts: \$crew/);
    expect(status).toBe(1);
    expect((await call(crewed(''), 'odds --passage Lounge --passage Attic')).stderr).toContain('depends on $foe');
  });
});
