import { expect, test } from 'vitest';
import { boxesOf, CHOICES, FIGHTS, isOver, openFight, PHONE, playThrough } from '../view/in-chromium';
import { clickAfresh, outOfView } from '../view/tapping';

test.each(Object.entries(FIGHTS).filter(([name]) => !/free-for-all|battle/.test(name)))(
  'in the %s, meters, log and choices fit a phone, the choices stay put and targets are 44 px',
  async (_, fight) => {
    const page = await openFight(fight);
    const tops = new Set<number>();
    await playThrough(page, async () => {
      for (const { width, height } of await boxesOf(page, '.haymaker button')) {
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      }
      // The list of fifteen techniques is the one screen that scrolls.
      if (await page.locator('.haymaker-choices[data-menu]').count()) return;
      for (const { bottom } of await boxesOf(page, '[role=meter], [role=log], .haymaker-choices button')) {
        expect(bottom).toBeLessThanOrEqual(PHONE.height);
      }
      for (const { top } of await boxesOf(page, '.haymaker-choices')) tops.add(Math.round(top));
    });
    // What is given up for room stays so, which may move them once.
    expect(tops.size).toBeLessThanOrEqual(2);
  },
);

test('four against four fits a phone whole, with the facts and the choices, and a tap on a card aims at it', async () => {
  const page = await openFight(FIGHTS.battle, '', { hasTouch: true });
  await page.getByRole('group', { name: 'the hag' }).tap();
  expect(await page.textContent(CHOICES)).toContain('the hag');
  await playThrough(page, async () => {
    expect(await outOfView(page)).toEqual([]);
    for (const { top } of await boxesOf(page, '.hm-card')) expect(top).toBeGreaterThanOrEqual(0);
  });
});

test("a person's press shows its result in the first frame, and is then fitted just as a script's is", async () => {
  const fight = `${FIGHTS.battle} auto "mira aldous pip" hide "stage" pace "instant"`;
  const [byHand, byScript] = [await openFight(fight), await openFight(fight)];
  const LOOK = `(() => {
    const root = document.querySelector('.haymaker');
    const texts = [...root.querySelectorAll('.hm-board, .hm-log, .hm-decision')].map((part) => part.textContent);
    return { texts, without: root.dataset.without, top: root.querySelector('.hm-decision').offsetTop };
  })()`;
  let wasPutOff = false;
  while (!(await isOver(byScript))) {
    const settled = await byScript.evaluate<{ texts: string[]; without: string }>(
      `document.querySelector('${CHOICES}').click(); ${LOOK}`,
    );
    await byHand.evaluate(
      `addEventListener('click', () => requestAnimationFrame(() => (window.first = ${LOOK})), { once: true })`,
    );
    await clickAfresh(byHand, 'Slash');
    await expect.poll(() => byHand.evaluate(LOOK), { timeout: 30_000 }).toEqual(settled);
    await byHand.waitForFunction('window.first');
    const first = await byHand.evaluate<typeof settled>('[window.first, delete window.first][0]');
    expect(first.texts).toEqual(settled.texts);
    wasPutOff ||= first.without !== settled.without;
  }
  expect(wasPutOff).toBe(true);
});

test('each button of the brawl keeps its exact place and size, whatever it says', async () => {
  const page = await openFight(`${FIGHTS.brawl} room 1`);
  const places = new Set<string>();
  await playThrough(page, async () => {
    for (const box of await boxesOf(page, '.haymaker-choices button')) places.add(JSON.stringify(box));
  });
  expect(places.size).toBe(3);
});

test('the latest exchange is in view after each turn, and the first can be scrolled to', async () => {
  const page = await openFight(FIGHTS.brawl);
  const latestInView = async () => {
    const [log, latest] = await boxesOf(page, '[role=log], .hm-entry[data-fresh]');
    return latest.top >= log.top - 1 && latest.top < log.bottom - 16;
  };
  await playThrough(page, () => expect.poll(latestInView, { timeout: 30_000 }).toBe(true));
  expect(await page.locator('.hm-entry').first().isVisible()).toBe(false);
  await page.hover('[role=log]');
  const scrolledToFirst = async () => {
    await page.mouse.wheel(0, -200);
    const [log, first] = await boxesOf(page, '[role=log], .hm-entry:first-child');
    return first.height > 0 && first.top >= log.top - 1;
  };
  await expect.poll(scrolledToFirst, { timeout: 30_000 }).toBe(true);
});

test('prose too long for the log gives way to the facts, and Read all shows it from its start', async () => {
  const page = await openFight(FIGHTS.brawl, `:: Long [flavor hit miss absorbed]\n${'On and on it goes. '.repeat(80)}`);
  await page.keyboard.press('1');
  expect(await outOfView(page)).toEqual([]);
  const [short] = await boxesOf(page, '[data-fresh] .hm-line');
  await page.getByRole('button', { name: 'Read all' }).click();
  const [log, whole] = await boxesOf(page, '[role=log], [data-fresh] .hm-line');
  expect(whole.height).toBeGreaterThan(short.height * 2);
  expect(Math.abs(whole.top - log.top)).toBeLessThan(8);
});

test("in a busy turn, the story's own line gives way to its sentence, and no fact is cut", async () => {
  const flavor = `:: Own [flavor hit miss by-knight]\n${'On and on it goes. '.repeat(80)}`;
  const page = await openFight('"knight" vs "3 rat" hide "stage"', flavor);
  await page.keyboard.press('1');
  expect(await outOfView(page)).toEqual([]);
  const standIn = page.locator('[data-fresh] [data-lines] + .hm-stand-in');
  expect(await standIn.getAttribute('data-text')).toMatch(/^You (slash|miss) /);
  expect((await standIn.boundingBox())!.height).toBeGreaterThan(10);
  expect(await page.locator('[data-fact][data-lines]').count()).toBe(0);
});

test('a fight fits itself again when the phone is turned', async () => {
  const page = await openFight(FIGHTS['stance duel']);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(() => page.getAttribute('.haymaker', 'data-shape'), { timeout: 30_000 }).toBe('flat');
  await expect.poll(() => outOfView(page), { timeout: 30_000 }).toEqual([]);
});

test('at 1280 px a fight takes the width of its passage, with the choices beside the log', async () => {
  const page = await openFight(FIGHTS.brawl, '', { viewport: { width: 1280, height: 800 } });
  const [passage, fight, log, choices] = await boxesOf(page, '.passage, .haymaker, [role=log], .haymaker-choices');
  expect([fight.width, choices.left > log.right]).toEqual([passage.width, true]);
});

test('in prose, a choice looks just like a link of the story’s own', async () => {
  const page = await openFight(
    `${FIGHTS.brawl} look "prose"`,
    `:: PassageHeader\n[[After]]\n\n:: Look [stylesheet]
.passage a { color: #0a5; font: italic 700 18px serif; border-bottom: 1px dotted }
#passages button { background: red; border: 3px solid; text-transform: uppercase }`,
  );
  const looks = await page.$$eval('.passage > a, .haymaker-choices a', (links) =>
    links.map((link) => {
      const { color, font, borderBottom, textTransform } = getComputedStyle(link);
      const { backgroundColor, borderTopWidth } = getComputedStyle(link.parentElement!);
      return [color, font, borderBottom, textTransform, backgroundColor, borderTopWidth].join();
    }),
  );
  expect([looks.length, new Set(looks).size]).toEqual([4, 1]);
  await page.focus('.haymaker-choices button');
  await page.keyboard.press('Tab');
  expect(await page.locator('.haymaker-choices button:nth-child(2):focus').count()).toBe(1);
});

test.each([':root', '.haymaker'])('a custom property set on %s restyles the fight', async (selector) => {
  const page = await openFight('"you" "frail"', `:: Look [stylesheet]\n${selector} { --haymaker-accent: #0f0 }`);
  await playThrough(page);
  await page.focus('.haymaker-primary');
  await page.hover('.haymaker-primary');
  expect(await page.$eval('.haymaker-primary', (button) => getComputedStyle(button).backgroundColor)).toBe(
    'rgb(0, 255, 0)',
  );
});

test.each(['brawl', 'stances', 'closed-fists'])('two people play %s to the end on one device', async (rules) => {
  const page = await openFight(`"ash" "dinah" rules "${rules}" humans 2`);
  const handovers = new Set<string | null>();
  await playThrough(page, async () => {
    if (!(await page.locator('[data-mode=handover]').count())) return;
    expect(await page.locator('.haymaker-choices, .hm-toggles, .hm-notes').count()).toBe(0);
    handovers.add(await page.textContent('.hm-prompt'));
  });
  expect([...handovers].sort()).toEqual([expect.stringContaining('Ash'), expect.stringContaining('Dinah')]);
});
