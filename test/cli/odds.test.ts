import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, json, PAIR, storyWith } from '../odds/command';
import { buildTwee } from '../support/build-html';
import { haymaker } from '../support/command';
import { folderWith } from '../support/folder';

test('With no flags, the command prints a table for ./story, and no progress bar into a pipe', async () => {
  const { status, stdout, stderr } = await haymaker(['odds', 'you', 'dinah']);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^You against Dinah\n\n +Win +50\.0%.*\n +Lose +50\.0%.*\n +Draw +0\.0%\n +Attacks +21\.4/);
  expect(stdout).toContain('Exact.\nTactics: random for You, random for Dinah.\n');
});

test('--set changes a fighter, and --json gives fractions with no margin', async () => {
  const odds = await json(storyWith(), 'odds You dinah --set Dinah.Health=60');
  expect([odds.win.toFixed(6), odds.turns.toFixed(5), odds.draw, odds.exact]).toEqual([
    '0.251338',
    '25.38172',
    0,
    true,
  ]);
  expect(odds).not.toHaveProperty('margin');
});

test('counter can be set for either fighter', async () => {
  const odds = await json(storyWith(), 'odds you dinah --set dinah.tactics=counter');
  expect([odds.lose.toFixed(6), odds.tactics]).toEqual(['0.695312', ['random', 'counter']]);
});

test('--to-hit and --option give options of the fight', async () => {
  const { stdout } = await call(storyWith(), 'odds you dinah --to-hit literal --option room=1 --option first=you');
  expect(stdout).toContain('Rules: brawl, with first you, to-hit literal and room 1.');
  expect(Number(/Win +([\d.]+)%/.exec(stdout)![1])).toBeGreaterThan(60);
});

test('--fights simulates any rules, is labelled an estimate, and repeats with --seed', async () => {
  const story = storyWith();
  const line = 'odds you dinah dinah --rules stances --fights 50 --seed 7';
  const odds = await json(story, line);
  expect(odds).toMatchObject({ exact: false, fights: 50, margin: expect.any(Number) });
  const { stdout } = await call(story, line);
  expect(stdout).toMatch(
    new RegExp(`Rounds +${odds.turns.toFixed(1)}[^]*An estimate from 50 simulated fights. The 95% margin`),
  );
});

test('It says what it assumed about story variables, which --variable changes', async () => {
  const story = storyWith(
    `<<set $potions to 0>><<maneuver "knife" when "$bag.knife">><<set $bag to {}>>
     <<maneuver "potion" kind "item" heal "2d6" supply "$potions">>
     <<fighter "you" attacks "punch knife potion">><<fighter "dinah">>`,
  );
  const { stdout } = await call(story, 'odds you dinah');
  expect(stdout).toContain('Exact.');
  expect(stdout).toContain('$bag.knife is false throughout, so knife cannot be used.');
  const changed = await json(story, 'odds you dinah --variable bag.knife=TRUE --variable $potions=2');
  expect(changed.reason).toBe('a fighter can heal');
  expect(changed.assumptions).toContain('$bag.knife is true throughout, so knife can be used.');
  expect(changed.assumptions).toContain('$potions is 2 at the start of each fight, as the supply of potion.');
});

test("It points to the passage that stages the fight otherwise, and --passage uses that passage's changes", async () => {
  const story = storyWith(
    PAIR,
    ':: The Pit\n<<fighter "dinah" skill 7>><<fight "you" "dinah" first "dinah" win [[Start]]>>',
  );
  expect((await call(story, 'odds you dinah')).stdout).toContain(
    'has first dinah. To use that, add --passage "The Pit".',
  );
  const typed = await json(story, 'odds you dinah --set dinah.skill=7 --option first=dinah');
  expect((await json(story, 'odds you dinah --passage', 'The Pit')).win).toBe(typed.win);
});

test('A fight that can never end is reported as such', async () => {
  const { status, stdout } = await call(storyWith(), 'odds you dinah --set you.toughness=99 --set dinah.toughness=99');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Draw +100\.0%[^]*This fight can never end/)]);
});

test("A published story's own tactics are used, even under a built-in name", async () => {
  const script = `setup.haymaker.addTactics('brawl', 'shrewd', {
    weigh: (view, options) => options.map((id) => Number(id !== 'punch' && id !== 'kick')) });`;
  const file = join(folderWith(), 'published.html');
  writeFileSync(file, buildTwee(`:: StoryInit\n${PAIR}`, { script }));
  expect((await json(file, 'odds you dinah --set you.tactics=shrewd')).win.toFixed(6)).toBe('0.577769');
});

test("A story's own ruleset is simulated", async () => {
  const script = `setup.haymaker.addRuleset({
    id: 'toss', tags: () => ({}), configure: () => ({}), start: () => ({ turns: 0 }), waitingOn: () => [],
    view: () => ({}), options: () => ['wait'], concede() {}, tally: () => ({}), present() {}, describe() {},
    resolve(config, state, choices, dice) { state.winner = dice.roll(1, 4) > 1 ? 0 : 1; state.turns++; },
    outcome: (config, state) => (state.turns ? { winner: state.winner, reason: 'toss' } : null) });`;
  const odds = await json(storyWith(PAIR, `:: Rules [script]\n${script}`), 'odds you dinah --rules toss');
  expect(odds).toMatchObject({ exact: false, turns: 1, reason: 'these rules have no exact solver' });
  expect(Math.abs(odds.win - 0.75)).toBeLessThan(1.5 * odds.margin);
});
