import { expect, test } from 'vitest';
import { boxesOf, FIGHTS, openFight, PHONE, playThrough } from '../ui/in-chromium';

test.each(Object.entries(FIGHTS))(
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
    expect([...tops]).toHaveLength(1);
  },
);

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

test('an exchange too long for the log is shown from its start', async () => {
  const page = await openFight(
    FIGHTS.brawl,
    `:: Long [flavor hit miss absorbed]\n${`${'On and on it goes. '.repeat(40)}\n\n`.repeat(3)}`,
  );
  const offset = async () => {
    const [log, entry] = await boxesOf(page, '[role=log], .hm-entry[data-fresh]');
    expect(entry.height).toBeGreaterThan(log.height);
    return Math.abs(entry.top - log.top);
  };
  for (let turn = 0; turn < 3; turn++) {
    await page.keyboard.press('1');
    await expect.poll(offset, { timeout: 30_000 }).toBeLessThan(2);
  }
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
