import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Browser, Page } from 'playwright-core';
import { launchChromium, openInBrowser } from '../support/browser';
import { buildTwee } from '../support/build-html';
import { clickAfresh } from '../view/tapping';

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

async function open(start: string) {
  const twee = `:: StoryInit\n<<fighter "you">><<fighter "dinah">>\n\n:: Start\n${start}\n\n:: After\nOver.`;
  return (await openInBrowser(browser, buildTwee(twee), { viewport: { width: 360, height: 640 } })).page;
}

const press = (page: Page, name: string) => clickAfresh(page, name, { exact: true });

const resultOf = (page: Page) => page.evaluate('SugarCube.setup.haymaker.current().result?.reason');

test('Give up asks a person, who may keep fighting', async () => {
  const page = await open('<<fight "you" "dinah">>');
  await press(page, 'Give up');
  await press(page, 'Keep fighting');
  expect(await resultOf(page)).toBeUndefined();
  await press(page, 'Give up');
  await press(page, 'Yes, give up');
  expect(await resultOf(page)).toBe('surrender');
});

test('a button of the story that clicks Give up acts at once', async () => {
  const page = await open(
    `<<button "Yield">><<run document.querySelector('[data-action=give-up]').click()>><</button>><<fight "you" "dinah">>`,
  );
  await press(page, 'Yield');
  expect(await resultOf(page)).toBe('surrender');
});

test.each(['Rematch', 'Continue'])(
  '%s asks before it discards what the players wrote, and offers the export',
  async (exit) => {
    const page = await open('<<fight "you" "dinah" narrate true rematch true lose [[After]]>>');
    await page.locator('.haymaker-choices button').first().click();
    await page.locator('textarea').fill('Our own words');
    await page.evaluate(`document.querySelector('[data-action=give-up]').click()`);
    await press(page, exit);
    const download = page.waitForEvent('download');
    await press(page, 'Download Markdown');
    expect((await download).suggestedFilename()).toBe('fight.md');
    expect(await page.innerText('.passage')).toContain('Our own words');
    await press(page, 'Discard them and go on');
    expect(await page.locator('.passage').last().innerText()).not.toContain('Our own words');
  },
);

test('the vote asks before it discards the pitches', async () => {
  const page = await open('<<settingvote humans 2 next [[After]]>>');
  await page.check('[name="vote.0"][value=east]');
  await page.check('[name="vote.1"][value=future]');
  await press(page, 'Continue');
  for (let voter = 0; voter < 2; voter++) {
    await page.fill('textarea', 'word '.repeat(200));
    await press(page, 'Hand in the pitch');
  }
  await page.check('[name=pick][value=east]');
  await press(page, 'Continue');
  expect(await page.innerText('.passage')).toContain('Export them first?');
  await press(page, 'Discard them and go on');
  expect(await page.evaluate('[SugarCube.State.passage, SugarCube.setup.haymaker.setting()]')).toEqual([
    'After',
    'east',
  ]);
});
