import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { boxesOf, CHOICES, FIGHTS, isOver, openFight, openStory, playThrough } from '../view/in-chromium';

const turnOf = async (page: Page) => Number(/\d+/.exec((await page.textContent('.hm-status'))!));

async function hold(page: Page, key: string) {
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test.each(['1', 'Enter', 'Space'])('holding %s down gives one turn', async (key) => {
  const page = await openFight(FIGHTS.brawl);
  await page.focus(CHOICES);
  await hold(page, key);
  expect(await turnOf(page)).toBe(2);
});

/** Sends each press with its own time on it, so that a busy machine cannot stretch the gap. */
async function pressApart(page: Page, gaps: number[], how: 'tap' | 'click' | 'Enter', selector = CHOICES) {
  const devtools = await page.context().newCDPSession(page);
  const [box] = await boxesOf(page, selector);
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (how === 'Enter') await page.focus(selector);
  const span = gaps.reduce((sum, gap) => sum + gap, 0);
  await page.waitForTimeout(span + 900);
  let timestamp = (Date.now() - span) / 1000;
  for (const gap of [0, ...gaps]) {
    timestamp += gap / 1000;
    if (how === 'tap') {
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else if (how === 'click') {
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await devtools.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1, timestamp });
    } else {
      const key = { key: 'Enter', windowsVirtualKeyCode: 13, timestamp };
      await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key });
      await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
    }
  }
}

const modeOf = (page: Page) => page.getAttribute('.haymaker', 'data-mode');

test.each(['tap', 'click', 'Enter'] as const)(
  'a double %s plays one turn, and a quick deliberate one plays two',
  async (how) => {
    const page = await openFight(FIGHTS.brawl, '', { hasTouch: true });
    await pressApart(page, [140], how);
    await pressApart(page, [220], how);
    expect(await turnOf(page)).toBe(3);
    await pressApart(page, [320], how);
    expect(await turnOf(page)).toBe(5);
  },
);

test.each(['panel', 'prose'])('in the %s look, a double tap on a technique plays no die unseen', async (look) => {
  const page = await openFight(`${FIGHTS['Closed Fists']} look "${look}"`, '', { hasTouch: true });
  await pressApart(page, [180], 'tap');
  expect([await page.locator('[data-menu]').count(), await turnOf(page)]).toEqual([0, 1]);
});

test('hammering one spot stops at the ending, and a fresh click goes on', async () => {
  const page = await openFight('"you" "frail" win [[After]] lose [[After]]');
  await pressApart(page, Array(40).fill(150), 'click');
  expect(await isOver(page)).toBe(true);
  await pressApart(page, [], 'click', '.haymaker-primary');
  await page.waitForSelector('#passage-after');
});

test('the rest of a double click reaches neither the passage after a fight, nor a fight from its link', async () => {
  const cover = (passage: string) => `<a data-passage="${passage}" style="position: fixed; inset: 0">On</a>`;
  const page = await openFight(
    '"you" "frail" win [[Between]] lose [[Between]]',
    `:: Between\n${cover('Again')}\n\n:: Again\n<<fight ${FIGHTS.brawl}>>

:: Look [stylesheet]\n#passage-again .haymaker-choices button { position: fixed; inset: 0 }`,
  );
  await playThrough(page);
  await pressApart(page, [180], 'click', '.haymaker-primary');
  expect(await page.evaluate('SugarCube.State.passage')).toBe('Between');
  await pressApart(page, [180], 'click', '.passage a');
  expect([await page.evaluate('SugarCube.State.passage'), await turnOf(page)]).toEqual(['Again', 1]);
});

test('Enter at an ending goes on, wherever the focus is', async () => {
  const page = await openFight('"you" "frail" win [[After]] lose [[After]]');
  await playThrough(page);
  await page.keyboard.press('Enter');
  await page.waitForSelector('#passage-after');
});

test('a held Enter stops at the ending', async () => {
  const page = await openFight('"you" "frail" win [[After]] lose [[After]]');
  await page.focus(CHOICES);
  for (let turn = 0; turn < 40 && !(await isOver(page)); turn++) {
    await page.waitForTimeout(300);
    await hold(page, 'Enter');
  }
  expect(await page.textContent(':focus')).toBe('Continue');
});

test.each(['tap', 'Enter'] as const)('a second %s, 450 ms after a choice, does not pass the handover', async (how) => {
  const page = await openFight('"ash" "dinah" humans 2', '', { hasTouch: true });
  await pressApart(page, [180], how, '.haymaker-primary');
  expect(await modeOf(page)).toBe('choosing');
  await pressApart(page, [450], how, `${CHOICES}:nth-child(2)`);
  expect(await modeOf(page)).toBe('handover');
  await pressApart(page, [], how, '.haymaker-primary');
  expect(await modeOf(page)).toBe('choosing');
});

test('Enter in the Name field sends the form, and a bad pronoun opens its section and names the fighter', async () => {
  const page = await openStory(`:: StoryInit\n<<fighter "ash">><<fighter "birch">>

:: Start\n<<createfighter "ash" next [[Steps]]>>\n\n:: Steps\n<<prematch "ash" "birch">>`);
  await page.fill('[name=name]', 'Rowan');
  await page.keyboard.press('Enter');
  await page.waitForSelector('#passage-steps');
  await page.$eval('[name="1.pronouns"][value=other]', (radio: HTMLElement) => radio.click());
  await page.$eval('.haymaker-primary', (button: HTMLElement) => button.click());
  expect(await page.textContent('[role=status]')).toMatch(/^Birch: the pronouns/);
  expect(await page.getAttribute('details[open] :focus', 'name')).toBe('1.pronouns.other');
});

test('number keys rest while a dialog is open or the reader is narrating', async () => {
  const page = await openFight(`${FIGHTS.brawl} narrate true`);
  await page.keyboard.press('1');
  await page.locator('textarea').pressSequentially('123');
  await page.evaluate('SugarCube.UI.saves()');
  await page.keyboard.press('1');
  expect([await turnOf(page), await page.inputValue('textarea')]).toEqual([2, '123']);
});

test('each turn reaches the session while the page stays open, so that a crash loses little', async () => {
  const page = await openFight(FIGHTS.brawl);
  const stored = () => page.evaluate<string>(`JSON.stringify(SugarCube.session.get('state'))`);
  for (const turns of [1, 2]) {
    await page.keyboard.press('1');
    await expect.poll(stored, { timeout: 30_000 }).toContain(`"turns":${turns}`);
  }
});
