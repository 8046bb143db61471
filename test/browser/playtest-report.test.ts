import axe from 'axe-core';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { playtestPage } from '../../src/tools/playtest/telling/report-page';
import { runPage } from '../../src/tools/playtest/telling/run-page';
import { launchChromium } from '../support/browser';
import { HOSTILE, runWith, sprawling, troubled } from '../tools/playtest/made-up-reports';
import { violationsOf } from '../view/axe';

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

const NAME = `${HOSTILE} ${'W'.repeat(60)}`;
const PAGES = {
  report: playtestPage(troubled(NAME), { runs: [runWith(NAME)] }),
  'report with buttons': playtestPage(troubled(NAME), { hasButtons: true }),
  'tall map': playtestPage(sprawling(40)),
  run: runPage(runWith(NAME), NAME),
};

test.each([
  [360, 'dark'],
  [1280, 'light'],
] as const)('at %i px, %s, each page fits, asks for nothing, and passes axe', async (width, colorScheme) => {
  const page = await browser.newPage({ viewport: { width, height: 800 }, colorScheme });
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  for (const [name, markup] of Object.entries(PAGES)) {
    await page.setContent(markup);
    await page.evaluate(() => document.querySelectorAll('details').forEach((each) => (each.open = true)));
    await page.evaluate(axe.source);
    expect(await violationsOf(page, 'html'), name).toEqual([]);
    const overflows = await page.$$eval('html, .scroll, .map', (all) =>
      all.map((each) => each.scrollWidth - each.clientWidth),
    );
    expect(Math.max(...overflows), name).toBe(0);
    expect(await page.locator('.map:visible').count(), name).toBe(name === 'run' ? 0 : 1);
    const spills = await page.$$eval(
      '.place .name',
      (all) => all.filter((each) => (each as SVGTextElement).getBBox().width > 140).length,
    );
    expect(spills, name).toBe(0);
  }
  expect(requests).toEqual([]);
});

test('with no script, a link unfolds its run', async () => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.setContent(PAGES.report);
  expect(await page.locator('.run .alarm').isVisible()).toBe(false);
  await page.getByRole('link', { name: 'Read the run shrewd-bad' }).first().click();
  await page.locator('.run .alarm').waitFor();
});
