import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium, openInBrowser } from '../support/browser';
import { buildTwee } from '../support/build-html';

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

const HEBREW = {
  language: 'he',
  'fight.you': 'אתה',
  'battle.stat.health': 'חיים',
  'battle.maneuver.strike': 'מכה',
  'battle.summary.hit': '{name}: {amount} נזק אל {target}.',
  'line.battle.opening': 'מולך ?foes. בונוס +3, נזק 2d6+1, חיים 12/30.',
};

const STORY = `:: StoryInit
<<fighter "you" health 40 wounds 20 speed 9 accuracy 200>><<fighter "bob" name "Big Bob" health 90 accuracy 200>>
<<fighter "rat" name "עכבר" health 90>>
:: Start
<<fight "you" vs FOES seed 1>>`;

async function open(foes: string, strings: object, look = 'panel') {
  const twee = STORY.replace('FOES', `${foes} look "${look}"`);
  const html = buildTwee(twee, { script: `setup.haymaker.strings = ${JSON.stringify(strings)};` });
  return openInBrowser(browser, html, { viewport: { width: 1200, height: 800 } });
}

/** The letters of an element's first line as they stand on the screen, from the left. */
const seen = (page: Page, selector: string): Promise<string> =>
  page.$eval(selector, (element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const letters: [number, string][] = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      [...node.textContent!].forEach((letter, at) => {
        const range = new Range();
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        const { x, width } = range.getBoundingClientRect();
        if (width) letters.push([x, letter]);
      });
    }
    return letters
      .sort(([a], [b]) => a - b)
      .map(([, letter]) => letter)
      .join('');
  });

const backwards = (text: string): string => [...text].reverse().join('');

test.each(['panel', 'prose'])('in Hebrew, figures and Latin names read from the left, in the %s look', async (look) => {
  const { page, errors, close } = await open('"bob"', HEBREW, look);
  expect(await seen(page, '.hm-line')).toBe(
    [
      '.12/30 ',
      backwards(', חיים'),
      '2d6+1 ',
      backwards(', נזק'),
      '+3 ',
      backwards('. בונוס'),
      'Big Bob ',
      backwards('מולך'),
    ].join(''),
  );
  const [line, text] = await page.$eval('.hm-line', (element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return [element, range].map((each) => each.getBoundingClientRect().right);
  });
  expect(line - text).toBeLessThan(2);
  expect(errors).toEqual([]);
  await close();
});

test('the reader stands on the right, meters fill from there, and the arrow keys follow the screen', async () => {
  const { page, close } = await open('"3 rat"', HEBREW);
  const xOf = async (selector: string) => (await page.locator(selector).first().boundingBox())!.x;
  expect(await xOf('.hm-piece[data-seat="0"]')).toBeGreaterThan(await xOf('.hm-piece[data-seat="1"]'));
  const [origin, width] = await page.$eval('.hm-bar', (bar) => [
    parseFloat(getComputedStyle(bar, '::after').transformOrigin),
    bar.clientWidth,
  ]);
  expect(origin).toBeCloseTo(width, -0.5);

  const aimed = () => xOf('.hm-card:has(.hm-aim[aria-pressed=true])');
  await page.focus('.haymaker-choices button');
  const before = await aimed();
  await page.keyboard.press('ArrowLeft');
  expect(await aimed()).toBeLessThan(before);
  await close();
});

test('in English, a Hebrew name does not take the figure after it to its other side', async () => {
  const { page, close } = await open('"rat"', { 'line.battle.opening': '?foes: 4.' });
  expect(await seen(page, '.hm-line')).toBe(`${backwards('עכבר')}: 4.`);
  await close();
});
