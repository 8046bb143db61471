import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { boxesOf, CHOICES, LIGHT, openFight, PHONE, playThrough } from '../view/in-chromium';
import { FOUR_A_SIDE } from '../view/party';
import { outOfView } from '../view/tapping';

const DESKTOP = { width: 1280, height: 800 };
const PICTURE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 3"/>')}`;

/** Changes to the cast, made as the fight's passage is shown. */
const cast = (fighters: string): string => `:: PassageReady\n${fighters}\n\n:: art [Twine.image]\n${PICTURE}\n\n`;
const SIZES = cast(
  '<<fighter "hag" figure "dragon" size 4>><<fighter "mira" sprite "art" size 2>><<fighter "pip" size 0.25>>',
);
const ROWS = cast('<<fighter "hag" row "back">><<fighter "mira" row "back">>');

const FIGHTS: [string, string, string][] = [
  ['one against one', '"knight" vs "hag"', SIZES],
  ['one against three', '"knight" vs "3 rat"', ''],
  ['four a side', FOUR_A_SIDE, SIZES],
  ['rows', FOUR_A_SIDE, ROWS],
  ['reserves', `${FOUR_A_SIDE} active 2`, ''],
  ['eight a side', '"2 knight" "2 mira" "2 aldous" "2 pip" vs "7 rat" "hag"', ''],
];

const overlap = (a: DOMRect, b: DOMRect): boolean =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;

const isWithin = (a: DOMRect, b: DOMRect): boolean =>
  a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;

describe.each([
  ['a phone', PHONE, ''],
  ['a desktop', DESKTOP, LIGHT],
])('on %s', (_, viewport, theme) => {
  test.each(FIGHTS)(
    '%s: no figure covers a name or a meter, nothing moves, and all is in view',
    async (name, fight, twee) => {
      const page = await openFight(fight, twee + theme, { viewport });
      const layouts = new Set<string>();
      await playThrough(page, async () => {
        // It waits for a frame, in which the fight may still be fitted, so it comes before any box is measured.
        const unseen = await outOfView(page);
        const [stage] = await boxesOf(page, '.hm-stage');
        const figures = await boxesOf(page, '.hm-piece');
        const plates = await boxesOf(page, '.hm-stage :is(.hm-name, .hm-meter)');
        expect(figures.filter((figure) => plates.some((plate) => overlap(figure, plate)))).toEqual([]);
        expect([...figures, ...plates].filter((box) => !box.width || !isWithin(box, stage))).toEqual([]);
        expect([stage.top >= 0, unseen]).toEqual([true, []]);
        const places = figures.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`);
        // A reserve takes over the place of the one who goes off.
        layouts.add(String([stage.top, stage.height, name === 'reserves' ? places.sort() : places]));
      });
      expect([...layouts]).toEqual([[...layouts][0]]);
    },
  );
});

test('a tap on a figure aims at it, and marks it', async () => {
  const page = await openFight(FOUR_A_SIDE, '', { hasTouch: true });
  const [{ x, y, width, height }] = await boxesOf(page, '.hm-piece[data-seat="7"]');
  const sight = () =>
    page.$eval('[aria-label="the hag"] .hm-figure', (figure) => getComputedStyle(figure, '::after').backgroundImage);
  expect(await sight()).toBe('none');
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  expect([await page.textContent(CHOICES), await sight()]).toEqual([
    expect.stringContaining('the hag'),
    expect.stringContaining('svg'),
  ]);
});

test.each([
  ['ltr', 1],
  ['rtl', -1],
])('in %s text, the sides face each other with their back rows behind', async (direction, way) => {
  const figures = cast('<<fighter "hag" row "back" figure "mage">><<fighter "mira" row "back" figure "mage">>');
  const page = await openFight(
    FOUR_A_SIDE,
    `${figures}:: Way [script]\ndocument.documentElement.dir = '${direction}';`,
  );
  const [knight, mira, aldous, pip, ...foes] = (await boxesOf(page, '.hm-piece')).map(({ x }) => x * way);
  expect(mira).toBeLessThan(Math.min(knight, aldous, pip));
  expect(Math.max(knight, aldous, pip)).toBeLessThan(Math.min(...foes));
  expect(Math.max(...foes.slice(0, 3))).toBeLessThan(foes[3]);
  const facings = await page.$$eval('.hm-piece svg', (all) =>
    all.map((each) => parseFloat(getComputedStyle(each).scale)),
  );
  expect(facings).toEqual([way, -way]);
});

test.each([
  ['a battle', '"knight" vs "hag"'],
  ['a duel', '"you" "dinah"'],
])('in %s, size scales a figure, and a picture that does not load gives way', async (_, fight) => {
  const looks = 'size 1.5 sprite "data:," figure "giant"';
  const twee = cast(`<<fighter "hag" ${looks}>><<fighter "dinah" ${looks}>>`);
  const page = await openFight(`${fight} backdrop "data:,"`, twee, { viewport: DESKTOP });
  const [ours, theirs] = await boxesOf(page, '.hm-piece');
  expect(theirs.height / ours.height).toBeCloseTo(1.5, 1);
  await page.waitForSelector('.hm-piece [data-figure=giant]');
  expect(await page.locator('.hm-stage img:visible').count()).toBe(0);
});

test('on a desktop the stage takes more room than all that is under it', async () => {
  const page = await openFight(FOUR_A_SIDE, '', { viewport: DESKTOP });
  const [stage, log, button] = await boxesOf(page, `.hm-stage, [role=log], ${CHOICES}`);
  expect([stage.height > log.height * 1.5, button.height < 70]).toEqual([true, true]);
});

test('in a long move the earlier actions keep their prose and scroll, and the last result is in view', async () => {
  const page = await openFight('"knight" vs "4 rat"', `:: Own [flavor hit miss]\n${'On and on it goes. '.repeat(5)}`);
  await page.keyboard.press('1');
  const [log, ...lines] = await boxesOf(page, '[role=log], [data-fresh] .hm-line:not([data-built-in])');
  expect([lines.length > 2, lines.filter(({ height }) => height < 30)]).toEqual([true, []]);
  expect([lines[0].top < log.top, await outOfView(page)]).toEqual([true, []]);
});

const visibleFigures = (page: Page): Promise<number> => page.locator('.hm-piece:visible').count();

test('with very large text there are plain cards, and the stage comes back with the room for it', async () => {
  const page = await openFight(FOUR_A_SIDE, ':: Large [stylesheet]\nhtml { font-size: 150% }');
  expect([await visibleFigures(page), await page.locator('[role=meter]:visible').count()]).toEqual([0, 8]);
  const cards = await boxesOf(page, '.hm-card');
  expect(cards.filter((card) => cards.some((other) => other !== card && overlap(card, other)))).toEqual([]);
  await page.setViewportSize({ width: 1400, height: 1000 });
  await expect.poll(() => visibleFigures(page), { timeout: 30_000 }).toBe(8);
});

const isReachable = (page: Page, selector: string): Promise<boolean> =>
  page.$eval(selector, (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test("on a phone, SugarCube's own bar stays in reach", async () => {
  const page = await openFight(FOUR_A_SIDE, `:: PassageHeader\n${'Words. '.repeat(200)}`);
  await playThrough(page, async () => expect(await isReachable(page, '#ui-bar-toggle')).toBe(true));
});

test('a fight keeps clear of a bar that the story declares with scroll-padding-top', async () => {
  const page = await openFight(
    FOUR_A_SIDE,
    `:: PassageHeader\n${'Words. '.repeat(200)}\n\n:: Bar [stylesheet]\nhtml { scroll-padding-top: 60px }`,
  );
  await page.keyboard.press('1');
  const [board] = await boxesOf(page, '.hm-board');
  expect([board.top >= 60, await outOfView(page)]).toEqual([true, []]);
});
