/** Counts the frames of a showing. */
import type { Page } from 'playwright-core';
import { launchChromium } from '../test/support/browser';
import { buildTwee } from '../test/support/build-html';
import { FOUR_A_SIDE, PARTY } from '../test/view/party';
import { slowDown, withStory } from './clicking';
import { compare, ms, percentile } from './report';

const FRAME_MS = 1000 / 60;
const ROUNDS = 5;

const FIGURES = Object.entries({
  knight: 'knight',
  mira: 'mage',
  aldous: 'knight',
  pip: 'person',
  rat: 'rat',
  hag: 'mage',
})
  .map(([id, figure]) => `<<fighter "${id}" figure "${figure}" health 150>>`)
  .join('');

/** The gaps between the page's animation frames, from the first after a press until `isOver`. */
const gapsUntil = (isOver: string): string => `new Promise((resolve) => {
  document.querySelector('.haymaker-choices button')?.click();
  const times = [];
  const note = (time) => {
    times.push(time);
    if (${isOver}) resolve(times.slice(2).map((each, place) => each - times[place + 1]));
    else requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
})`;

async function gapsIn(page: Page, isOver: string, rounds: number): Promise<number[]> {
  // SugarCube fades a passage in.
  await page.waitForTimeout(1000);
  await slowDown(page);
  const gaps: number[] = [];
  for (let round = 0; round < rounds; round++) gaps.push(...(await page.evaluate<number[]>(gapsUntil(isOver))));
  return gaps;
}

const rateOf = (gaps: number[]): number => (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0);

export async function benchShowing(): Promise<void> {
  const browser = await launchChromium();
  try {
    console.log('The showing of a four against four at a 4x CPU slowdown, at 360 by 640, against an empty page');
    const bare = await withStory(browser, buildTwee(':: Start'), (page) => gapsIn(page, 'times.length > 300', 1));
    const html = buildTwee(
      `:: StoryInit\n${PARTY}${FIGURES}\n\n:: Start\n<<fight ${FOUR_A_SIDE} auto "mira aldous pip">>`,
    );
    const gaps = await withStory(browser, html, (page) =>
      gapsIn(page, "!document.querySelector('[data-showing]')", ROUNDS),
    );
    compare('Frames a second', (rate) => rate.toFixed(1), rateOf(gaps), rateOf(bare));
    compare('The gap between frames, 95th percentile', ms, percentile(gaps, 0.95), FRAME_MS);
    compare('The longest gap', ms, Math.max(...gaps), FRAME_MS);
  } finally {
    await browser.close();
  }
}
