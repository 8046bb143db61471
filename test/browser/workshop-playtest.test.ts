import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { haymaker } from '../support/command';
import { folderWith } from '../support/folder';
import { checked, PHONE, pick, rewrite, shownText, story, useWorkshop, weighed } from '../workshop/in-chromium';

const { open } = useWorkshop();

const CELLAR = `:: StoryTitle
Cellar

:: StoryInit
<<set $gold to 0>>
<<fighter "you" health 12 damage "1d6">>
<<fighter "rat" health 9 damage "1d6" drops "$gold 1d6">>

:: Start
You roll <<= random(1, 1000000)>>. <<textbox "$name" "">>
[[Down|Stairs]] [[Left|Pantry]]

:: Pantry
<<set $gold += random(1, 9)>><<link "Knock">><<run setup.knock()>><</link>>
<<timed 2s>>[[Stairs]]<</timed>>

:: Stairs
<<fight "you" vs "rat" win [[<img src=x onerror=alert(1)>]] lose [[Dark]]>>

:: <img src=x onerror=alert(1)> [ending]
You have $gold gold. <<= either('&lt;b&gt;Rich&lt;/b&gt;', 'Poor')>>

:: Dark [ending]
It is dark.

:: Attic
Nobody comes here.
`;

const stateOf = (page: Page) => page.locator('.playtest-bar .state');

/** A busy machine must not make a run count as frozen, so the time limit is long unless a test gives one. */
async function start(page: Page, settings: Record<string, string>) {
  await page.locator('[aria-controls=playtest-panel]:visible').click();
  await page.getByText('More settings').click();
  for (const [label, value] of Object.entries({ 'Time limit': '60', ...settings }))
    await page.locator('.playtest-settings').getByLabel(label).fill(value);
  await pick(page, 'Run it');
}

const ended = (page: Page) =>
  stateOf(page)
    .getByText(/^(Done|Stopped|It cannot)/)
    .textContent({ timeout: 180_000 });

const cursorLine = (page: Page) => page.textContent('.cm-activeLine');

test('a seed gives the page that the command writes, runs and all', async () => {
  const folder = folderWith({ 'story.twee': CELLAR });
  const flags = ['--runs', '6', '--seed', 'plum', '--time-limit', '60', '--report', 'report.html'];
  const [page] = await Promise.all([open(CELLAR), haymaker(['playtest', 'story.twee', ...flags], { cwd: folder })]);
  await start(page, { Runs: '6', Seed: 'plum' });
  expect(await ended(page)).toMatch(/^Done: 6 runs/);
  const [download] = await Promise.all([page.waitForEvent('download'), pick(page, 'Download')]);
  const written = readFileSync(join(folder, 'report.html'), 'utf8');
  expect(written).toContain('setup.knock is not a function');
  expect(download.suggestedFilename()).toBe('Cellar.playtest.html');
  // The command's markup is indented as its source is, which a bundler may change.
  const words = (html: string) => html.replace(/\s+/g, ' ').split(/(?=<)/);
  expect(words(readFileSync(await download.path(), 'utf8'))).toEqual(words(written));
}, 300_000);

test.each([
  ['a light desktop', {}],
  ['a dark phone', { ...PHONE, colorScheme: 'dark' as const }],
])(
  'on %s, the report opens a passage and a run, and an edit dates it',
  async (_, options) => {
    const page = await open(CELLAR, options);
    await page.evaluate(axe.source);
    async function expectAccessible() {
      const found = await page.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run({ iframes: false }));
      expect(found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      expect(await page.$eval('.playtest-scroller', (box) => box.scrollWidth - box.clientWidth)).toBe(0);
    }
    const backToPlaytest = () => page.locator('[aria-controls=playtest-panel]:visible').click();
    await start(page, { Runs: '4' });
    await ended(page);
    await expectAccessible();
    const report = page.locator('.report').first();
    expect(await report.locator('.page').textContent()).toContain('<img src=x onerror=alert(1)>');
    expect(await report.locator('img').count()).toBe(0);

    await report.locator('button[data-passage=Attic]').first().press('Enter');
    expect(await cursorLine(page)).toBe(':: Attic');
    await backToPlaytest();
    await report.locator('svg:visible [data-passage=Pantry]').first().click();
    expect(await cursorLine(page)).toBe(':: Pantry');

    await backToPlaytest();
    await report.locator('.fixes button[data-run]').first().click();
    const rolled = await page.locator('.run').getByText('You roll').textContent();
    expect(await page.locator('.run .press').allTextContents()).toContainEqual(expect.stringContaining('Knock'));
    await expectAccessible();
    await page.locator('.run button[data-passage=Start]').click();
    expect(await cursorLine(page)).toBe(':: Start');
    if ('isMobile' in options) await backToPlaytest();
    await pick(page, 'Play with its luck');
    await story(page).getByText(/\d+/.exec(rolled!)![0]).waitFor();

    await backToPlaytest();
    await pick(page, 'Back to the report');
    expect(await page.locator('.fixes button[data-run]:focus').count()).toBe(1);
    expect(await page.textContent('.out-of-date')).toBe('');
    await report.locator('button[data-passage=Attic]').first().click();
    await rewrite(page, 'Nobody', 'No one');
    expect(await page.textContent('.out-of-date')).toMatch(/^Out of date/);
  },
  300_000,
);

test('Playtest in the header leads from a run back to the report and its settings', async () => {
  const page = await open(CELLAR);
  await start(page, { Runs: '4' });
  await ended(page);
  for (const before of [[], ['Back to the story'], ['Play with its luck', 'Playtest']]) {
    await page.locator('.fixes button[data-run]').first().click();
    await page.locator('.run').waitFor();
    await pick(page, ...before);
    expect(await page.locator('.run').count()).toBe(1);
    await pick(page, 'Playtest');
    expect(await page.locator('.run').count()).toBe(0);
    expect(await page.textContent(':focus')).toBe('Run it');
  }
}, 300_000);

test('it starts where it is told, lets the author write meanwhile, and when stopped reports on the runs so far', async () => {
  const page = await open(CELLAR);
  await pick(page, 'Playtest');
  await page.getByLabel('Start from').selectOption('Stairs');
  await start(page, { Runs: '5000' });
  await rewrite(page, 'It is dark', 'It is black');
  expect(await shownText(page)).toContain('It is black');
  await stateOf(page).getByText('of 5,000 runs').waitFor();
  await pick(page, 'Stop');
  const [, runs] = /^Stopped after (\d+ runs?)/.exec((await ended(page))!)!;
  expect(await page.textContent('.report header p')).toMatch(new RegExp(`: ${runs} .*Stairs`));
  expect(await page.textContent('.out-of-date')).toMatch(/^Out of date/);
  expect(await page.locator('.lane').count()).toBe(0);
}, 300_000);

test('a story that freezes, leaves, restarts or asks for the network costs a run each, and nothing gets out', async () => {
  const asked: unknown[] = [];
  const server = createServer(({ url }, response) => (asked.push(url), response.end()));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const page = await open(
    `:: Start
Safe here.

:: Loop
[[On|Pit]]

:: Pit
<<run for (;;);>>

:: Away
<<link "Go">><<run location.href = "${site}/away">><</link>>

:: Again
<<run Engine.restart()>>

:: Ask
<img src="${site}/picture"><<run fetch("${site}/data"); importScripts("${site}/script.js")>>

:: Forge
<<run parent.postMessage('hello', '*'); top.postMessage({ run: '{}' }, '*')>><a href="#">Stay</a> [[Start]]
`,
    { offline: false },
    { mayAsk: true },
  );
  await start(page, { Runs: '1' });
  await ended(page);
  for (const [from, named] of Object.entries({
    Loop: /froze, at Pit/,
    Away: /left its page/,
    Again: /restarted itself/,
    Ask: /waited for the network/,
    Forge: /Nothing to fix/,
  })) {
    await page.getByLabel('Start from').selectOption(from);
    await page.getByLabel('Time limit').fill(from === 'Loop' ? '8' : '60');
    await pick(page, 'Run it');
    if (from === 'Loop') await rewrite(page, 'Safe here', 'Still safe');
    expect(await ended(page)).toMatch(/^Done: 1 run/);
    expect(await page.locator('.report section').first().textContent(), from).toMatch(named);
  }
  await checked(page);
  expect(await shownText(page)).toContain('Still safe');
  expect(asked).toEqual([]);
}, 400_000);

const GYM = `:: StoryInit
<<set $might to 1>>
<<fighter "you" health 6 damage "$might">>
<<fighter "ogre" health 12 damage "1d4">>

:: Start
[[Gym]]

:: Gym
<<set $might to either(3, 4)>>[[Cave]]

:: Cave
<<fight "you" vs "ogre" win [[End]] lose [[End]]>>

:: End
It is over.
`;

test('after a playtest, the odds and Tune take how readers arrive, as the command does', async () => {
  const cwd = folderWith({ 'story/story.twee': GYM });
  const [page, { stdout }] = await Promise.all([open(GYM), haymaker(['odds', '--all', '--json'], { cwd })]);
  const [asStarted] = await weighed(page);
  await page.getByRole('tab', { name: 'Balance' }).click();
  const whileFinding = page.locator('#balance-panel', { hasText: 'Finding how' }).textContent({ timeout: 180_000 });
  await start(page, { Runs: '1' });
  expect(await whileFinding).toMatch(/^\s*Finding how readers arrive(?!.*up to date)/s);
  await page.getByText('Wins, as readers arrive').waitFor({ timeout: 120_000 });
  const [asArrived] = await weighed(page);
  const [{ careless, caveats }] = JSON.parse(stdout).fights;
  expect(asArrived).toBe(Math.round(careless.win * 100));
  expect(asArrived).toBeGreaterThan(asStarted + 10);
  expect(await page.textContent('.notes')).toContain(caveats[0]);

  await page.getByLabel('Wins, in %').fill('90');
  await pick(page, 'Tune it');
  const verdict = await page
    .locator('.tuning')
    .getByText(/^Changed/)
    .textContent();
  const [tuned] = await weighed(page);
  expect(Math.abs(tuned - Number(/about (\d+)/.exec(verdict!)![1]))).toBeLessThan(4);
  expect(await page.textContent('.arrivals')).toContain('before your edits');
  await pick(page, 'Use StoryInit’s values');
  expect((await weighed(page))[0]).toBeLessThan(tuned - 10);
  expect(await page.getByText('as readers arrive').count()).toBe(0);
}, 400_000);
