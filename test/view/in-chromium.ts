import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium, openInBrowser, type OpenOptions } from '../support/browser';
import { buildTwee } from '../support/build-html';
import { FOUR_A_SIDE, PARTY } from './party';

export const PHONE = { width: 360, height: 640 };
export const LIGHT = ':: Light [stylesheet]\nbody { color: #222; background: #faf6ee } a, a:hover { color: #14c }';
export const CHOICES = '.haymaker-choices button:not([aria-disabled], [hidden])';
/** The choices, or else the main button that stands in their place. */
export const NEXT = `${CHOICES}, .hm-controls .haymaker-primary`;

const OTHERS = ['ash', 'kestrel', 'vex', 'mo', 'ogre', 'zed'];

export const FIGHTS = {
  brawl: '"you" "dinah"',
  'stance duel': '"you" "dinah" rules "stances"',
  'free-for-all': `"you" "dinah" "${OTHERS.join('" "')}" rules "stances"`,
  battle: FOUR_A_SIDE,
  'Closed Fists': '"you" "dinah" rules "closed-fists"',
};

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** Opens a story on a phone. The test fails if the page logs an error. A concurrent test passes its own `atEnd`. */
export async function openStory(twee: string, options: OpenOptions = {}, atEnd = onTestFinished) {
  const html = buildTwee(twee);
  const { page, errors, close } = await openInBrowser(browser, html, {
    viewport: PHONE,
    reducedMotion: 'reduce',
    ...options,
  });
  atEnd(async () => {
    await close();
    expect(errors).toEqual([]);
  });
  // SugarCube fades the passage in, and slides it aside as the sidebar is stowed.
  await page.waitForFunction(() => document.querySelector('.passage:not(.passage-in)') && !document.getAnimations()[0]);
  return page;
}

export function openFight(fight: string, twee = '', options: OpenOptions = {}): Promise<Page> {
  const story = `:: StoryInit
${['you', 'dinah', ...OTHERS].map((id) => `<<fighter "${id}">>`).join('')}
<<fighter "long" name "${'Wolfeschlegel'.repeat(7)}">><<fighter "frail" health 1>>
${PARTY}

:: Start
<<fight ${fight} seed 3>>

:: After
It is over.

${twee}`;
  return openStory(story, options);
}

export const isOver = async (page: Page) => (await page.locator('.haymaker[data-result]').count()) > 0;

/** Takes a different choice each time, calling `look` at every screen from the first to the ending. */
export async function playThrough(page: Page, look: (step: number) => Promise<unknown> = async () => {}) {
  for (let step = 0; step < 1000; step++) {
    await look(step);
    if (await isOver(page)) return;
    await page.$$eval(NEXT, (all: HTMLElement[], place) => all[place % all.length].click(), step * 2 + 2);
  }
  throw new Error('The fight does not end.');
}

export const boxesOf = (page: Page, selector: string): Promise<DOMRect[]> =>
  page.$$eval(selector, (all) => all.map((element) => element.getBoundingClientRect().toJSON()));
