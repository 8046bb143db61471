/** What the pack costs the story around it. */
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../test/support/browser';
import { buildTwee } from '../test/support/build-html';
import { withStory } from './clicking';
import { compare, median, ms } from './report';

const CHOICE = '.haymaker-choices button:not([aria-disabled])';
/** 13,000 small objects, which come to a little over 1 MB as JSON. */
const MEGABYTE =
  '<<set $world to Array.from({ length: 13000 }, (_, id) => ({ id, name: "Room number " + id, seen: false, exits: [id + 1, id + 2], loot: null }))>>';
const HANDLERS = {
  jQuery: `$(document).on(':fightturn', () => { State.variables.turns++; });`,
  addEventListener: `document.addEventListener(':fightturn', () => { State.variables.turns++; });`,
};

function storyOf(cellar: string, init: string = '', script: string = ''): string {
  const twee = `:: StoryInit\n<<fighter "you">><<fighter "dinah">><<set $turns to 0>>${init}
:: Start\n[[Cellar]]\n:: Cellar\n${cellar}\n:: After\n[[Cellar]]\n:: Street\n[[After]]`;
  return buildTwee(twee, { script });
}

// These are given to the browser as text, so that the bundler adds no helpers of its own to them.
// An older fight comes to the same size however long it was, so all but the last are given up at once, to save time.
// The last is kept whole, so it has one seed: its length would otherwise swamp what the others add.
const fight = (count: number): string => `for (let fight = 0; fight < ${count}; fight++) {
  SugarCube.setup.seed = fight < ${count} - 1 ? String(Math.random()) : 'last';
  SugarCube.Engine.play('Cellar');
  if (fight < ${count} - 1) document.querySelector('[data-action=give-up]')?.click();
  for (let choice; (choice = document.querySelector('${CHOICE}')); ) choice.click();
  document.querySelector('[data-action=continue], .passage a').click();
}`;

/** Each link is taken back again, so that the fights stay in the history. */
const LINKS = `(async () => {
  const times = [];
  for (let link = 0; link < 12; link++) {
    await new Promise((resolve) => setTimeout(resolve));
    const start = performance.now();
    SugarCube.Engine.play('Street');
    document.body.offsetHeight;
    times.push(performance.now() - start);
    SugarCube.Engine.backward();
  }
  return times;
})()`;

const SAVE = '(SugarCube.Save.base64?.save() ?? SugarCube.Save.serialize()).length';

const timed = (step: string): string => `(async () => {
  const times = [];
  for (let step = 0; step < 6; step++) {
    await new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve, { timeout: 50 })));
    const start = performance.now();
    ${step};
    document.body.offsetHeight;
    times.push(performance.now() - start);
  }
  return times;
})()`;

const TURNS = timed(`document.querySelector('${CHOICE}').click()`);
const KEYSTROKES = timed(
  `const box = document.querySelector('textarea'); for (let key = 0; key < 20; key++) { box.value += 'a'; box.dispatchEvent(new Event('input', { bubbles: true })); }`,
);

/** The pages take turns, so that a busy spell slows both alike. */
async function sideBySide(pages: Page[], script: string): Promise<number[]> {
  const times: number[][] = pages.map(() => []);
  for (let round = 0; round < 3; round++) {
    for (const [index, page] of pages.entries()) times[index].push(...(await page.evaluate<number[]>(script)));
  }
  return times.map(median);
}

const withBoth = (
  browser: Browser,
  ours: string,
  theirs: string,
  use: (pages: Page[]) => Promise<void>,
): Promise<void> => withStory(browser, ours, (first) => withStory(browser, theirs, (second) => use([first, second])));

function benchHistory(browser: Browser): Promise<void> {
  const fights = storyOf('<<fight "you" "dinah" seed setup.seed win [[After]] lose [[After]]>>');
  return withBoth(browser, fights, storyOf('[[After]]'), async (pages) => {
    let fought = 0;
    const fightTo = async (total: number): Promise<void> => {
      for (const page of pages) await page.evaluate(fight(total - fought));
      fought = total;
    };
    const extraBytes = async (): Promise<number> =>
      (await pages[0].evaluate<number>(SAVE)) - (await pages[1].evaluate<number>(SAVE));
    await fightTo(1);
    const last = await extraBytes();
    await fightTo(19);
    compare(
      'An older fight in a save, against 300 bytes',
      (bytes) => `${bytes.toFixed(0)} bytes`,
      ((await extraBytes()) - last) / 18,
      300,
      1,
    );
    for (const total of [20, 200]) {
      await fightTo(total);
      const [ours, theirs] = await sideBySide(pages, LINKS);
      compare(`A passage change after ${total} fights, against the same story with none`, ms, ours, theirs, 2);
    }
  });
}

async function benchVariables(browser: Browser): Promise<void> {
  const endless = (init?: string, script?: string): string =>
    storyOf(
      '<<fighter "you" health 9000>><<fighter "dinah" health 9000>><<fight "you" "dinah" narrate true>>',
      init,
      script,
    );
  for (const [name, script] of [['', ''], ...Object.entries(HANDLERS)]) {
    await withBoth(browser, endless(MEGABYTE, script), endless(), async (pages) => {
      for (const page of pages) await page.evaluate(`void SugarCube.Engine.play('Cellar')`);
      const [ours, stock] = await sideBySide(pages, TURNS);
      if (name)
        return compare(`The same, with a :fightturn handler by ${name} that changes one variable`, ms, ours, stock);
      compare('A turn with 1 MB of variables, against a stock turn', ms, ours, stock, 2);
      const [typed, stockTyped] = await sideBySide(pages, KEYSTROKES);
      compare('Twenty keystrokes of narration with them, against without', ms, typed, stockTyped);
    });
  }
}

/** A turn is played before each, and each is taken back again. */
const linksOut = (withWrite: boolean): string => `(async () => {
  const times = [];
  for (let link = 0; link < 4; link++) {
    document.querySelector('${CHOICE}')?.click();
    dispatchEvent(new Event('pagehide'));
    await new Promise((resolve) => setTimeout(resolve, 50));
    const start = performance.now();
    document.querySelector('[data-passage=Street]').click();
    document.body.offsetHeight;
    if (${withWrite}) dispatchEvent(new Event('pagehide'));
    times.push(performance.now() - start);
    SugarCube.Engine.backward();
  }
  return times;
})()`;

async function benchLinksOut(browser: Browser): Promise<void> {
  const fighting = '<<fighter "you" health 9000>><<fighter "dinah" health 9000>><<fight "you" "dinah">>[[Street]]';
  for (const [name, init] of Object.entries({ 'few variables': '', '1 MB of variables': MEGABYTE })) {
    await withBoth(browser, storyOf(fighting, init), storyOf('[[Street]]', init), async (pages) => {
      for (const page of pages) await page.evaluate(`void SugarCube.Engine.play('Cellar')`);
      const [ours, theirs] = await sideBySide(pages, linksOut(false));
      compare(`A link out of a fight with ${name}, against the same story with no fight`, ms, ours, theirs);
      const [written, stock] = await sideBySide(pages, linksOut(true));
      compare('The same, with the write that follows it', ms, written, stock);
    });
  }
}

export async function benchGuest(): Promise<void> {
  const browser = await launchChromium();
  try {
    console.log(`The story around the fights, in Chromium ${browser.version()}`);
    await benchHistory(browser);
    await benchVariables(browser);
    await benchLinksOut(browser);
  } finally {
    await browser.close();
  }
}
