import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { STOCK_STATUSES } from '../../src/character/character';
import { STOCK_MANEUVERS, STOCK_RULESETS } from '../../src/modules/battle/definitions/stock';
import { healthOf, labels } from '../battles/support';
import { pressOn } from '../macros/support';
import { press } from '../modules/adventure/support';
import { play, type Page } from '../support/story';
import { asMacros } from './as-macros';
import { readPage } from './pages';

const source = (name: string) => readFileSync(inRoot('docs', 'recipes', `${name}.twee`), 'utf8');
const HEAR = `window.heard = []; $(document).on(':fightturn', ({ detail }) => heard.push(...detail.events));`;

/** A recipe as it is written, but with seeded fights. */
const recipe = (name: string) => play(source(name).replace(/<<fight .*(?=>>)/g, '$& seed 1'), { script: HEAR });

const heard = (page: Page, type: string) => [...page.window.heard].filter((event) => event.type === type);
const figures = (page: Page) => page.choices().map((button) => /\d+%/.exec(button.textContent!)?.[0]);

test('the manual prints the built-in rules and the stock as they are', () => {
  expect(readPage('docs/reference/house-rules.md').text).toContain(asMacros('ruleset', STOCK_RULESETS));
  expect(readPage('docs/reference/battles.md').text).toContain(
    `${asMacros('maneuver', STOCK_MANEUVERS)}\n\n${asMacros('status', STOCK_STATUSES)}`,
  );
});

test.each([
  ['battle', '<<fighter "you">><<fighter "foe" health 15>>'],
  ['d20', '<<fighter "you" has "invisible" attacks "attack dodge">><<fighter "foe" health "2d6">>'],
  ['gamebook', '<<fighter "you" luck 8 stamina 20>><<fighter "foe" stamina 5>>'],
])('the printed rules "%s", copied under another name, play the same seeded fight', async (id, fighters) => {
  const printed = new RegExp(`<<ruleset "${id}"[^]*?>>$`, 'm').exec(
    readPage('docs/reference/house-rules.md').blocks.at(-1)!.code,
  )![0];
  const played = async (init: string, rules: string) => {
    const page = await play(
      `:: StoryInit\n${init}${fighters}\n\n:: Start\n<<fight "you" vs "2 foe" rules "${rules}" seed 4>>`,
    );
    page.click('Show the dice');
    page.playToEnd((choices, turn) => turn % choices.length);
    return [page.log(), page.problems()];
  };
  expect(await played(printed.replace(`"${id}"`, '"copy"'), 'copy')).toEqual([(await played('', id))[0], []]);
});

test('a move has three outcomes: 10 or more is clean, 7 to 9 costs, and 6 or less only costs', async () => {
  const page = await play(
    source('three-outcomes')
      .replace('"moves">>', '"moves" seed 1>>')
      .replace('health 10', 'health 900')
      .replace('health 16', 'health 900'),
  );
  const outcomes = new Map<string, string>();
  page.click('Show the dice');
  for (let turn = 0; turn < 30; turn++) {
    const before = healthOf(page);
    page.choose('Hack');
    const roll = Number([...page.log().matchAll(/Roll: .*?= (\d+)/g)].at(-1)![1]);
    const after = healthOf(page);
    const seen = `${after.ghoul < before.ghoul} ${before.you - after.you}`;
    const band = roll >= 10 ? 'high' : roll >= 7 ? 'middle' : 'low';
    expect(outcomes.get(band) ?? seen).toBe(seen);
    outcomes.set(band, seen);
  }
  expect(Object.fromEntries(outcomes)).toEqual({ high: 'true 0', middle: 'true 2', low: 'false 2' });
});

test('a percentile roll is under the skill, and a parry that works takes the whole wound', async () => {
  const page = await recipe('percentile');
  expect(figures(page)).toEqual(['65%', '45%']);
  page.playToEnd();
  const parries = heard(page, 'reworked');
  expect(parries.filter(({ worked }) => worked).length).toBeGreaterThan(0);
  for (const { worked, from, to } of parries) expect(to).toBe(worked ? 0 : from);
});

test('a pool of seven dice has a success 94 times in 100, and pushing spends Edge for four more', async () => {
  const page = await recipe('dice-pool');
  expect(figures(page)).toEqual(['94%', '99%']);
  page.click('Show the dice');
  page.choose('Push');
  expect(page.log()).toMatch(/Successes: 11d6≥5 \[(\d ){10}\d\]/);
  expect(page.text('.haymaker')).toContain('1/2');
});

test('in the duel of wits nobody is struck, on the screen, in the log, in the dice or in the rules', async () => {
  const page = await recipe('wits');
  page.click('Show the dice');
  let seen = '';
  page.playToEnd((choices, turn) => ((seen += page.text()), turn % choices.length));
  page.click('Rules');
  seen += page.text();
  expect(seen).toMatch(/Composure.*doubt/);
  expect(seen.match(/\b(health|damage|hits?|blows?|wounds?|attack)\b/gi)).toBeNull();
});

test.each([
  ['Spare her', 'the marsh stays firm'],
  ['Finish it', 'very wet'],
])('the boss turns at half Health and then begs: %s', async (choice, ending) => {
  const page = await recipe('two-phases');
  page.api.fighter('you', { health: 500, damage: 6 });
  page.click('Go in');
  pressOn(page, () => page.passage === 'The witch turns');
  expect([healthOf(page).witch <= 30, heard(page, 'windup')]).toEqual([true, []]);
  page.click('Face her');
  pressOn(page, () => page.passage === 'The witch begs');
  page.click(choice);
  pressOn(page, () => page.passage === 'Dawn');
  expect(page.text()).toContain(ending);
});

test('a random encounter is the same one after a reload', async () => {
  let page = await play(source('encounters'));
  page.click('Set out');
  const met = healthOf(page);
  for (let reloads = 0; reloads < 3; reloads++) expect(healthOf((page = await page.reload()))).toEqual(met);
});

test('one passage fights any enemy, with nothing left of the last', async () => {
  const page = await recipe('any-enemy');
  page.variables.hp = 400;
  const enemy = (link: string) => {
    page.click(link);
    const { weak, armor } = page.api.fighter('enemy');
    const found = [healthOf(page).enemy, [...weak], armor];
    pressOn(page, () => page.passage === 'Start');
    return found;
  };
  expect(['The slime', 'The golem', 'The slime'].map(enemy)).toEqual([
    [12, ['fire'], 0],
    [25, [], 2],
    [12, ['fire'], 0],
  ]);
  expect(page.variables.gold).toBe(13);
});

test('experience brings a level, more Health, a new move and points', async () => {
  let page = await recipe('levels');
  page.click('Go down');
  expect(labels(page)).toEqual(['Sword']);
  pressOn(page, () => page.passage === 'Start');
  page = await page.reload();
  expect(page.api.member('you')).toMatchObject({ level: 2, maxHealth: 30, points: 2 });
  page.click('Go down');
  expect(labels(page)).toEqual(['Sword', 'Cleave']);
});

test('gear that is bought and worn works in the fight', async () => {
  const page = await recipe('shop');
  for (const name of ['Buy Chain mail', 'Buy War axe', 'Wear Chain mail', 'Wear War axe']) press(page, name);
  page.click('Go hunting');
  expect([labels(page), page.variables.gold]).toEqual([['Punch', 'Chop'], 0]);
  page.playToEnd(() => 'Chop');
  const blows = heard(page, 'blow').filter(({ target, critical }) => !target && !critical);
  expect(Math.max(...blows.map(({ damage }) => damage))).toBeLessThanOrEqual(4);
});

test('a dropped key opens a chest, once', async () => {
  const page = await recipe('loot');
  page.click('Take the marsh road');
  expect(page.text()).toContain('It is locked.');
  for (const link of ['Wade back', 'Take the hill road']) page.click(link);
  pressOn(page, () => page.passage === 'Start');
  const { gold } = page.variables;
  for (const link of ['Take the marsh road', 'Wade back', 'Take the marsh road']) page.click(link);
  expect([page.variables.gold, page.variables.bag.pearl]).toEqual([gold + 30, 1]);
});

test('a companion joins in mid-fight, and is there from the start of the next', async () => {
  const page = await recipe('companion');
  page.click('Take the alley');
  pressOn(page, () => page.passage === 'An arrow');
  page.click("You're buying");
  expect(healthOf(page).thug).toBeLessThan(12);
  pressOn(page, () => page.passage === 'Start');
  page.click('Take the alley');
  expect(Object.keys(healthOf(page))).toEqual(['you', 'wren', 'thug', 'thug-2', 'thug-3']);
});

test("an inventory's potion is counted down, once, and its shield works while it is held", async () => {
  let page = await recipe('simple-inventory');
  page.click('Enter the cave');
  while (!page.choices()[1]) page.choose(0);
  page.choose('Potion');
  page = await page.reload();
  expect([page.variables.bag.data.potion, page.text('.haymaker')]).toEqual([1, expect.stringContaining('Shield')]);
  delete page.variables.bag.data.shield;
  page.click('Show the dice');
  expect(page.text('.haymaker')).not.toContain('Shield');
});

test('a hand-written fight keeps its variables and its arithmetic', async () => {
  const page = await recipe('from-variables');
  page.click('A goblin');
  expect(page.text('.haymaker-choices')).toMatch(/100%.*2–7/);
  pressOn(page, () => page.passage === 'Victory');
  expect(page.text()).toBe(`You have ${page.variables.playerHP} HP left, and the goblin has 0.`);
});
