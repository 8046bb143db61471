import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { village, VILLAGE_INIT } from '../modules/adventure/village';
import { launchChromium, openInBrowser } from '../support/browser';
import { buildTwee } from '../support/build-html';
import { LIGHT } from '../view/in-chromium';
import { pressEnterAfresh } from '../view/tapping';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const STOCKED = `setup.haymaker.loot('potion 2, maul, fang, feast, xp 20'); setup.haymaker.affect('you', { damage: 9 })`;

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

async function open(twee: string, options: BrowserContextOptions = PHONE) {
  const story = await openInBrowser(browser, buildTwee(twee), { reducedMotion: 'reduce', ...options });
  onTestFinished(async () => {
    await story.close();
    expect(story.errors).toEqual([]);
  });
  await story.page.addStyleTag({ content: '.passage, #ui-dialog, #story { transition: none !important }' });
  await story.page.waitForSelector('.passage:not(.passage-in)', { state: 'attached' });
  return story.page;
}

const run = (page: Page, code: string) =>
  page.evaluate(`{ const { setup, State, Engine, Dialog } = SugarCube; ${code}; undefined }`);
const bag = (page: Page) => page.evaluate('({ ...SugarCube.State.variables.bag })');
const named = (page: Page, name: string) => page.getByRole('button', { name }).first();

async function placeOf(page: Page, name: string): Promise<[number, number]> {
  await named(page, name).evaluate((button) => button.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = (await named(page, name).boundingBox())!;
  return [x + width / 2, y + height / 2];
}

/** Taps that bear these times, however busy the machine is. */
async function tapAt(page: Page, [x, y]: [number, number], times: number[]) {
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const time of times)
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await devtools.send('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        button: 'left',
        clickCount: 1,
        timestamp: (start + time) / 1000,
      });
}

async function faultsOf(page: Page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run('.hm-screen');
    const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
      ...all('.hm-screen[data-look=panel] button').flatMap((each) =>
        each.offsetHeight < 44 ? `small: ${each.outerHTML}` : [],
      ),
      ...all('html, .hm-screen, .hm-row, .hm-member').flatMap((each) =>
        each.scrollWidth > each.clientWidth + 1 ? `too wide: ${each.className}` : [],
      ),
    ];
  });
}

test.each([
  ['panel', 'dark', 360, 100],
  ['panel', 'light', 320, 200],
  ['panel', 'light', 1280, 100],
  ['prose', 'dark', 320, 200],
  ['prose', 'light', 360, 100],
])('the %s look in a %s story passes axe and fits %i px at %i%% text', async (look, tone, width, size) => {
  const page = await open(village(look, tone === 'light' ? LIGHT : ''), { viewport: { width, height: 640 } });
  await page.addStyleTag({ content: `html { font-size: ${size}% }` });
  expect(await faultsOf(page)).toEqual([]);
  await run(page, `Engine.play('Forest'); setup.haymaker.endFight('win'); Engine.play('Start'); ${STOCKED}`);
  await page.waitForSelector('.passage:not(.passage-in)');
  await named(page, 'Buy Potion').click();
  await page.locator('.hm-member summary').first().click();
  expect(await faultsOf(page)).toEqual([]);
});

test('the sheet fits the sidebar and a dialog', async () => {
  const page = await open(`${VILLAGE_INIT}\n:: StoryCaption\n<<partysheet>>\n\n:: Start\nHello`, {
    viewport: { width: 1280, height: 720 },
  });
  await run(page, STOCKED);
  expect(await faultsOf(page)).toEqual([]);
  const [x, y] = await placeOf(page, 'Use Potion You');
  await page.mouse.click(x, y);
  expect(await bag(page)).toMatchObject({ potion: 1 });
  expect(
    await page.evaluate(`document.elementFromPoint(${x}, ${y}).closest('button') === document.activeElement`),
  ).toBe(true);
  await run(page, `Dialog.setup('Party'); Dialog.wiki('<<partysheet>>'); Dialog.open()`);
  await page.waitForTimeout(500);
  expect((await page.locator('#ui-dialog .haymaker-party').boundingBox())!.width).toBeGreaterThan(500);
  expect(await faultsOf(page)).toEqual([]);
});

test('a link to a screen is not marked as leaving the story, and the bestiary ends where its words do', async () => {
  const page = await open(`${VILLAGE_INIT}\n:: Start\n<<bestiary link "Foes">>`);
  const link = page.getByRole('link', { name: 'Foes' });
  expect(await link.evaluate((own) => getComputedStyle(own, '::after').content)).toBe('none');
  await link.tap();
  expect(await page.$eval('.haymaker-bestiary [role=status]', (status) => status.clientHeight)).toBe(0);
});

test('a long bag in a dialog keeps its place at each press, and turns its pages', async () => {
  const gems = '<<for _n to 1; _n lte 25; _n++>><<item `"gem" + _n` heal 1>><<set $bag["gem" + _n] to 2>><</for>>';
  const page = await open(`${VILLAGE_INIT}${gems}\n:: Start\n<<affect "you" damage 9>>`);
  await run(page, `Dialog.setup('Party'); Dialog.wiki('<<partysheet>>'); Dialog.open()`);
  await page.waitForTimeout(500);
  const place = await placeOf(page, 'Use Gem7 You');
  await page.touchscreen.tap(...place);
  await page.waitForTimeout(600);
  await page.touchscreen.tap(...place);
  expect(await bag(page)).toMatchObject({ gem7: 0 });
  await page.waitForTimeout(600);
  await named(page, 'Next page').tap();
  await page.waitForTimeout(300);
  const { y } = (await named(page, 'Use Gem12 You').boundingBox())!;
  expect(y).toBeGreaterThan(0);
  expect(y).toBeLessThan(500);
  expect(await faultsOf(page)).toEqual([]);
});

test('a double tap buys one, and five taps in a row buy five', async () => {
  const page = await open(village());
  await tapAt(page, await placeOf(page, 'Buy Potion'), [0, 150]);
  expect(await bag(page)).toEqual({ potion: 1 });
  await tapAt(page, await placeOf(page, 'Buy Potion'), [1000, 1300, 1600, 1900, 2200]);
  expect(await bag(page)).toEqual({ potion: 6 });
});

test('a slow double tap does not sell what has moved under the finger', async () => {
  const page = await open(`${VILLAGE_INIT}\n:: Start\n<<set $bag to { fang: 1, sword: 1, mail: 1 }>><<shop>>`);
  await tapAt(page, await placeOf(page, 'Sell Sword'), [0, 400]);
  expect(await bag(page)).toEqual({ fang: 1, sword: 0, mail: 1 });
  await tapAt(page, await placeOf(page, 'Sell Wolf fang'), [2000]);
  expect(await bag(page)).toEqual({ fang: 0, sword: 0, mail: 1 });
});

test('a slow double tap on a rest that leads on does not press the link that comes under the finger', async () => {
  const page = await open(
    `${VILLAGE_INIT}\n:: Start\n<<rest next [[Sleep|Morning]]>>\n\n:: Morning\n[[Set out|Road]]\n\n:: Road\nDust.` +
      '\n\n:: Style [stylesheet]\n.passage .link-internal { position: fixed; inset: 0 }',
  );
  const passage = () => page.evaluate('SugarCube.State.passage');
  const place = await placeOf(page, 'Sleep');
  await tapAt(page, place, [0, 400]);
  expect(await passage()).toBe('Morning');
  await tapAt(page, place, [2000]);
  expect(await passage()).toBe('Road');
});

test('a button stays under the finger when a screen above it grows', async () => {
  const page = await open(
    `${VILLAGE_INIT}\n:: Start\n<<partysheet>><<shop "potion">>\n\n:: Style [stylesheet]\n* { overflow-anchor: none }`,
  );
  const place = await placeOf(page, 'Buy Potion');
  await tapAt(page, place, [0, 300]);
  expect(await bag(page)).toEqual({ potion: 2 });
});

test('by keyboard, the focus stays in sight on a button of the same screen, and each act is announced once', async () => {
  const page = await open(village());
  await run(page, STOCKED);
  await page.evaluate(() => {
    const heard: string[] = [];
    Object.assign(window, { heard });
    new MutationObserver((records) => {
      for (const { target, addedNodes, type } of records) {
        const region = (target instanceof Element ? target : target.parentElement)?.closest(
          '[aria-live], [role=status]',
        );
        const changed = type === 'characterData' ? [target] : [...addedNodes];
        if (region && region.getAttribute('aria-live') !== 'off')
          heard.push(...changed.map((node) => node.textContent!));
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  for (const [name, frame, words] of [
    ['Buy Potion', 'shop', 'Bought Potion'],
    ['Buy Potion', 'shop', 'Bought Potion'],
    ['Sell Wolf fang', 'shop', 'Sold Wolf fang'],
    ['Wear Maul You', 'party', 'Maul put on'],
    ['Take off Maul', 'party', 'Maul taken off'],
    ['Use Feast', 'party', 'Used Feast'],
    ['Raise Power', 'party', 'Power +1'],
    ['Raise Armor', 'party', 'Armor +1'],
    ['Move You down', 'party', 'place 2'],
    ['Move You up', 'party', 'place 1'],
    ['Rest', 'rest', 'Rested'],
  ]) {
    await named(page, name).focus();
    await pressEnterAfresh(page);
    expect(await page.evaluate('heard.splice(0)'), name).toEqual([expect.stringContaining(words)]);
    const isInSight = await page.$eval(`.haymaker-${frame} button:focus`, (button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(isInSight, name).toBe(true);
  }
});
