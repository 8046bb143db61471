import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { STORY_FOLDER } from '../story/shipped-story';
import { launchChromium, openInBrowser, type BrowserStory, type OpenOptions } from './browser';
import { buildFolder } from './build-html';

/** For a file whose tests each open the shipped story once. A test fails if its page had an error or made a request. */
export function shippedInBrowser(): (options: OpenOptions) => Promise<Page> {
  let browser: Browser;
  let opened: BrowserStory;

  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    await opened.close();
    expect([opened.errors, opened.requests]).toEqual([[], []]);
  });

  return async (options) => {
    opened = await openInBrowser(browser, await buildFolder(STORY_FOLDER), options);
    return opened.page;
  };
}
