import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { exampleUnder } from '../docs/pages';
import { violationsOf } from '../view/axe';
import { boxesOf, CHOICES, isOver, openStory, PHONE, playThrough } from '../view/in-chromium';

describe.each(['A first-person dungeon', "A visual novel's text box"])('%s', (heading) => {
  const twee = exampleUnder('docs/reference/layouts.md', heading).replace(' layout "', ' seed 2 layout "');

  test.each([PHONE, { width: 1280, height: 720 }])(
    'fits $width px and passes axe, from first to last',
    async (viewport) => {
      const page = await openStory(twee, { viewport });
      await page.evaluate(axe.source);
      await page.locator(CHOICES).first().click();
      for (const box of await boxesOf(page, `[role=meter], [role=log], ${CHOICES}`)) {
        expect(Math.min(box.left, box.top)).toBeGreaterThanOrEqual(0);
        expect(Math.max(box.right - viewport.width, box.bottom - viewport.height)).toBeLessThanOrEqual(0);
      }
      await playThrough(page, async (step) => {
        if (step < 3 || (await isOver(page))) expect(await violationsOf(page)).toEqual([]);
      });
      await page.$eval('[data-action=rules]', (button: HTMLElement) => button.click());
      expect(await violationsOf(page)).toEqual([]);
    },
  );

  test('acts a blow out on the figure of its target', async () => {
    const page = await openStory(twee, { watches: true, reducedMotion: 'no-preference' });
    await page.keyboard.press('1');
    await page.waitForSelector('[data-figures] .hm-figure [data-cue]', { state: 'attached' });
  });
});
