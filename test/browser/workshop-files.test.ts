import { readdirSync, readFileSync } from 'node:fs';
import { parseTwine2HTML } from 'extwee';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { embeddedFormat } from '../../src/cli/story/story-format';
import { findPack } from '../../src/twee/pack-markers';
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

test('a passage and the pack can be copied', async () => {
  const page = await open(DUEL, { permissions: ['clipboard-read', 'clipboard-write'] });
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await select(page, 'You have');
  await pick(page, 'Take it out', /^Copy the passage "Hall"/);
  await expect.poll(copied).toBe('You have $gold gold. [[Ring]]');
  await pick(page, 'Take it out', /^Copy the pack/);
  await expect.poll(copied).toMatch(/^\/\*! Haymaker \d[^]{50000,}end of Haymaker \*\/\n$/);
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
  expect(await page.textContent('.curtain')).toContain('a loop that never ends');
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
