// `npm run pictures`: the manual's pictures, as screenshots of its own examples. Name some to make only those.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Browser, Locator, Page } from 'playwright-core';
import { openingOf } from '../test/docs/pages';
import { launchChromium, openInBrowser } from '../test/support/browser';
import { buildTwee } from '../test/support/build-html';
import { inRoot } from './paths';

type Shot = (browser: Browser) => Promise<Locator | Page>;

const MILL = readFileSync(inRoot('docs', 'recipes', 'mill.twee'), 'utf8');
const DESKTOP = { width: 1100, height: 720 };
const PHONE = { width: 360, height: 640 };

async function openStory(browser: Browser, html: string, viewport = DESKTOP): Promise<Page> {
  const { page } = await openInBrowser(browser, html, { viewport, reducedMotion: 'reduce' });
  return page;
}

/** Plays the first move on offer, so many times. */
async function fightOn(page: Page, presses: number): Promise<Locator> {
  for (let press = 0; press < presses; press++) {
    await page.locator('.haymaker-choices button:not([aria-disabled=true])').first().dispatchEvent('click');
    await page.waitForSelector('.haymaker:not([data-showing])');
  }
  return page.locator('.passage .haymaker');
}

const openGuide = (browser: Browser, guide: string, viewport = DESKTOP): Promise<Page> =>
  openStory(browser, buildTwee(openingOf(guide)), viewport);

async function pasteIntoWorkshop(browser: Browser, twee: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1200, height: 700 }, offline: true });
  page.setDefaultTimeout(300_000);
  await page.goto(pathToFileURL(inRoot('dist', 'workshop.html')).href);
  await page.getByRole('textbox', { name: 'The story, in Twee' }).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(twee);
  return page;
}

const SHOTS: Record<string, Shot> = {
  async 'scene.jpg'(browser) {
    const html = readFileSync(inRoot('dist', 'index.html'), 'utf8');
    const page = await openStory(browser, html, { width: 1280, height: 760 });
    // What a reader has gathered by then.
    await page.evaluate(
      `jQuery.wiki('<<loot "xp 40, stout 2, soda 2">><<set $health.lodger to 37, $health.partner to 39>>')`,
    );
    await page.evaluate('SugarCube.Engine.play("The Sexton")');
    return fightOn(page, 5);
  },
  'first-fight.jpg': async (browser) => fightOn(await openGuide(browser, 'first-fight'), 1),
  'small-game.png': (browser) => openStory(browser, buildTwee(MILL), { width: 1100, height: 540 }),
  'reading-well.jpg': async (browser) => fightOn(await openGuide(browser, 'reading-well'), 2),
  async 'making-it-fair.jpg'(browser) {
    const page = await pasteIntoWorkshop(browser, openingOf('making-it-fair'));
    await page.getByRole('tab', { name: 'Balance' }).click();
    await page.locator('.panel:visible', { hasText: 'troll' }).waitFor();
    await page.waitForFunction('!document.querySelector("[data-stale], iframe[inert]")');
    return page;
  },
  async 'playtest.png'(browser) {
    const page = await pasteIntoWorkshop(browser, MILL.replace(/(?<="king".* health )\d+/, '90'));
    await page.locator('[aria-controls=playtest-panel]:visible').click();
    await page.getByRole('button', { name: 'Run it' }).click();
    await page.locator('.playtest-bar .state', { hasText: 'Done' }).waitFor();
    return page.locator('.playtest');
  },
  async 'publishing.jpg'(browser) {
    const page = await openGuide(browser, 'publishing', PHONE);
    await fightOn(page, 2);
    return page;
  },
};

const wanted = process.argv.slice(2);
const browser = await launchChromium();
try {
  for (const [file, shoot] of Object.entries(SHOTS)) {
    if (wanted.length && !wanted.includes(file)) continue;
    const subject = await shoot(browser);
    await subject.screenshot({ path: inRoot('docs', 'pictures', file), animations: 'disabled' });
    await Promise.all(browser.contexts().map((context) => context.close()));
    console.log(`Wrote docs/pictures/${file}`);
  }
} finally {
  await browser.close();
}
