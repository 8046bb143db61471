import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium, openInBrowser, waitForStory } from '../support/browser';
import { buildTwee } from '../support/build-html';
import { LIGHT } from '../view/in-chromium';
import { clickAfresh, pressEnterAfresh } from '../view/tapping';

const SILENCE = `data:audio/wav;base64,${Buffer.concat([
  Buffer.from('52494646641f000057415645666d74201000000001000100401f0000401f00000100080064617461401f0000', 'hex'),
  Buffer.alloc(8000, 128),
]).toString('base64')}`;

const STORY = `
:: StoryInit
<<fighter "you">><<fighter "dinah">><<fighter "al" name "Aldous the Unready">><<fighter "bo">><<fighter "cy">>
<<cacheaudio "loop" "${SILENCE}">>

:: Start
Hello

:: Cup
<<tournament "you" "dinah" "al" "bo" "cy" rules "stances" seed 2>>

:: Create
<<createfighter "hero" next "Start">>

:: Before
<<prematch "you" "dinah" music "loop" next "Match">>

:: Match
<<fight "you" "dinah" rules "closed-fists" music "loop">>

:: Vote
<<settingvote humans 2 next "Start">>

:: Told
<<fight "you" "dinah" narrate true>>

:: Gore [flavor hit topic-blood]
Ouch.
`;

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

async function open(passage: string, theme = '') {
  const story = await openInBrowser(browser, buildTwee(`${STORY}\n${theme}`), {
    viewport: { width: 320, height: 640 },
    reducedMotion: 'reduce',
  });
  onTestFinished(async () => {
    await story.close();
    expect(story.errors).toEqual([]);
  });
  await story.page.addStyleTag({ content: '.passage { transition: none }' });
  await go(story.page, passage);
  return story.page;
}

async function go(page: Page, passage: string) {
  await page.evaluate(`void SugarCube.Engine.play(${JSON.stringify(passage)})`);
  await page.waitForSelector('.passage:not(.passage-in)');
}

/** Presses on by keyboard, from wherever the focus has been left. */
async function pressOnUntil(page: Page, selector: string) {
  for (let presses = 0; !(await page.locator(selector).count()); presses++) {
    expect(presses).toBeLessThan(400);
    expect(await page.locator('.passage button:focus').count()).toBe(1);
    await pressEnterAfresh(page);
  }
}

async function faultsOf(page: Page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run('.haymaker-sheet');
    const targets = [...document.querySelectorAll('.haymaker-sheet :is(button, label, summary)')];
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
      ...targets
        .filter((target) => target.getBoundingClientRect().height < 44)
        .map((target) => `small: ${target.outerHTML}`),
      ...(document.documentElement.scrollWidth > innerWidth ? ['sideways scroll'] : []),
    ];
  });
}

test('a five-entrant tournament is played by keyboard to its trophy, with a reload in the middle', async () => {
  const page = await open('Cup');
  await clickAfresh(page, 'Fight');
  for (let round = 0; round < 2; round++) await pressEnterAfresh(page);
  const log = await page.getByRole('log').textContent();
  await page.reload();
  await waitForStory(page);
  expect(await page.getByRole('log').textContent()).toBe(log);
  await page.locator('.haymaker-choices button').first().focus();
  await pressOnUntil(page, '.hm-trophy');
  const champion = await page.evaluate<string>(
    'SugarCube.setup.haymaker.fighter(SugarCube.setup.haymaker.prize()).name',
  );
  expect(await page.locator('h2').textContent()).toBe(`Champion: ${champion}`);
});

describe.each([
  ['dark', ''],
  ['light', LIGHT],
])('at 320 px in a %s story', (_, theme) => {
  test('the bracket and the trophy have no faults of access', async () => {
    const page = await open('Cup', theme);
    expect(await faultsOf(page)).toEqual([]);
    for (const name of ['Fight', 'Give up', 'Yes, give up', 'Continue']) await clickAfresh(page, name);
    expect([await page.locator('.hm-trophy').count(), await faultsOf(page)]).toEqual([1, []]);
  });

  test('nor have making a fighter, the prematch and its introductions', async () => {
    const page = await open('Create', theme);
    await page.getByLabel('Others').check();
    expect(await faultsOf(page)).toEqual([]);
    await go(page, 'Before');
    for (const summary of await page.locator('summary').all()) await summary.click();
    expect(await faultsOf(page)).toEqual([]);
    for (const style of ['Arcade', 'Announcers', 'all-out charge']) {
      await page.getByLabel(style).check();
      await clickAfresh(page, 'Introduce');
      expect(await faultsOf(page)).toEqual([]);
      await clickAfresh(page, 'Back');
    }
  });

  test('nor has any page of the setting vote', async () => {
    const page = await open('Vote', theme);
    await page.getByLabel('High fantasy').first().check();
    await page.getByLabel('Superheroes').last().check();
    for (const button of ['Continue', 'Hand in', 'Hand in']) {
      if (button !== 'Continue') await page.locator('textarea').fill('word '.repeat(200));
      expect(await faultsOf(page)).toEqual([]);
      await clickAfresh(page, button);
    }
    expect([await page.locator('h2:focus').textContent(), await faultsOf(page)]).toEqual(['The game master picks', []]);
  });
});

test('music is off until asked for, can be muted in the fight, and stops on leaving', async () => {
  const page = await open('Before');
  const playing = () => expect.poll(() => page.evaluate('!SugarCube.SimpleAudio.tracks.get("loop").audio.paused'));
  await playing().toBe(false);
  await page.getByLabel('Play fighting music').check();
  await playing().toBe(true);
  await clickAfresh(page, 'Skip');
  await playing().toBe(true);
  await clickAfresh(page, 'Mute');
  await playing().toBe(false);
  await pressEnterAfresh(page);
  await playing().toBe(true);
  await go(page, 'Start');
  await playing().toBe(false);
});

test('typed narration keeps its digits and spaces, and downloads', async () => {
  const page = await open('Told');
  await page.keyboard.press('1');
  await page.locator('textarea').pressSequentially('1 2 <b>3</b>');
  await clickAfresh(page, 'Export');
  const [download] = await Promise.all([page.waitForEvent('download'), clickAfresh(page, 'Download Markdown')]);
  const text = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  expect([download.suggestedFilename(), text]).toEqual([
    'fight.md',
    expect.stringContaining(String.raw`1 2 \<b\>3\</b\>`),
  ]);
  expect(text).not.toContain('Round 2');
});
