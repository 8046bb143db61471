import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { waitForStory } from '../support/browser';
import { violationsOf } from '../view/axe';
import { boxesOf, CHOICES, isOver, LIGHT, NEXT } from '../view/in-chromium';
import { AMBUSH, film, isShowing, pressByScript, sceneOf, watchFight } from '../view/watching';

const AFTER_ONE = [33, 17, 20];
const AFTER_TWO = [26, 14, 20];
const healthOf = async (page: Page) => (await sceneOf(page)).heard;

async function pointAt(page: Page, selector = CHOICES) {
  const [{ x, y, width, height }] = await boxesOf(page, selector);
  await page.mouse.move(x + width / 2, y + height / 2);
  return [x + width / 2, y + height / 2] as const;
}

test.each([
  ['panel', AMBUSH],
  ['prose', `${AMBUSH} look "prose" pace "normal"`],
])('in the %s look each sentence comes in its turn, and then its meter moves', async (_, fight) => {
  const page = await watchFight(fight);
  await pressByScript(page);
  const { frames } = await film(page, sceneOf);
  expect(frames.map(({ entries, seen }) => [entries, ...seen])).toEqual([
    [1, 40, 20, 20],
    [1, 40, 17, 20],
    [2, 40, 17, 20],
    [2, 38, 17, 20],
    [3, 38, 17, 20],
    [3, ...AFTER_ONE],
  ]);
  expect(frames.map(({ heard }) => heard)).toEqual(frames.map(() => AFTER_ONE));
});

test('a counter-blow comes after the blow that it answers', async () => {
  const page = await watchFight('"you" vs "fencer" rules "sure"');
  await pressByScript(page);
  const { frames } = await film(page, async () => (await sceneOf(page)).seen);
  expect(frames.slice(0, 3)).toEqual([
    [40, 20],
    [40, 17],
    [39, 17],
  ]);
});

test('the actor has the turn, those who take no part stand aside, and the figure is over the target', async () => {
  const page = await watchFight();
  await pressByScript(page);
  const seatsOf = (selector: string) =>
    page.$$eval(selector, (all) => all.map((each) => each.closest<HTMLElement>('.hm-card')!.dataset.seat).join());
  await page.clock.runFor(1100);
  expect([
    await seatsOf('.hm-card[data-turn=now]'),
    await seatsOf('.hm-card[data-aside]'),
    await seatsOf('[data-text="−2"]'),
  ]).toEqual(['1', '2', '0']);
});

test.each([
  ['"you" "dinah" seed 3', 'hit|miss'],
  ['"you" "dinah" rules "stances" seed 3', 'hit|miss'],
])('the duel %s is acted out too', async (fight, cue) => {
  const page = await watchFight(fight, { init: '<<fighter "you" attacks "punch kick">>' });
  await pressByScript(page);
  const { frames } = await film(page, () =>
    page.$$eval('[data-cue]', (all) => all.map(({ dataset }) => dataset.cue).join()),
  );
  expect(frames.slice(0, 2)).toEqual(['', expect.stringMatching(cue)]);
});

test('the ending is kept out of sight until the last blow has been seen', async () => {
  const page = await watchFight('"you" vs "fly" rules "sure"');
  await pressByScript(page);
  const isHeadlineSeen = () =>
    page.$eval('.hm-prompt', (prompt) => prompt.getAnimations().length > 0 || getComputedStyle(prompt).opacity !== '0');
  expect([await isOver(page), (await film(page, isHeadlineSeen)).frames]).toEqual([true, [false, true]]);
});

test('nothing under the stage moves or goes at a press that wins', async () => {
  const page = await watchFight('"you" vs "fly" rules "sure"');
  const boxes = () => boxesOf(page, '.hm-log, .hm-decision, .hm-tools [data-action=give-up]');
  const sizes = async () => (await boxes()).map(({ width, height }) => [width, height].map(Math.round));
  const before = await sizes();
  await pressByScript(page);
  expect(await sizes()).toEqual(before);
});

test('a sentence that is too long for the log is seen whole while it is shown', async () => {
  const twee = `:: Long [flavor hit by-you]\n${'The jab goes on and on. '.repeat(13)}`;
  const page = await watchFight(AMBUSH, { twee });
  const [before] = await boxesOf(page, '.hm-log');
  await pressByScript(page);
  await page.clock.runFor(100);
  const [log, entry] = await boxesOf(page, '.hm-log, [data-fresh]');
  expect([entry.height > before.height, entry.top >= log.top]).toEqual([true, true]);
});

test("a showing ahead of a handover has nothing of the last player's hidden dice", async () => {
  const init = '<<fighter "rat" technique "juice">><<fighter "hag" technique "juice">>';
  const page = await watchFight('"rat" "hag" rules "closed-fists" humans 2 seed 1', { init });
  for (let press = 0; press < 30 && !(await page.$('[data-showing][data-mode=handover]')); press++)
    await pressByScript(page, NEXT);
  const facesOf = () => page.$$eval('.hm-card .hm-pool .hm-die:not([data-spent])', (all) => all.length);
  expect(await isShowing(page)).toBe(true);
  const { frames } = await film(page, facesOf);
  expect(frames).toEqual([await facesOf()]);
});

test("the author sets the pace, and the reader's choice outlasts a reload and outranks it", async () => {
  const lengthOf = async (page: Page) => (await pressByScript(page), (await film(page, async () => 0)).length);
  const normal = await lengthOf(await watchFight());
  expect(normal / 3).toBeGreaterThan(600);
  expect(normal / 3).toBeLessThan(800);
  expect(await lengthOf(await watchFight(`${AMBUSH} look "prose"`))).toBe(0);

  const page = await watchFight(`${AMBUSH} pace "fast"`);
  const fast = await lengthOf(page);
  expect([fast > 0, fast < normal * 0.6]).toEqual([true, true]);
  await page.getByRole('button', { name: 'Pace: Fast' }).dispatchEvent('click');
  await page.clock.resume();
  await page.reload();
  await waitForStory(page);
  expect([await page.textContent('[data-action=pace]'), await lengthOf(page)]).toEqual(['Pace: Instant', 0]);
});

test.each(['tap', 'click', '1', 'Enter', 'Space', 'ArrowRight'])(
  '%s finishes a showing at any point, and does nothing else',
  async (how) => {
    for (const delay of [0, 300, 1900]) {
      const page = await watchFight();
      await page.focus(CHOICES);
      const place = await pointAt(page);
      await pressByScript(page);
      const aim = () => page.$$eval('.hm-aim', (all) => all.map(({ ariaPressed }) => ariaPressed));
      const aimed = await aim();
      await page.clock.runFor(delay);
      expect(await isShowing(page)).toBe(true);
      await (how === 'tap'
        ? page.touchscreen.tap(...place)
        : how === 'click'
          ? page.mouse.click(...place)
          : page.keyboard.press(how));
      expect([await isShowing(page), await sceneOf(page), await aim()]).toEqual([
        false,
        { seen: AFTER_ONE, heard: AFTER_ONE, entries: 3 },
        aimed,
      ]);
    }
  },
);

test('a press that is held until the showing has ended plays no turn, and the next one does', async () => {
  const page = await watchFight();
  const place = await pointAt(page);
  await pressByScript(page);
  await page.mouse.down();
  await page.clock.runFor(5000);
  expect(await isShowing(page)).toBe(false);
  await page.mouse.up();
  expect(await healthOf(page)).toEqual(AFTER_ONE);
  await page.clock.resume();
  await page.waitForTimeout(350);
  await page.mouse.click(...place);
  expect(await healthOf(page)).toEqual(AFTER_TWO);
});

test("a script's click is not held up, and neither is Stop", async () => {
  const page = await watchFight();
  await pressByScript(page);
  await pressByScript(page);
  expect(await sceneOf(page)).toMatchObject({ seen: AFTER_ONE, heard: AFTER_TWO });

  const shared = await watchFight(`${AMBUSH} humans 2`);
  await pressByScript(shared);
  expect(await isShowing(shared)).toBe(true);
  await shared.mouse.click(...(await pointAt(shared, '[data-action=stop]')));
  expect(await isOver(shared)).toBe(true);
});

test('a reload, or Back and Forward, in the middle of a showing changes nothing', async () => {
  const page = await watchFight(AMBUSH, { viewport: { width: 1280, height: 800 } });
  await pressByScript(page);
  await page.mouse.click(...(await pointAt(page, '#history-backward')));
  await page.clock.resume();
  await page.click('#history-forward');
  await page.waitForSelector('.haymaker');
  expect([await isShowing(page), (await sceneOf(page)).seen]).toEqual([false, AFTER_ONE]);
  await pressByScript(page);
  await page.reload();
  await waitForStory(page);
  expect([await isShowing(page), (await sceneOf(page)).seen]).toEqual([false, AFTER_TWO]);
});

test('a screen reader is given the whole round at the press, and nothing after', async () => {
  const page = await watchFight();
  await pressByScript(page);
  const told = await page.locator('[role=log]').ariaSnapshot();
  const changes = await page.evaluateHandle(() => {
    const seen: string[] = [];
    const observer = new MutationObserver((records) => seen.push(...records.map(({ type }) => type)));
    for (const region of document.querySelectorAll('.haymaker [aria-live=polite]'))
      observer.observe(region, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ['hidden', 'aria-hidden'],
      });
    return seen;
  });
  await film(page, async () => 0);
  expect([told, await changes.jsonValue()]).toEqual([await page.locator('[role=log]').ariaSnapshot(), []]);
  expect(told).toMatch(/The hag.*5/);
});

test.each([
  ['reduce', [false]],
  ['no-preference', expect.arrayContaining([true])],
] as const)('with motion set to %s the blows still come one by one', async (reducedMotion, moves) => {
  const page = await watchFight(AMBUSH, { reducedMotion });
  await pressByScript(page);
  const figures = new Set<string | undefined>();
  const { frames } = await film(page, async () => {
    for (const text of await page.$$eval('[data-cue]', (all) => all.map(({ dataset }) => dataset.text)))
      figures.add(text);
    return page.evaluate(() => document.getAnimations().length > 0);
  });
  expect([frames, [...figures]]).toEqual([moves, ['−3', '−2', '−5']]);
});

test.each([
  ['damage 1', 'slash', ''],
  ['damage 1 reach true', 'shot', ''],
  ['damage 1 type "fire" target "all-foes"', 'burst', '#ff7a1f'],
  ['damage 1 type "ink" effect "glow"', 'glow', '#123456'],
  ['inflicts "stun"', 'glow', ''],
])('a maneuver with %s is a %s', async (options, effect, colour) => {
  const init = `<<maneuver "move" ${options}>><<fighter "you" attacks "move">>`;
  const page = await watchFight(AMBUSH, { init, twee: ':: Look [stylesheet]\n:root { --haymaker-type-ink: #123456 }' });
  await pressByScript(page);
  await page.clock.runFor(effect === 'shot' ? 150 : 400);
  const glow = await page.$eval(`[data-effect=${effect}]`, (cue) => getComputedStyle(cue).getPropertyValue('--_glow'));
  if (colour) expect(glow).toBe(colour);
});

test.each([
  ['dark', ''],
  ['light', LIGHT],
])('axe finds nothing in the middle of a showing in a %s story', async (_, twee) => {
  for (const fight of [AMBUSH, `${AMBUSH} look "prose" pace "normal"`, '"you" vs "fly" rules "sure"']) {
    const page = await watchFight(fight, { twee, reducedMotion: 'reduce' });
    await page.evaluate(axe.source);
    await pressByScript(page);
    await page.clock.runFor(400);
    // axe needs timers of its own, so the showing is left with none.
    await page.evaluate(() => {
      for (let id = Number(setTimeout(() => {})), count = 200; count--; id--) {
        try {
          clearTimeout(id);
        } catch {
          // The fake clock refuses the id of an idle callback, such as a save that is due. That one may run.
        }
      }
    });
    await page.clock.resume();
    expect([await violationsOf(page), await isShowing(page)]).toEqual([[], true]);
  }
});

test('no figure or effect is ever drawn over a name or a meter', async () => {
  const init = '<<maneuver "jab" type "fire" target "all-foes" effect "shot">><<fighter "rat" figure "dragon" size 2>>';
  // The clock does not stop animations, so each is set to several points of its run.
  const twee =
    ':: Hits [stylesheet]\n.hm-cue, .hm-piece, .hm-name, .hm-meter { pointer-events: auto !important } .hm-aim { display: none !important }';
  const page = await watchFight('"you" "3 hag" vs "2 rat" "2 hag" rules "sure" auto "hag"', { init, twee });
  await pressByScript(page);
  const { frames } = await film(page, () =>
    page.evaluate(() =>
      [0.3, 0.6].flatMap((share) => {
        for (const each of document.getAnimations())
          each.currentTime = Number(each.effect!.getTiming().duration) * share;
        return [...document.querySelectorAll('.hm-name, [role=meter]')].flatMap((text) => {
          const { left, top, width, height } = text.getBoundingClientRect();
          const found = [0.1, 0.5, 0.9].map((across) =>
            document.elementFromPoint(left + width * across, top + height / 2),
          );
          return found.some((each) => each?.closest('.hm-cue, .hm-piece')) ? text.textContent : [];
        });
      }),
    ),
  );
  expect(frames).toEqual([[]]);
});
