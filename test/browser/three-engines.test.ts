import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { STORY_FOLDER } from '../story/shipped-story';
import { chromiumTab } from '../support/engines/chromium';
import { firefoxTab } from '../support/engines/firefox';
import type { Tab } from '../support/engines/tab';
import { webkitTab } from '../support/engines/webkit';
import { folderWith } from '../support/folder';
import { withFixedLuck } from '../support/luck';
import { buildFolder, buildTwee, openHtml } from '../support/story';

const ENGINES = { Chromium: chromiumTab, Firefox: firefoxTab, WebKit: webkitTab };

/** A game's name, its StoryInit, and its macro. Each must outlast PRESSES_BEFORE_RELOAD on first choices. */
const GAMES: [name: string, init: string, macro: string][] = [
  ['a brawl', '<<fighter "you" health 16>><<fighter "dinah" health 16>>', 'fight "you" "dinah"'],
  ['a stance duel', '<<fighter "you" hp 12>><<fighter "dinah" hp 12>>', 'fight "you" "dinah" rules "stances"'],
  ['a battle', '<<fighter "you">><<fighter "rat" health 9 damage "1d4">>', 'fight "you" vs "2 rat"'],
  ['a d20 battle', '<<fighter "you" bonus 5>><<fighter "orc" health 9>>', 'fight "you" vs "2 orc" rules "d20"'],
  [
    'a gamebook duel',
    '<<fighter "you" luck 7>><<fighter "orc">>',
    'fight "you" vs "orc" rules "gamebook" look "prose"',
  ],
  ['Closed Fists', '<<fighter "you">><<fighter "dinah">>', 'fight "you" "dinah" rules "closed-fists"'],
  [
    'Closed Fists for two people',
    '<<fighter "you" technique "juice">><<fighter "dinah" technique "juke">>',
    'fight "you" "dinah" rules "closed-fists" humans 2',
  ],
];

const PRESSES_BEFORE_RELOAD = 2;
const MOST_PRESSES = 200;
const PATIENCE = { timeout: 30_000 };
const CHOICE = '.haymaker-choices button:not([aria-disabled="true"])';
const MAIN_BUTTON = '.passage .haymaker-primary';

const storyOf = (init: string, macro: string) => `
:: StoryInit
${init}

:: Start
[[Cellar]]

:: Cellar
<<${macro} seed 1 result "$last" win [[End]] lose [[End]]>>

:: End
The end.`;

/** Not every driver reports errors, so the page keeps them itself, across reloads. */
const KEEP_ERRORS = `<script>
window.alert = console.error = (message) => (sessionStorage.errors = (sessionStorage.errors ?? '') + message);
addEventListener('error', ({ message }) => alert(message));
addEventListener('unhandledrejection', ({ reason }) => alert(reason));
</script>`;
const ERRORS = `(sessionStorage.errors ?? '') + (document.querySelector('.error')?.textContent ?? '')`;

/** All that a reload must keep. */
const SHOWN = `JSON.stringify([
  [...document.querySelectorAll('[role="meter"]')].map((meter) => meter.getAttribute('aria-valuenow')),
  ...['[role="log"]', '.haymaker-choices'].map((part) => document.querySelector(part)?.textContent),
])`;
/** What only a press can change. Other parts of the fight may change as it is laid out. */
const SITUATION = `SugarCube.State.passage + ${SHOWN} + document.querySelector('${MAIN_BUTTON}')?.textContent`;

/** The parts of the fight that have no size, or reach past the side of the window. */
const MISLAID = `[...document.querySelectorAll('[role="meter"], [role="log"], .haymaker-choices button')]
  .filter((part) => {
    const { left, right, width, height } = part.getBoundingClientRect();
    return !width || !height || left < 0 || right > innerWidth;
  })
  .map((part) => part.outerHTML.slice(0, 100))`;

/** The result of the same choices with no browser and no reload. */
async function resultInNode(html: string) {
  const page = await openHtml(html);
  page.go('Cellar');
  for (let presses = 0; !page.result() && presses < MOST_PRESSES; presses++) {
    (page.choices()[0] ?? page.document.querySelector(MAIN_BUTTON)).click();
  }
  return JSON.parse(JSON.stringify(page.variables.last));
}

describe.each(Object.entries(ENGINES))('in %s', (_, start) => {
  let tab: Tab;
  beforeAll(async () => void (tab = await start()));
  afterAll(() => tab?.close());

  const has = (selector: string) => tab.evaluate(`!!document.querySelector(${JSON.stringify(selector)})`);
  const shows = (selector: string) =>
    expect.poll(() => has(`html:not([data-init]) .passage:not(.passage-in) ${selector}`), PATIENCE).toBe(true);

  async function open(html: string) {
    const folder = folderWith({
      'blank.html': '<!doctype html>',
      'index.html': withFixedLuck(html).replace('<head>', `<head>${KEEP_ERRORS}`),
    });
    const visit = (name: string) => tab.open(pathToFileURL(join(folder, name)).href);
    // Some engines give all files one storage. It is cleared from a page that will not write it again on leaving.
    await visit('blank.html');
    await tab.evaluate('(sessionStorage.clear(), localStorage.clear(), true)');
    await visit('index.html');
    await shows('[data-passage="Cellar"]');
    await tab.click('.passage [data-passage="Cellar"]');
    await shows('.haymaker [role="log"]');
  }

  /** A press that comes hard on the last is taken for a double tap, so it is repeated until it counts. */
  async function pressOn() {
    const before = await tab.evaluate(SITUATION);
    const pressed = async () => {
      if ((await tab.evaluate(SITUATION)) === before) await tab.click((await has(CHOICE)) ? CHOICE : MAIN_BUTTON);
      return tab.evaluate(SITUATION);
    };
    await expect.poll(pressed, { ...PATIENCE, interval: 500 }).not.toBe(before);
  }

  async function reloadUnchanged() {
    const before = await tab.evaluate(SHOWN);
    await tab.reload();
    await shows('.haymaker [role="log"]');
    expect(await tab.evaluate(SHOWN)).toBe(before);
  }

  async function playAcrossReloads() {
    for (let presses = 0; presses < PRESSES_BEFORE_RELOAD; presses++) await pressOn();
    expect(await has('.haymaker[data-result]'), 'it is over too soon').toBe(false);
    await reloadUnchanged();
    for (let presses = 0; !(await has('.haymaker[data-result]')); presses++) {
      expect(presses, 'it never ends').toBeLessThan(MOST_PRESSES);
      expect(await tab.evaluate(MISLAID)).toEqual([]);
      await pressOn();
    }
    await reloadUnchanged();
    await pressOn();
    await expect.poll(() => tab.evaluate('SugarCube.State.passage'), PATIENCE).not.toBe('Cellar');
    expect(await tab.evaluate(ERRORS)).toBe('');
  }

  test.each(GAMES)('%s plays across a reload to the same result as anywhere else', async (_, init, macro) => {
    const html = buildTwee(storyOf(init, macro));
    await open(html);
    await playAcrossReloads();
    const ending = await tab.evaluate('[SugarCube.State.passage, SugarCube.State.variables.last]');
    expect(ending).toEqual(['End', await resultInNode(html)]);
  });

  test('a battle is acted out with sound, and a click in the middle of it only finishes that', async () => {
    // A long round, so that a slow machine still clicks in time.
    const init = '<<fighter "you" health 900>><<fighter "rat" health 900 figure "rat">>';
    await open(buildTwee(storyOf(init, 'fight "you" vs "8 rat" sound true')));
    await tab.evaluate(`(window.cues = 0, new MutationObserver(() => (cues += document.querySelectorAll('[data-cue]').length))
      .observe(document.body, { subtree: true, childList: true }), true)`);
    await pressOn();
    const settled = await tab.evaluate(SHOWN);
    await expect.poll(() => tab.evaluate('cues'), PATIENCE).toBeGreaterThan(0);
    expect(await has('[data-showing]')).toBe(true);
    // The line that says how to skip lies over the choices.
    await tab.click('.hm-decision');
    expect([await has('[data-showing]'), await tab.evaluate(SHOWN), await tab.evaluate(ERRORS)]).toEqual([
      false,
      settled,
      '',
    ]);
  });

  test("the shipped story's fight takes a number key, and plays across a reload to its ending", async () => {
    await open(await buildFolder(STORY_FOLDER));
    const before = await tab.evaluate(SHOWN);
    await tab.press('2');
    await expect.poll(() => tab.evaluate(SHOWN), PATIENCE).not.toBe(before);
    await playAcrossReloads();
    expect(await tab.evaluate('SugarCube.State.passage')).toMatch(/^(Victory|Defeat)$/);
  });
});
