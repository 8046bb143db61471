import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { programFor } from './engines/tab';
import { withFixedLuck } from './luck';

// This file does not import vitest, so that the benchmarks can use it too.

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome'];

export interface BrowserStory {
  page: Page;
  /** Console errors, uncaught exceptions and alerts. */
  errors: string[];
  /** The address of everything that the page asked for, but itself. Each is refused. */
  requests: string[];
  close: () => Promise<void>;
}

/** Starts the Chromium named in CHROMIUM, or else the one on PATH. Close it when done. */
export async function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: programFor('Chromium', 'CHROMIUM', NAMES) });
}

export interface OpenOptions extends BrowserContextOptions {
  /** Lets each move be shown. Otherwise a key finishes it as it starts, so that a test sees the result. */
  watches?: boolean;
}

const FINISH_SHOWINGS = `new MutationObserver(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' })))
  .observe(document, { subtree: true, attributeFilter: ['data-showing'] })`;

/** Opens a built story from file://, in a profile of its own, and waits for its first passage. */
export async function openInBrowser(
  browser: Browser,
  html: string,
  { watches, ...options }: OpenOptions = {},
): Promise<BrowserStory> {
  const folder = mkdtempSync(join(tmpdir(), 'haymaker-page-'));
  const url = pathToFileURL(join(folder, 'index.html'));
  writeFileSync(url, withFixedLuck(html));
  const context = await browser.newContext({ offline: true, ...options });
  context.on('close', () => rmSync(folder, { recursive: true, force: true }));

  if (!watches) await context.addInitScript(FINISH_SHOWINGS);
  const page = await context.newPage();
  const errors: string[] = [];
  const requests: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('dialog', (dialog) => {
    if (dialog.type() === 'alert') errors.push(dialog.message());
    void dialog.accept();
  });
  page.on('request', (request) => {
    if (request.url() !== url.href && !/^(data|blob):/.test(request.url())) requests.push(request.url());
  });
  await page.goto(url.href);
  await waitForStory(page);
  return { page, errors, requests, close: () => context.close() };
}

/** Waits until the loading screen has gone: use it after `page.reload()`. */
export async function waitForStory(page: Page): Promise<void> {
  await page.waitForSelector('html:not([data-init]) .passage', { state: 'attached' });
}
