import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { shippedInBrowser } from '../support/shipped-in-browser';

const openShipped = shippedInBrowser();

async function open(link: string): Promise<Page> {
  const options = { viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' as const };
  const page = await openShipped(options);
  await page.locator('.passage').getByText(link).tap();
  return page;
}

/**
 * Reads on until that ending, and gives the passages on the way. It presses the first of `wanted` that is on offer, or
 * else the first control there is, and answers an announced blow. A defeat or another ending is tried again.
 */
function readUntil(page: Page, ending: string, wanted: string[]): Promise<string[]> {
  return page.evaluate(
    ([goal, likes]) => {
      const { State } = window.SugarCube;
      const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(`.passage ${selector}`)];
      const route: string[] = [];
      for (let press = 0; State.passage !== goal; press++) {
        if (press === 3000 || all('.error').length) throw new Error(`Stuck in ${State.passage}, after ${route}`);
        if (route.at(-1) !== State.passage) route.push(State.passage);
        const offered = all(
          ':is(a:not([aria-haspopup]), :is(.haymaker-choices, .haymaker-rest) button, .haymaker-primary):not([aria-disabled="true"])',
        );
        const isAnnounced = all('[role="log"] > *')
          .slice(-1)
          .some((entry) => /(Notice|Bell) lands next turn/.test(entry.textContent!));
        const liked = [...(isAnnounced ? ['The Look', 'Duck'] : []), ...likes].flatMap((text) =>
          offered.filter((control) => control.textContent!.trim().startsWith(text)),
        );
        (liked[0] ?? offered[0]).click();
      }
      return route;
    },
    [ending, wanted] as const,
  );
}

describe('chapter two', () => {
  const FIGHTING = ['Flee', 'Mop', 'Backhand', 'Five minutes'];
  const BATTLES = ['Rats', 'The Mother', 'Under the Yew', 'The Bailiff', 'Interest', 'The Tower Stairs', 'The Sexton'];

  it.each([
    ['Paid in Kind', ['The vestry', 'Pay the rent'], 'Thursdays'],
    ['Other Arrangements', ['The bin lid', 'Save the oilskin', 'The bishop', 'Spare him'], 'box room'],
    ['Vacant Possession', ['The bishop', 'Perfect your', 'Hit him while'], 'eyes shut'],
  ])('plays through its battles to %s', async (ending, choices, words) => {
    const page = await open('Chapter two');
    // This reader never shops, so the party is made strong enough to do without.
    await page.evaluate(() => {
      for (const id of ['lodger', 'partner']) window.SugarCube.setup.haymaker.fighter(id, { power: 9, armor: 9 });
    });
    expect(await readUntil(page, ending, [...choices, ...FIGHTING])).toEqual(expect.arrayContaining(BATTLES));
    expect(await page.locator('.passage').innerText()).toContain(words);
  });

  it('has its art on the stage, and Back, Home and Saves in reach all through a battle', async () => {
    const page = await open('Chapter two');
    await readUntil(page, 'Rats', []);
    expect(await page.locator('.hm-backdrop, .hm-piece .hm-sprite').count()).toBe(7);
    const unreachable = () =>
      page.$$eval('#history-backward, #menu a', (controls) =>
        controls.flatMap((control) => {
          const { x, y, width, height } = control.getBoundingClientRect();
          return control.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? [] : control.outerHTML;
        }),
      );
    while (!(await page.$('.haymaker[data-result]'))) {
      await page.$eval('.haymaker-choices button:not([aria-disabled])', (button: HTMLElement) => button.click());
      expect(await unreachable()).toEqual([]);
    }
  });

  it('ends on higher ground for a reader who gives the river the pub', async () => {
    const page = await open('Chapter two');
    await readUntil(page, 'Rats', []);
    for (const name of ['Give up', 'Yes, give up', 'Continue']) {
      await page.waitForTimeout(320);
      await page.getByRole('button', { name, exact: true }).tap();
    }
    await page.locator('.passage').getByText('Let the river have it').tap();
    await page.getByRole('heading', { name: 'Higher ground' }).waitFor();
  });
});

it('the gamebook plays to each of its endings', async () => {
  const page = await open('Nine lives');
  const endings: [string, string[], string][] = [
    ['Section 10', ['turn to 2', 'turn to 6'], 'You have won.'],
    ['Section 11', ['turn to 3', 'turn to 11', 'Let it stand'], 'is a dog.'],
    ['Section 12', ['turn to 3', 'walk past', 'Test your Luck'], 'on a cushion.'],
  ];
  for (const [ending, choices, words] of endings) {
    await readUntil(page, ending, choices);
    expect(await page.locator('.passage').innerText()).toContain(words);
  }
});
