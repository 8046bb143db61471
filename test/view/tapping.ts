import type { Page } from 'playwright-core';

/** Taps as a deliberate player does: a second tap on one spot waits until it cannot be taken for a bounce. */
export function fingerOn(page: Page) {
  let last = { x: -99, y: -99, time: 0 };
  return async (selector: string, place = 0) => {
    const { x, y, handover } = await page.$$eval(
      selector,
      (all, place) => {
        const button = all[place % all.length];
        // Only a menu, before the first turn, may need scrolling.
        if (button.closest('[data-menu]')) button.scrollIntoView({ block: 'nearest' });
        const { left, top, width, height } = (button.querySelector('a') ?? button).getBoundingClientRect();
        return { x: left + width / 2, y: top + height / 2, handover: !!button.closest('[data-mode=handover]') };
      },
      place,
    );
    const wait = last.time + (handover ? 820 : 300) - Date.now();
    if (Math.hypot(x - last.x, y - last.y) < 50 && wait > 0) await page.waitForTimeout(wait);
    await page.touchscreen.tap(x, y);
    last = { x, y, time: Date.now() };
  };
}

/** What a reader cannot see without scrolling, of all that must be in view after a turn. */
export const outOfView = (page: Page): Promise<string[]> =>
  page.evaluate(async () => {
    // A person's press may be fitted just after its first frame.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const root = document.querySelector('.passage:not(.passage-out) .haymaker')!;
    const needed = root.querySelectorAll(
      '[data-fresh] :is(.hm-summary, [data-fact], [data-lines] + .hm-stand-in), ' +
        '.hm-prompt:not(:empty), .hm-main:not([data-menu]) .hm-controls button:not([hidden]),' +
        '[data-action=stop], [data-action=mute], [data-action=topics], [data-action=rules]',
    );
    // Under a battle's stage only the last result must be in view, and the rest of the move may scroll.
    const facts = [...needed].filter((element) => element.closest('[role=log]'));
    const scrolling = root.querySelector('.haymaker:not(.hm-no-stage) .hm-arena') ? facts.slice(0, -1) : [];
    const unseen = [...needed].filter((element) => {
      if (scrolling.includes(element)) return false;
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const middle = (left + right) / 2;
      const covers = (y: number) => {
        const found = document.elementFromPoint(middle, y);
        return element.contains(found) || !!found?.closest('[data-action=more]');
      };
      return left < 0 || right > innerWidth || !covers(top + 2) || !covers(bottom - 2);
    });
    const tiny = [...root.querySelectorAll('*')].filter(
      (element) =>
        [...element.childNodes].some((node) => node.nodeType === 3 && node.textContent!.trim()) &&
        parseFloat(getComputedStyle(element).fontSize) < 12,
    );
    return [...unseen.map((each) => `unseen: ${each.textContent}`), ...tiny.map((each) => `tiny: ${each.textContent}`)];
  });

/** An arrow key shows that the next Enter is no bounce of the last, so the test need not wait. */
export async function pressEnterAfresh(page: Page) {
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
}

/** A real click, late enough not to count as half of a double one. */
export async function clickAfresh(page: Page, name: string, { exact = false } = {}) {
  await page.waitForTimeout(320);
  await page.getByRole('button', { name, exact }).click();
}
