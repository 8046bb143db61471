import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { pages } from '../story/shipped-story';
import { waitForStory } from '../support/browser';
import { packText } from '../support/build-html';
import { shippedInBrowser } from '../support/shipped-in-browser';
import { clickAfresh } from '../view/tapping';

const PHONE = { width: 360, height: 640 };
const CHOICE = '.haymaker-choices button:not([aria-disabled="true"])';

const openShipped = shippedInBrowser();

const open = (viewport = PHONE) => openShipped({ viewport, reducedMotion: 'reduce' });

async function go(page: Page, name: string): Promise<void> {
  await page.evaluate((to) => void window.SugarCube.Engine.play(to), name);
  await page.waitForSelector('.passage:not(.passage-in)');
}

it('takes two clicks to the first blow, and keeps a whole fight on a phone screen', async () => {
  const page = await open();
  await page.locator('.passage').getByText('Fight Dinah').click();
  await page.locator(CHOICE).first().click();
  expect(await page.getByRole('log').textContent()).toMatch(/(Punch against|against Block)/);

  while (!(await page.locator('.haymaker[data-result]').count())) {
    const outside = await page.$$eval('[role="meter"], [role="log"], .haymaker-choices', (parts) =>
      parts.map((part) => part.getBoundingClientRect()).filter(({ top, bottom }) => top < 0 || bottom > innerHeight),
    );
    expect(outside).toEqual([]);
    await page.keyboard.press('2');
  }
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByRole('heading', { name: /Paid in full|Twelve weeks/ }).waitFor();
});

it('keeps Saves and Restart within reach of a fight on a phone', async () => {
  const page = await open();
  await go(page, 'Cellar');
  for (const name of ['Saves', 'Restart']) {
    await page.locator('#menu').getByText(name).click();
    expect(await page.locator('#ui-dialog-title').textContent()).toBe(name);
    await page.locator('#ui-dialog-close').click();
  }
});

it('gives axe-core nothing to report, with 44 px targets and no sideways scroll at 320 px', async () => {
  const page = await open({ width: 320, height: 640 });
  await page.evaluate(axe.source);
  for (const { name } of pages.filter(({ tags }) => !tags.includes('fight') && !tags.includes('part'))) {
    await go(page, name);
    const faults = await page.evaluate(async () => [
      ...(await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 100)}`),
      ...[...document.querySelectorAll<HTMLElement>(':is(.passage, #ui-bar) :is(a, button, .option)')]
        // In the prose look a link only dresses its button's label, and the button takes the tap.
        .filter((target) => !target.matches('button a'))
        .filter(({ offsetHeight, offsetWidth }) => offsetHeight && Math.min(offsetHeight, offsetWidth) < 44)
        .map((small) => `small: ${small.textContent}`),
      ...(document.documentElement.scrollWidth > innerWidth ? ['sideways scroll'] : []),
    ]);
    expect.soft(faults, name).toEqual([]);
  }
});

it('plays the fighting loop only once asked, and mutes it', async () => {
  const page = await open();
  const track = "SugarCube.SimpleAudio.tracks.get('fighting-loop')";
  await go(page, 'Closed Fists');
  await page.locator('.passage').getByText('Skip to the match').click();
  await page.waitForSelector(CHOICE);
  expect(await page.evaluate(`${track}.isPlaying()`)).toBe(false);

  await go(page, 'Closed Fists');
  await page.locator('.passage').getByText('Play fighting music').click();
  await page.locator('.passage').getByText('Skip to the match').click();
  await page.getByRole('button', { name: 'Resume' }).press('Enter');
  await page.waitForFunction(`${track}.isPlaying()`);
  expect(await page.evaluate(`${track}.duration()`)).toBeCloseTo((8 * 4 * 60) / 138, 1);
  await page.getByRole('button', { name: 'Mute' }).click();
  await page.waitForFunction(`!${track}.isPlaying()`);
});

it('downloads the pack', async () => {
  const page = await open();
  await page.locator('.passage').getByText('Use this in your story').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('.passage').getByText('Download haymaker.js').click(),
  ]);
  expect(download.suggestedFilename()).toBe('haymaker.js');
  expect(readFileSync(await download.path(), 'utf8')).toBe(packText());
});

it('continues in a new tab at the same turn, until the reader restarts', async () => {
  const first = await open();
  await first.locator('.passage').getByText('Fight Dinah').click();
  await first.locator(CHOICE).first().click();
  const log = await first.getByRole('log').textContent();
  const url = first.url();
  const page = await first.context().newPage();
  await first.goto('about:blank');
  await page.goto(url);
  await page.locator('.passage').getByText('Chapter one: Cellar').click();
  expect(await page.getByRole('log').textContent()).toBe(log);

  await page.locator('#menu').getByText('Restart').click();
  await Promise.all([page.waitForEvent('load'), page.locator('#restart-ok').click()]);
  await waitForStory(page);
  expect(await page.locator('.ways > *').allTextContents()).toEqual(['Fight Dinah', 'How to play']);
});

it('asks before giving up, and does not call it a knockout', async () => {
  const page = await open();
  await go(page, 'Cellar');
  await page.getByRole('button', { name: 'Give up' }).click();
  await clickAfresh(page, 'Yes, give up');
  expect(await page.locator('.haymaker').innerText()).toMatch(/g[ai]ve up/i);
  expect(await page.locator('.haymaker').innerText()).not.toMatch(/knock(ed )?out/i);
});
