import type { Browser, Page } from 'playwright-core';
import { openInBrowser } from '../test/support/browser';

export interface Clicking {
  /** The passage that starts the fight. */
  passage: string;
  /** What to click. When nothing matches, the fight is over. */
  selector: string;
  /** Play stops after this many clicks, or else this many fights. */
  clicks?: number;
  fights?: number;
  slowdown?: number;
  /** Also counts writing what a reload restores, which otherwise waits until the page is idle. */
  withWrite?: boolean;
}

export interface Clicks {
  /** For each click, the milliseconds until the page was updated and laid out. */
  times: number[];
  fights: number;
}

// Given to the browser as text, so that the bundler adds no helpers of its own to it.
const PLAY = `async ({ passage, selector, clicks = Infinity, fights = Infinity, withWrite }) => {
  const times = [];
  let fought = 0;
  for (; fought < fights && times.length < clicks; fought++) {
    SugarCube.Engine.play('Start');
    SugarCube.Engine.play(passage);
    while (times.length < clicks) {
      dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' }));
      await new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve, { timeout: 50 })));
      const targets = document.querySelectorAll(selector);
      if (!targets.length) break;
      const start = performance.now();
      targets[Math.floor(Math.random() * targets.length)].click();
      document.body.offsetHeight;
      if (withWrite) window.dispatchEvent(new Event('pagehide'));
      times.push(performance.now() - start);
    }
  }
  return { times, fights: fought };
}`;

const play = (page: Page, clicking: Clicking): Promise<Clicks> =>
  page.evaluate<Clicks>(`(${PLAY})(${JSON.stringify(clicking)})`);

export async function withStory<T>(browser: Browser, html: string, use: (page: Page) => Promise<T>): Promise<T> {
  const story = await openInBrowser(browser, html, { viewport: { width: 360, height: 640 }, watches: true });
  try {
    const result = await use(story.page);
    if (story.errors.length) throw new Error(story.errors.join('\n'));
    return result;
  } finally {
    await story.close();
  }
}

export async function slowDown(page: Page, rate: number = 4): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
}

/** Clicks at random through fights, a frame apart. */
export function timeClicks(browser: Browser, html: string, clicking: Clicking): Promise<Clicks> {
  return withStory(browser, html, async (page) => {
    await slowDown(page, clicking.slowdown ?? 1);
    return play(page, clicking);
  });
}

type Story = [html: string, clicking: Clicking];

/** Two stories play a fight each in turn, so that a busy spell slows both alike. */
export function timeSideBySide(browser: Browser, first: Story, second: Story, fights: number): Promise<Clicks[]> {
  return withStory(browser, first[0], (firstPage) =>
    withStory(browser, second[0], async (secondPage) => {
      const times: number[][] = [[], []];
      for (let fight = 0; fight < fights; fight++) {
        times[0].push(...(await play(firstPage, { ...first[1], fights: 1 })).times);
        times[1].push(...(await play(secondPage, { ...second[1], fights: 1 })).times);
      }
      return times.map((each) => ({ times: each, fights }));
    }),
  );
}
