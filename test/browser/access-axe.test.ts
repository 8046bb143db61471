import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { violationsOf } from '../view/axe';
import { FIGHTS, LIGHT, openFight, playThrough } from '../view/in-chromium';

/** Screens that use the same parts in the same states are one kind, and one of each kind is checked. */
const kindOf = (page: Page) =>
  page.$eval('.haymaker', (root) => {
    const marks = root.outerHTML.match(/hm-[a-z]+|aria-disabled|aria-pressed="true"|data-(mode="\w+|out|menu|spent)/g);
    return [...new Set(marks)].sort().join();
  });

describe.each([
  ['dark', ''],
  ['light', LIGHT],
])('in a %s story', (_, theme) => {
  test.each(
    Object.entries({
      ...FIGHTS,
      'duel in prose': `${FIGHTS['stance duel']} look "prose"`,
      'narrated match for two': '"ash" "dinah" humans 2 narrate true',
    }),
  )('axe finds nothing on any kind of screen in the %s', async (_, fight) => {
    const page = await openFight(fight, theme);
    await page.evaluate(axe.source);
    await page.getByRole('button', { name: 'Show the dice' }).click();
    const seen = new Set<string>();
    await playThrough(page, async () => {
      const kind = await kindOf(page);
      if (!seen.has(kind)) expect(await violationsOf(page)).toEqual([]);
      seen.add(kind);
    });
    expect(seen.size).toBeGreaterThan(1);
    await page.$eval('[data-action=rules]', (button: HTMLElement) => button.click());
    expect(await violationsOf(page)).toEqual([]);
  });
});
