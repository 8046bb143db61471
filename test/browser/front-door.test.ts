import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { shippedInBrowser } from '../support/shipped-in-browser';
import { LISTEN } from '../view/listening';
import { film, sceneOf } from '../view/watching';

const openShipped = shippedInBrowser();

/** One tap on the first page of a phone. After it, the clock moves only when the test says. */
async function goDown(): Promise<Page> {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };
  const page = await openShipped({ ...phone, watches: true });
  await page.locator('.passage').getByText('Fight Dinah').tap();
  await page.waitForSelector('.passage:not(.passage-in) .haymaker[data-mode=choosing]');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(100_000);
  return page;
}

async function move(page: Page) {
  // The last tap is then too long ago to make this one a bounce.
  await page.waitForTimeout(300);
  await page.clock.runFor(300);
  await page.locator('.haymaker-choices button').first().tap();
  return (await film(page, sceneOf)).frames;
}

it('is one tap from the first page, with both fighters drawn in the cellar', async () => {
  const page = await goDown();
  const drawn = await page.$$eval('.hm-stage img', (all: HTMLImageElement[]) =>
    all.filter((img) => img.naturalWidth && img.offsetHeight).map(({ className }) => className),
  );
  expect(drawn).toEqual(['hm-backdrop', 'hm-sprite', 'hm-sprite']);
});

it('tells of a blow before the meter moves', async () => {
  const page = await goDown();
  let frames = await move(page);
  while (frames.at(-1)!.heard.join() === '40,40') frames = await move(page);
  const { heard } = frames[0];
  expect(frames.map(({ entries, seen }) => [entries, seen])).toEqual([
    [1, [40, 40]],
    [1, heard],
  ]);
});

it('is heard without being asked, until the reader taps Sound', async () => {
  const page = await goDown();
  const loudness = async () => {
    await move(page);
    return page.evaluate<number>('loudest()');
  };
  await page.evaluate(LISTEN);
  expect(await loudness()).toBeGreaterThan(0.04);

  await page.getByRole('button', { name: 'Sound' }).tap();
  await page.clock.resume();
  await page.reload();
  await page.waitForSelector('html:not([data-init]) .haymaker[data-mode=choosing]');
  await page.clock.pauseAt(1_000_000);
  await page.evaluate(LISTEN);
  expect(await loudness()).toBe(0);
});
