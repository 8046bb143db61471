import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Browser } from 'playwright-core';
import type { WalkOptions } from './walk';

/** Frames that share an origin can be driven from one script. Nothing is fetched from it. */
const ORIGIN = 'http://story.test/';

/** Returns a function that takes one walk of the story, and counts what it met. */
export async function walkerOf(browser: Browser, html: string) {
  const entryPoints = [fileURLToPath(new URL('walk.ts', import.meta.url))];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: 'walker' });
  const page = await (await browser.newContext({ offline: true })).newPage();
  await page.route(ORIGIN, (route) => route.fulfill({ contentType: 'text/html', body: '<body>' }));
  await page.goto(ORIGIN);
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.evaluate((html) => void Object.assign(window, { html }), html);
  return (options: WalkOptions): Promise<Record<string, number>> =>
    page.evaluate(`walker.walk(html, ${JSON.stringify(options)})`);
}
