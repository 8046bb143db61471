import { expect, test } from 'vitest';
import { CHOICES, FIGHTS, isOver, LIGHT, NEXT, openFight, playThrough } from '../view/in-chromium';
import { pressEnterAfresh } from '../view/tapping';

test.each([...Object.values(FIGHTS), '"ash" "dinah" humans 2 rules "closed-fists"'])(
  'the focus survives every turn of %s played by keyboard',
  async (fight) => {
    const page = await openFight(fight);
    expect(await page.locator('.haymaker :focus').count()).toBe(0);
    // The last choice is the likeliest to go away.
    await page.locator(NEXT).last().focus();
    for (let step = 0; step < 500 && !(await isOver(page)); step++) {
      if (await page.locator(':focus[aria-disabled]').count()) await page.keyboard.press('Shift+Tab');
      await pressEnterAfresh(page);
      expect(await page.locator('.hm-controls button:focus').count()).toBe(1);
    }
    expect(await page.textContent(':focus')).toBe('Rematch');
    await pressEnterAfresh(page);
    expect([await isOver(page), await page.locator('.hm-controls button:focus').count()]).toEqual([false, 1]);
  },
);

test.each([
  ...['brawl', 'stances', 'closed-fists'].map((id) => `"ash" "dinah" humans 2 rules "${id}"`),
  FIGHTS.battle,
  `${FIGHTS.battle} look "prose"`,
])('in %s, live regions receive each exchange and new prompt once, and nothing else', async (fight) => {
  const page = await openFight(fight);
  const heard = await page.evaluateHandle(() => {
    const texts: string[] = [];
    new MutationObserver((records) => {
      for (const { type, target, addedNodes } of records) {
        const region = (target instanceof Element ? target : target.parentElement)?.closest('[aria-live]');
        if (region?.getAttribute('aria-live') !== 'polite') continue;
        for (const node of type === 'childList' ? addedNodes : [target]) texts.push(node.textContent!);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  let before: { entries: string[]; prompt: string | null } | undefined;
  await playThrough(page, async () => {
    const entries = await page.locator('.hm-entry').allTextContents();
    const prompt = await page.textContent('.hm-prompt');
    const news = before ? [...entries.slice(before.entries.length), ...(prompt === before.prompt ? [] : [prompt])] : [];
    // A headline and its spoils arrive as two changes to one region, which is read as a whole.
    expect(await heard.evaluate((texts) => texts.splice(0).join(''))).toBe(news.join(''));
    before = { entries, prompt };
  });
  expect(await page.locator('.haymaker-choices, .hm-toggles').count()).toBe(0);
});

const HOSTS = {
  'a light theme': LIGHT,
  '200% text': ':: Big [stylesheet]\n.passage { font-size: 200% }',
  'a custom StoryInterface': ':: StoryInterface\n<main style="display: flex"><div id="passages"></div></main>',
};

test.each(
  Object.keys(HOSTS).flatMap((host) => ['brawl', 'stances', 'closed-fists'].map((rules) => [host, rules] as const)),
)('at 320 px with %s and a very long name, nothing in %s sticks out sideways', async (host, rules) => {
  const page = await openFight(
    `"ash" "long" humans 2 narrate true rules "${rules}"`,
    HOSTS[host as keyof typeof HOSTS],
    {
      viewport: { width: 320, height: 568 },
    },
  );
  await playThrough(page, async () => {
    const { width, wide } = await page.evaluate(() => ({
      width: document.querySelector('.haymaker')!.clientWidth,
      wide: [...document.querySelectorAll('html, .haymaker, .haymaker :is(button, [role=log], [role=group])')]
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        .map((element) => element.className || element.tagName),
    }));
    expect(wide).toEqual([]);
    expect(width).toBeGreaterThanOrEqual(240);
  });
});

test.each([
  ['reduce', false],
  ['no-preference', true],
] as const)(
  'with motion set to %s, the fight moving is %s, and it never makes the reader wait',
  async (motion, moves) => {
    for (const fight of [FIGHTS.brawl, FIGHTS['stance duel']]) {
      const page = await openFight(fight, '', { reducedMotion: motion });
      // A whole fight in one task leaves no room for a timer.
      const moved = await page.evaluate((choices) => {
        let animations = 0;
        for (let turn = 0; turn < 200; turn++) {
          document.querySelector<HTMLElement>(choices)?.click();
          animations += document.querySelector('.haymaker')!.getAnimations({ subtree: true }).length;
        }
        return animations > 0;
      }, CHOICES);
      expect([moved, await isOver(page)]).toEqual([moves, true]);
    }
  },
);
