import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { checked, DUEL, PHONE, pick, story, useWorkshop, weighed } from '../workshop/in-chromium';

const { open } = useWorkshop();

const FAULTY = `${DUEL}\n:: Lost\n[[Nowhere]] /* Mend this. */\n`;

/** The story in the frame has tests of its own. */
const violationsOf = (page: Page) =>
  page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ iframes: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });

const focused = (page: Page) =>
  page.evaluate(() => {
    const element = document.activeElement!;
    return element.getAttribute('aria-label') ?? (element.matches('iframe') ? 'the story' : element.textContent!);
  });

test.each([
  ['a light desktop', {}, ['Mistakes', 'Balance', 'Flavor']],
  [
    'a dark phone',
    { ...PHONE, colorScheme: 'dark' as const },
    ['Write', 'Play', 'Check', 'Balance', 'Flavor', 'Playtest'],
  ],
])('axe finds nothing in any tab or dialog on %s', async (_, options, tabs) => {
  const page = await open(FAULTY, options);
  await weighed(page);
  await page.evaluate(axe.source);
  for (const name of tabs) {
    await page.getByRole('tab', { name: new RegExp(`^${name}\\b`) }).click();
    expect(await violationsOf(page), name).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  }
  for (const name of ['Recipes', 'Take it out', 'Help']) {
    await pick(page, name);
    expect(await violationsOf(page), name).toEqual([]);
    await page.keyboard.press('Escape');
  }
});

test('the keyboard reaches every part, and is trapped in none', async () => {
  const page = await open(FAULTY);
  const stops: string[] = [];
  while (stops.at(-1) !== 'the story' && stops.length < 20) {
    await page.keyboard.press('Tab');
    // Focus takes a moment to reach a frame that has a process of its own.
    await page.waitForFunction(() => document.activeElement !== document.body);
    stops.push(await focused(page));
  }
  expect(stops.join(' | ')).toMatch(
    /^Recipes \| Open \| Playtest \| Take it out \| Help \| The story, in Twee \| Tune you vs dinah \| Mistakes 1 .* line 22 .* Restart \| the story$/,
  );

  await page.getByRole('tab', { name: 'Mistakes' }).press('ArrowRight');
  expect(await page.getByLabel('Number to tune').isVisible()).toBe(true);
  for (const key of ['Home', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await focused(page)).toBe('The story, in Twee');
  expect(await page.textContent('.cm-activeLine')).toContain('[[Nowhere]]');
  await page.keyboard.press('Control+Enter');
  await story(page).getByText('Nowhere').waitFor();

  await page.getByRole('button', { name: 'Recipes' }).press('Enter');
  await page.keyboard.press('Escape');
  expect(await focused(page)).toBe('Recipes');
});

test('on a phone the editor, the story and the findings are tabs', async () => {
  const page = await open(FAULTY, PHONE);
  const visible = () => Promise.all(['.cm-content', '.story-frames', '.problems'].map((part) => page.isVisible(part)));
  expect(await visible()).toEqual([true, false, false]);
  await page.getByRole('tab', { name: 'Play', exact: true }).tap();
  expect(await visible()).toEqual([false, true, false]);
  await story(page).getByText('Go in').tap();
  await story(page).getByText('You have 5 gold').waitFor();
  await page.getByRole('tab', { name: 'Check' }).tap();
  await checked(page);
  expect(await visible()).toEqual([false, false, true]);
  await page.getByRole('button', { name: /line 22/ }).tap();
  expect(await visible()).toEqual([true, false, false]);
});
