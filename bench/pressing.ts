/** Times real presses of the mouse in a fight, up to the paint. */
import type { Page } from 'playwright-core';

export interface Press {
  /** Milliseconds from the release of the button to the end of the next frame's paint. */
  answered: number;
  /** Whether that frame had a new entry in the log. */
  playedTurn: boolean;
}

/** Longer than the time in which a second press is taken for a bounce. */
export const REST_MS = 300;
const HELD_MS = 40;

// Given to the browser as text, so that the bundler adds no helpers of its own to it.
// A message that is posted in an animation frame arrives once that frame has been painted.
const WATCH = `() => {
  const root = document.querySelector('.haymaker');
  const latest = () => root.querySelector('.hm-entry:last-child');
  const before = latest();
  window.timedPress = new Promise((resolve) => addEventListener('click', ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    const playedTurn = latest() !== before;
    port1.onmessage = () => setTimeout(resolve, ${REST_MS}, { answered: performance.now() - timeStamp, playedTurn });
    port2.postMessage(0);
  }), { capture: true, once: true }));
}`;

const AIM = `(selector) => {
  const targets = document.querySelectorAll(selector);
  const box = targets[Math.floor(Math.random() * targets.length)]?.getBoundingClientRect();
  if (box) (${WATCH})();
  return box && [box.x + box.width / 2, box.y + box.height / 4];
}`;

/** Presses one of the things that match, at random, if there is any. */
export async function timePress(page: Page, selector: string): Promise<Press | undefined> {
  const place = await page.evaluate<[number, number] | undefined>(`(${AIM})(${JSON.stringify(selector)})`);
  if (!place) return undefined;
  await page.mouse.click(...place, { delay: HELD_MS });
  return page.evaluate<Press>('timedPress');
}
