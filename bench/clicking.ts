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
}

export interface Clicks {
  /** For each click, the milliseconds until the page was updated and laid out. */
  times: number[];
  fights: number;
}

// Given to the browser as text, so that the bundler adds no helpers of its own to it.
const PLAY = `async ({ passage, selector, clicks = Infinity, fights = Infinity }) => {
  const times = [];
  let fought = 0;
  for (; fought < fights && times.length < clicks; fought++) {
    SugarCube.Engine.play('Start');
    SugarCube.Engine.play(passage);
    while (times.length < clicks) {
      await new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve, { timeout: 50 })));
      const targets = document.querySelectorAll(selector);
      if (!targets.length) break;
      const start = performance.now();
      targets[Math.floor(Math.random() * targets.length)].click();
      document.body.offsetHeight;
      times.push(performance.now() - start);
    }
  }
  return { times, fights: fought };
}`;

export async function withStory<T>(browser: Browser, html: string, use: (page: Page) => Promise<T>): Promise<T> {
  const story = await openInBrowser(browser, html, { viewport: { width: 360, height: 640 } });
  try {
    const result = await use(story.page);
    if (story.errors.length) throw new Error(story.errors.join('\n'));
    return result;
  } finally {
    await story.close();
  }
}

/** Clicks at random through fights, a frame apart. */
export function timeClicks(browser: Browser, html: string, clicking: Clicking): Promise<Clicks> {
  return withStory(browser, html, async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: clicking.slowdown ?? 1 });
    return page.evaluate<Clicks>(`(${PLAY})(${JSON.stringify(clicking)})`);
  });
}
