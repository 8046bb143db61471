import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { buildKit } from '../../build/pack';
import { workshopPage } from '../../build/workshop';
import { launchChromium } from '../support/browser';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const DUEL = `:: StoryTitle
Duel

:: StoryInit
<<set $gold to 0>>
<<fighter "you" health 12>>
<<fighter "dinah" pronouns "she" health 12>>

:: Start
[[Go in|Hall][$gold to 5]]

:: Hall
You have $gold gold. [[Ring]]

:: Ring
<<fight "you" "dinah" win [[Hall]]>>

:: Blow [flavor hit]
?Actor <<agree "catch">> ?target.
`;

/** Builds the workshop once for a file of tests, and gives what opens it from file:// with no network. */
export function useWorkshop() {
  const folder = mkdtempSync(join(tmpdir(), 'haymaker-workshop-'));
  const url = pathToFileURL(join(folder, 'workshop.html'));
  const blank = new URL('blank.html', url);
  let browser: Browser;
  beforeAll(async () => {
    writeFileSync(blank, '<!doctype html>');
    writeFileSync(url, await workshopPage(await buildKit()));
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  async function openTab(context: BrowserContext, text?: string) {
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    if (text) {
      // Not by an init script: on file://, Chromium now and then cuts storage touched that early off from other tabs.
      await page.goto(blank.href);
      await page.evaluate((text) => localStorage.setItem('haymaker-workshop.current', JSON.stringify({ text })), text);
    }
    await page.goto(url.href);
    return page;
  }

  /** `text` is work left from an earlier visit. A test whose story `mayAsk` for the network sees for itself what gets out. */
  async function open(text?: string, options: BrowserContextOptions = {}, { mayAsk = false } = {}) {
    const context = await browser.newContext({ offline: true, viewport: { width: 1280, height: 800 }, ...options });
    const requests: string[] = [];
    context.on('request', (request) => /^(file|data|blob):/.test(request.url()) || requests.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      if (!mayAsk) expect(requests).toEqual([]);
    });
    const page = await openTab(context, text);
    await checked(page);
    return page;
  }
  return { open, openTab, browser: () => browser };
}

/** Waits until the last edit has been checked and is showing. */
export const checked = (page: Page) =>
  page.waitForFunction(
    () =>
      /Found|stopped/.test(document.querySelector('.verdict')!.textContent!) &&
      !document.querySelector('iframe[inert]'),
  );

export async function weighed(page: Page) {
  await checked(page);
  await page.waitForFunction(() => !document.querySelector('[data-stale]'));
  const figures = await page.locator('.odds-strip .figure b').allTextContents();
  return figures.map((figure) => parseFloat(figure.replace(/^\D+/, '')));
}

export const story = (page: Page) => page.frameLocator('.story-frames iframe:not([inert])').locator('#passages');

export const shownText = (page: Page) => story(page).locator('.passage').last().textContent();

export const keptText = (page: Page): Promise<string> =>
  page.evaluate(() => JSON.parse(localStorage.getItem('haymaker-workshop.current')!).text);

/** Selects some text by the editor's own search. */
export async function select(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'The story, in Twee' }).focus();
  await page.keyboard.press('Control+Home');
  await page.keyboard.press('Control+f');
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
}

export async function rewrite(page: Page, from: string, to: string) {
  await select(page, from);
  await page.keyboard.insertText(to);
  await checked(page);
}

export async function pick(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).click();
}

export async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('.cm-content', 'drop', { dataTransfer });
  await page.locator('dialog, .message:not(:empty)').first().waitFor();
}
