import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { inRoot } from '../build/paths';
import { launchChromium } from '../test/support/browser';
import { buildFolder } from '../test/support/build-html';
import { median } from './report';

interface Case {
  name: string;
  /** With none, it is the draft that the workshop opens on. */
  file?(): Promise<{ name: string; text: string }>;
  /** The fight's row in Balance starts with this. */
  fight: string;
  /** The text up to the number that is typed over, which occurs once. */
  before: string;
  /** As it is written, and then each that is typed in its place. */
  values: string[];
  /** In percent, for the careless reader and for the best play. */
  targets: number[];
}

const CASES: Case[] = [
  {
    name: 'The starter draft',
    fight: 'Start',
    before: 'pronouns "it" health ',
    values: ['9', '12', '11', '10'],
    targets: [85, 50],
  },
  {
    name: 'The recipe with a companion',
    file: async () => ({
      name: 'companion.twee',
      // Wren joins in play, which the odds do not see.
      text: readFileSync(inRoot('docs', 'recipes', 'companion.twee'), 'utf8').replace('party "you"', '$& "wren"'),
    }),
    fight: 'Alley',
    before: 'pronouns "he" health ',
    values: ['12', '18', '16', '14'],
    targets: [60, 85],
  },
  {
    name: 'The shipped story',
    file: async () => ({ name: 'index.html', text: await buildFolder(inRoot('story')) }),
    fight: 'The Bailiff',
    before: '"portrait-bailiff" health ',
    values: ['34', '40', '38', '36'],
    targets: [50, 85],
  },
];

const KEY_MS = 90;
const RUNS = 50;
const PATIENCE_MS = 180_000;

/** In ms, from the last key or the press. */
type Times = Record<string, number>;

// Given to the browser as text, so that the bundler adds no helpers of its own to it.
const WATCH = `(fight) => {
  const figure = (place) =>
    [...document.querySelectorAll('tr')].find((row) => row.querySelector('button b')?.textContent === fight)
      ?.querySelectorAll('.figure')[place]?.dataset;
  const isFinal = (place) => figure(place) && !('stale' in figure(place));
  const frame = () => document.querySelector('.story-frames iframe:not([inert])');
  let began, times, oldFrame;
  const signs = {
    first: () => isFinal(0) || figure(0)?.stale === 'estimate',
    careless: () => isFinal(0),
    firstBest: () => isFinal(1) || figure(1)?.stale === 'estimate',
    best: () => isFinal(1),
    shown: () => frame() && frame() !== oldFrame,
    checked: () => /Found/.test(document.querySelector('.verdict').textContent),
    reported: () => document.querySelector('.report'),
    verdict: () => /wins|leaves|cannot/.test(document.querySelector('.tuning')?.textContent),
  };
  const reset = () => ([began, times, oldFrame] = [performance.now(), {}, frame()]);
  const look = () => {
    for (const name in signs) if (!(name in times) && signs[name]()) times[name] = performance.now() - began;
  };
  reset();
  for (const type of ['input', 'submit']) addEventListener(type, reset, true);
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  look();
  window.longest = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration))))
    .observe({ type: 'longtask' });
  window.timesOnce = (names) => names.every((name) => name in times) && times;
}`;

async function timesOnce(page: Page, ...names: string[]): Promise<Times> {
  const found = await page.waitForFunction(`timesOnce(${JSON.stringify(names)})`, null, { polling: 100 });
  return found.jsonValue() as Promise<Times>;
}

async function typeOver(page: Page, before: string, old: string, value: string): Promise<void> {
  await page.getByRole('textbox', { name: 'The story, in Twee' }).focus();
  await page.keyboard.press('Control+f');
  await page.keyboard.insertText(before + old);
  await page.keyboard.press('Shift');
  for (const key of ['Enter', 'Escape', 'ArrowRight']) await page.keyboard.press(key);
  for (let left = old.length; left; left--) await page.keyboard.press('Backspace', { delay: KEY_MS });
  await page.keyboard.type(value, { delay: KEY_MS });
}

function print(label: string, times: number[], target?: number): void {
  const time = median(times);
  const verdict = target ? ` against ${target} ms: ${time <= target ? 'met' : 'MISSED'}` : '';
  const spread = times.length > 1 ? ` (slowest ${Math.max(...times).toFixed(0)})` : '';
  console.log(`  ${label}: ${time.toFixed(0)} ms${spread}${verdict}`);
}

async function openWith(browser: Browser, file: Case['file']): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(pathToFileURL(process.env.WORKSHOP ?? inRoot('dist', 'workshop.html')).href);
  const opened = await file?.();
  if (opened) {
    const picked = { name: opened.name, mimeType: 'text/plain', buffer: Buffer.from(opened.text) };
    await page.setInputFiles('input[type=file]', picked);
    await page.waitForFunction(`document.querySelector('.story-title').textContent !== 'The Sewer'`);
  }
  return page;
}

async function measure(browser: Browser, { name, file, fight, before, values, targets }: Case): Promise<void> {
  console.log(`${name}, in the workshop`);
  const page = await openWith(browser, file);
  await page.getByRole('tab', { name: 'Balance' }).click();
  await page.evaluate(`(${WATCH})(${JSON.stringify(fight)})`);
  await timesOnce(page, 'checked');
  await page.evaluate('longest = 0');

  // The first edit comes while a story's other fights are still being worked out.
  const edits: Times[] = [];
  for (const [place, value] of values.slice(1).entries()) {
    await typeOver(page, before, values[place], value);
    edits.push(await timesOnce(page, 'careless', 'best', 'shown', 'checked'));
  }
  const after = (sign: string): number[] => edits.map((times) => times[sign]);
  print('The last key to the careless figure, as a first estimate', after('first'), 1000);
  print('  and in full', after('careless'));
  print('To the best play, as a first estimate', after('firstBest'));
  print('  and in full', after('best'), 3000);
  print('To the story shown again', after('shown'));
  print('To the list of mistakes', after('checked'));

  const fights = page.getByLabel('Fight', { exact: true }).or(page.locator('select[name=Fight]'));
  if (await fights.count()) {
    const labels = await fights.locator('option').allTextContents();
    await fights.selectOption({ index: labels.findIndex((label) => label.startsWith(`${fight}:`)) });
  }
  for (const [index, reader] of ['careless reader', 'best play'].entries()) {
    await page.locator('select[name=For]').selectOption({ index });
    await page.getByLabel('Wins, in %').fill(String(targets[index]));
    await page.getByRole('button', { name: 'Tune it' }).click();
    const { verdict } = await timesOnce(page, 'verdict');
    print(`Tune, for the ${reader}`, [verdict], 5000);
    console.log(`    ${await page.textContent('.tuning')}`);
    await page.waitForFunction(`/Found/.test(document.querySelector('.verdict').textContent)`);
    await page.locator('tr', { hasText: fight }).locator('.figure:not([data-stale])').nth(1).waitFor();
  }
  const longest = await page.evaluate<number>('longest');
  console.log(`  The editor's longest task: ${longest ? `${longest.toFixed(0)} ms` : 'under 50 ms'}`);
  await page.close();
}

/** From the press to the report, with the workshop's own odds done first. */
async function measurePlaytest(browser: Browser, { name, file }: Case, from: string): Promise<void> {
  const page = await openWith(browser, file);
  await page.waitForFunction(
    `/Found/.test(document.querySelector('.verdict').textContent) && !document.querySelector('[data-stale]')`,
  );
  await page.getByRole('button', { name: 'Playtest' }).click();
  await page.getByLabel('Start from').selectOption(from);
  await page.getByRole('spinbutton', { name: 'Runs' }).fill(String(RUNS));
  await page.evaluate(`(${WATCH})('')`);
  await page.getByRole('button', { name: 'Run it' }).click();
  const { reported } = await timesOnce(page, 'reported');
  const longest = await page.evaluate<number>('longest');
  console.log(`${name}, from ${from}: ${((RUNS * 1000) / reported).toFixed(2)} runs a second of a playtest`);
  console.log(`  The editor's longest task: ${longest ? `${longest.toFixed(0)} ms` : 'under 50 ms'}`);
  await page.close();
}

/** WORKSHOP names another workshop.html to time. */
export async function benchWorkshop(): Promise<void> {
  const browser = await launchChromium();
  try {
    for (const each of CASES) await measure(browser, each);
    await measurePlaytest(browser, CASES[0], 'The beginning');
    await measurePlaytest(browser, CASES[2], 'The Ground Rent');
  } finally {
    await browser.close();
  }
}
