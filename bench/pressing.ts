/** Times real presses of the mouse in a fight, up to the paint. */
import type { Page } from 'playwright-core';

export interface Press {
  /** Milliseconds from the release of the button to the end of the next frame's paint. */
  answered: number;
  /** The same, to the end of the last frame for which anything in the fight was changed. */
  drawn: number;
  /** Whether the first of those frames had a new entry in the log. */
  playedTurn: boolean;
}

/** Longer than the time in which a second press is taken for a bounce. */
const REST_MS = 300;
const HELD_MS = 40;

// Given to the browser as text, so that the bundler adds no helpers of its own to it.
// A message that is posted in an animation frame arrives once that frame has been painted.
const WATCH = `() => {
  const root = document.querySelector('.haymaker');
  const latest = () => root.querySelector('.hm-entry:last-child');
  const before = latest();
  let next;
  const painted = () => (next ??= new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    const entry = latest();
    next = undefined;
    port1.onmessage = () => resolve({ time: performance.now(), entry });
    port2.postMessage(0);
  })));
  window.timedPress = new Promise((resolve) => addEventListener('click', async ({ timeStamp }) => {
    const frames = [painted()];
    const isCue = ({ addedNodes }) => addedNodes[0]?.className === 'hm-cue';
    const observer = new MutationObserver((changes) => changes.every(isCue) || frames.push(painted()));
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    const first = await frames[0];
    await new Promise((rested) => setTimeout(rested, ${REST_MS}));
    observer.disconnect();
    const last = await frames.at(-1);
    resolve({ answered: first.time - timeStamp, drawn: last.time - timeStamp, playedTurn: first.entry !== before });
  }, { capture: true, once: true }));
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
