import { readdirSync, readFileSync } from 'node:fs';
import { parseTwine2HTML } from 'extwee';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { embeddedFormat } from '../../src/cli/story/find-format';
import { findPack } from '../../src/twee/pack-markers';
import { contentsOf } from '../cli/building';
import { openInBrowser } from '../support/browser';
import {
  checked,
  drop,
  DUEL,
  keptText,
  pick,
  rewrite,
  select,
  shownText,
  story,
  useWorkshop,
  weighed,
} from '../workshop/in-chromium';

const { open, openTab, browser } = useWorkshop();

async function download(page: Page, entry: RegExp) {
  const [file] = await Promise.all([page.waitForEvent('download'), pick(page, 'Take it out', entry)]);
  return readFileSync(await file.path(), 'utf8');
}

const scriptOf = (html: string) => /id="twine-user-script"[^]*?<\/script>/.exec(html)![0];

test('every recipe is in the menu, and opens with no mistakes', async () => {
  const page = await open();
  const recipes = readdirSync('docs/recipes').filter((file) => file.endsWith('.twee'));
  expect(recipes.length).toBeGreaterThan(5);
  for (const file of recipes) {
    const text = readFileSync(`docs/recipes/${file}`, 'utf8');
    await pick(page, 'Recipes');
    await page
      .locator('dialog')
      .getByText(/:: StoryTitle\n(.*)/.exec(text)![1], { exact: true })
      .click();
    await checked(page);
    expect(await keptText(page)).toBe(text);
    expect(await page.textContent('.verdict'), file).toMatch(/^Found no mistakes/);
  }
}, 360_000);

test('the story that is downloaded plays, and has a map on which no passages overlap', async () => {
  const html = await download(await open(DUEL), /^Download the story/);
  const { passages, IFID } = parseTwine2HTML(html);
  const places = passages.map(({ metadata }) => metadata.position).filter(Boolean);
  expect(new Set(places).size).toBe(5);
  expect(findPack(scriptOf(html))).toBeDefined();
  expect(IFID).toMatch(/^[\dA-F-]{36}$/);
  const played = await openInBrowser(browser(), html);
  await played.page.getByText('Go in', { exact: true }).click();
  await played.page.getByText('Ring', { exact: true }).click();
  await played.page.waitForSelector('.haymaker-choices button');
  expect(played.errors).toEqual([]);
  await played.close();
});

test('a story has one IFID, however often it is downloaded', async () => {
  const page = await open();
  const ifid = async (tab: Page) => parseTwine2HTML(await download(tab, /^Download the story/)).IFID;
  const first = await ifid(page);
  await page.keyboard.press('Control+z');
  expect(await ifid(page)).toBe(first);
  await page.close();
  const next = await openTab(page.context());
  expect(await ifid(next)).toBe(first);
  expect(await download(next, /^Download the Twee/)).toContain(first);
});

test('a download tells of the mistakes, before and after', async () => {
  const page = await open(DUEL.replace('win [[Hall]]', 'win [[Hal]]'));
  await pick(page, 'Take it out');
  expect(await page.textContent('dialog .caution')).toContain('Found 1 mistake');
  await pick(page, 'Show it');
  await page.locator('dialog').waitFor({ state: 'detached' });
  expect(await page.getByRole('tabpanel', { name: 'Mistakes' }).textContent()).toContain('"Hal"');
  await download(page, /^Download the story/);
  expect(await page.textContent('.message')).toContain('Downloaded Duel.html. Found 1 mistake');
});

test('a stylesheet joins the story, and replaces its older copy only when told to', async () => {
  const page = await open(DUEL);
  const colour = () => story(page).evaluate((element) => getComputedStyle(element).color);
  await drop(page, 'look.css', '#passages { color: rgb(1, 2, 3) }');
  await checked(page);
  expect(await keptText(page)).toBe(`${DUEL}\n:: look.css [stylesheet]\n#passages { color: rgb(1, 2, 3) }\n`);
  expect(await colour()).toBe('rgb(1, 2, 3)');

  await drop(page, 'look.css', '#passages { color: rgb(4, 5, 6) }');
  await pick(page, 'Add it to the story This replaces your "look.css".');
  await checked(page);
  expect(await colour()).toBe('rgb(4, 5, 6)');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  expect(await keptText(page)).toBe(DUEL);
});

test('Twee that has no start of its own can join the story', async () => {
  const page = await open(DUEL);
  await drop(page, 'more.twee', 'To do.\n:: Miss [flavor miss]\nAir.');
  await pick(page, /^Add it to the story/);
  expect(await keptText(page)).toBe(
    `${DUEL}\n:: Notes in more.twee [Twine.private]\nTo do.\n\n:: Miss [flavor miss]\nAir.`,
  );
});

test('replaced work is downloaded if the browser has no room for it', async () => {
  const page = await open(DUEL);
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.endsWith('replaced')) throw new DOMException('', 'QuotaExceededError');
      setItem.call(this, key, value);
    };
  });
  const [file] = await Promise.all([page.waitForEvent('download'), pick(page, 'Recipes', /^The Sewer/, 'Replace it')]);
  expect(readFileSync(await file.path(), 'utf8')).toBe(DUEL);
  expect(await page.textContent('dialog')).toContain('Duel.twee');
});

test('the work that version 0.1.0 kept in the browser opens whole', async () => {
  const kept: Record<string, { text: string }> = JSON.parse(readFileSync('test/fixtures/workshop-0.1.0.json', 'utf8'));
  const { file, version, source } = embeddedFormat();
  // That version kept a published page with its title filled in. The page is too large for the fixture.
  const format = { file, version, source: source.replaceAll('{{STORY_NAME}}', 'The Mill') };
  const before = await open(DUEL);
  await before.goto(new URL('blank.html', before.url()).href);
  await before.evaluate(
    (all) => Object.entries(all).forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
    { ...kept, 'haymaker-workshop.current-format': format },
  );
  const page = await openTab(before.context());
  await checked(page);
  expect([await page.textContent('.verdict'), await shownText(page)]).toEqual(['Found no mistakes.', ':: Flour. Go']);
  expect(await download(page, /^Download the Twee/)).toBe(kept['haymaker-workshop.current'].text);
  expect(contentsOf(await download(page, /^Download the story/))).toMatchObject({
    title: 'The Mill',
    ifid: '8F2A6C1E-3B7D-4E59-9A40-C5D1E7F30B26',
    style: '::selection { color: red }',
    script: expect.stringMatching(/end of Haymaker \*\/\nsetup\.mill = 1;$/),
    passages: [{ name: 'Start' }, { name: 'Loft [top]', text: 'Dust.' }, { name: 'Notes', tags: 'Twine.private' }],
  });
  await pick(page, 'Recipes', /^Bring back/, /^Replace it/);
  expect(await keptText(page)).toBe(kept['haymaker-workshop.replaced'].text);
});

test('a passage and the pack can be copied', async () => {
  const page = await open(DUEL, { permissions: ['clipboard-read', 'clipboard-write'] });
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await select(page, 'You have');
  await pick(page, 'Take it out', /^Copy the passage "Hall"/);
  await expect.poll(copied).toBe('You have $gold gold. [[Ring]]');
  await pick(page, 'Take it out', /^Copy the pack/);
  await expect.poll(copied).toMatch(/^\/\*! Haymaker \d[^]{50000,}end of Haymaker \*\/\n$/);
});

test('the strings can be copied, and a file of them is checked', async () => {
  const page = await open(DUEL, { permissions: ['clipboard-read', 'clipboard-write'] });
  await drop(page, 'pl.strings.json', '{ "language": "pl", "brawl.kick": "Kop", "fight.pass": "{imie}" }');
  await expect.poll(() => page.textContent('.problems'), { timeout: 60_000 }).toContain('"pl" lacks');
  expect(await page.textContent('.problems')).toContain('has no value {imie}');
  await pick(page, 'Take it out', /^Copy the strings/);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toMatch(/^setup\.haymaker\.strings = \{[^]*"brawl\.kick": "Kop"[^]*"brawl\.step\.few"/);
  expect(await copied()).not.toContain('closed-fists.');
});

test('a published story is checked in its own SugarCube, also on the next visit, and goes out as it came', async () => {
  const page = await open(DUEL.replace('[[Go in', 'Made with <<= version.title>>. [[Go in'));
  const published = (await download(page, /^Download the story/)).replace('title:"SugarCube"', 'title:"OwnCube"');
  await drop(page, 'Duel.html', published.replace('[[Ring]]', '[[Rign]]'));
  await pick(page, 'Replace it');
  expect(await weighed(page)).toHaveLength(2);
  expect(await page.textContent('.problems')).toContain('Rign');
  expect((await keptText(page)).length).toBeLessThan(2000);
  await rewrite(page, 'Rign', 'Ring');
  await page.close();

  const next = await openTab(page.context());
  await checked(next);
  expect(await shownText(next)).toContain('Made with OwnCube');
  const again = await download(next, /^Download the story/);
  const [before, after] = [published, again].map(parseTwine2HTML);
  expect([after.IFID, after.passages]).toEqual([before.IFID, before.passages]);
  expect(scriptOf(again).match(/\/\*! Haymaker \d/g)).toHaveLength(1);
});

test('work that was set aside is not lost unasked to a recipe that was only tried out', async () => {
  const page = await open(DUEL);
  await pick(page, 'Recipes', /^The Sewer/, 'Replace it');
  await rewrite(page, 'Change anything', 'Change nothing');
  await pick(page, 'Recipes', /^The Sewer/);
  expect(await page.textContent('dialog')).toMatch(/your earlier ".+", which is then lost/);
  await pick(page, /^Drop my changes/, 'Recipes', /^Bring back/);
  expect(await keptText(page)).toBe(DUEL);
});

test('a file that is no SugarCube story is refused, and the work stays', async () => {
  const page = await open(DUEL);
  const files = [
    ['notes.txt', 'Buy milk.', 'notes.txt has no passage'],
    ['other.html', '<tw-storydata name="A" format="Harlowe" format-version="3.3.0">', 'this is Harlowe 3.3.0'],
  ];
  for (const [name, text, cause] of files) {
    await drop(page, name, text);
    expect(await page.textContent('dialog')).toContain(cause);
    await pick(page, 'Close');
  }
  expect(await keptText(page)).toBe(DUEL);
});

test("a story has storage of its own, and none of the workshop's", async () => {
  const page = await open(DUEL);
  const script = `setup.seen = localStorage.getItem('haymaker-workshop.current');
localStorage.clear();
try { setup.outer = parent.localStorage.length; } catch (error) { setup.outer = error.name; }`;
  await drop(page, 'own.twee', `:: Code [script]\n${script}\n:: Start\n<<= String(setup.seen)>> <<= setup.outer>>`);
  await pick(page, 'Replace it');
  await checked(page);
  expect(await shownText(page)).toBe('null SecurityError');
  expect(await keptText(page)).toContain(script);
});

test('a script that never ends is stopped, and the story runs again once it is mended', async () => {
  const page = await open(`${DUEL}\n:: Code [script]\nvar n = 0;\n`);
  await rewrite(page, 'var n = 0;', 'while (true) {}');
  expect(await page.textContent('.story-notice')).toContain('a loop that never ends');
  await rewrite(page, 'while (true) {}', 'var n = 1;');
  expect(await page.textContent('.verdict')).toBe('Found no mistakes.');
  await story(page).getByText('Go in').waitFor();
});

test('a story that froze the page is not run again unasked', async () => {
  const page = await open(DUEL);
  await weighed(page);
  await page.evaluate(() => localStorage.setItem('haymaker-workshop.starting', 'true'));
  // The mark stands for another tab's story, so this tab must not clear it as it leaves.
  await page.goto('about:blank');
  const next = await openTab(page.context());
  await checked(next);
  expect(await next.locator('iframe').count()).toBe(0);
  await next.reload();
  await checked(next);
  expect(await next.locator('iframe').count()).toBe(0);
  await pick(next, /^Run it again/);
  await checked(next);
  await next.reload();
  await story(next).getByText('Go in').waitFor();
});

test('the licences of SugarCube and CodeMirror are in the page', async () => {
  const page = await open(DUEL);
  await pick(page, 'Help');
  const notices = await page.textContent('dialog pre');
  for (const file of ['node_modules/@codemirror/view/LICENSE', embeddedFormat().file.replace('format.js', 'LICENSE')]) {
    expect(notices).toContain(readFileSync(file, 'utf8').trim());
  }
});
