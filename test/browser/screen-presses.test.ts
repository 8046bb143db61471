import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { boxesOf, CHOICES, FIGHTS, isOver, openFight } from '../ui/in-chromium';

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

test('every one of a run of fast clicks counts', async () => {
  const page = await openFight(FIGHTS.brawl);
  await page.click(CHOICES, { clickCount: 3 });
  expect(await turnOf(page)).toBe(4);
});

test('hammering one spot stops at the ending, and a fresh click there goes on', async () => {
  const page = await openFight('"you" "frail" win [[After]] lose [[After]]');
  const [{ x, y }] = await boxesOf(page, CHOICES);
  await page.mouse.click(x + 20, y + 20, { clickCount: 40 });
  expect(await isOver(page)).toBe(true);
  await page.mouse.click(x + 20, y + 20);
  await page.waitForSelector('#passage-after');
});

test('a held Enter stops at the ending', async () => {
  const page = await openFight('"you" "frail" win [[After]] lose [[After]]');
  await page.focus(CHOICES);
  for (let turn = 0; turn < 40 && !(await isOver(page)); turn++) await hold(page, 'Enter');
  expect(await page.textContent(':focus')).toBe('Continue');
});

test('a double click goes neither past a handover nor into the next player’s choices', async () => {
  const page = await openFight('"ash" "dinah" humans 2');
  const [{ x, y }] = await boxesOf(page, '.haymaker-primary');
  for (const mode of ['choosing', 'handover', 'choosing']) {
    await page.mouse.dblclick(x + 20, y + 20);
    expect(await page.getAttribute('.haymaker', 'data-mode')).toBe(mode);
  }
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
