/** Coming back to the shipped story with a long history. */
import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { inRoot } from '../build/paths';
import { readStory } from '../src/cli/story/read-story';
import { packFor } from '../src/packing/pick-modules';
import { readStoryData } from '../src/twee/story-data';
import { launchChromium, waitForStory } from '../test/support/browser';
import { buildTwee, format, kit } from '../test/support/build-html';
import { compileStory } from '../test/support/compile-story';
import { withStory } from './clicking';
import { compare, median, ms } from './report';
import { traced } from './trace';

const PAGES = 40;
const ROUNDS = 3;
const FIGHTS = ['Cellar', 'Rats', 'The Mother', 'Duel', 'The Bailiff', 'Section 3', 'Interest', 'Closed Fists Match'];

// These are given to the browser as text, so that the bundler adds no helpers of its own to them.
/** Eight fights are played at random. A ninth is left after two moves, for pages of prose, and then taken up again. */
const PLAY = `(() => {
  const { Engine, Save, State } = SugarCube;
  const all = (selector) => document.querySelectorAll('.passage:not(.passage-out) ' + selector);
  function play(passage, clicks) {
    jQuery.wiki('<<mendall>>');
    Engine.play(passage);
    for (let choices; clicks-- && (choices = all('.haymaker-choices button:not([aria-disabled])')).length; )
      choices[Math.floor(Math.random() * choices.length)].click();
    all('[data-action=continue]')[0]?.click();
  }
  for (const fight of ${JSON.stringify(FIGHTS)}) play(fight, 200);
  play('The Sexton', 2);
  while (State.length < ${PAGES} - 1) Engine.play(State.passage === 'Start' ? 'How to Play' : 'Start');
  if (!SugarCube.setup.haymaker.resume('The Sexton')) throw new Error('The last fight has ended.');
  return { save: Save.base64?.save() ?? Save.serialize(), passages: [...new Set(State.passages)] };
})()`;

const load = (save: string): string => `(async () => {
  const { Engine, Save } = SugarCube;
  await (Save.base64 ? Save.base64.load('${save}').then(Engine.show) : Save.deserialize('${save}'));
})()`;

/** The wait takes in the writes that are left until the page is idle. */
const FINISH = `new Promise((resolve) => setTimeout(resolve, 1000)).then(() => {
  performance.mark('ended');
  if (document.querySelector('.error')) throw new Error(document.querySelector('.error').textContent);
  return SugarCube.State.length;
})`;

const marked = (html: string): string => html.replace('<head>', `<head><script>performance.mark('began')</script>`);

interface Cost {
  total: number;
  longest: number;
}

/** `act` gives the page in which it has acted, which must then have a history of at least `pages`. */
async function costOf(browser: Browser, pages: number, act: () => Promise<Page>): Promise<Cost> {
  const finish = async (): Promise<number> => {
    const page = await act();
    await waitForStory(page);
    return page.evaluate<number>(FINISH);
  };
  const { result, between, longestTask } = await traced(browser, finish, { tasks: true });
  if (result < pages) throw new Error(`The history has ${result} pages, and not ${pages}.`);
  return { total: between('began', 'ended'), longest: longestTask('began', 'ended') };
}

const costsOf = (browser: Browser, html: string, save: string): Promise<Record<string, Cost>> =>
  withStory(browser, marked(html), async (first) => {
    const [context, url] = [first.context(), first.url()];
    let page = first;
    async function inNewTab(): Promise<Page> {
      page = await context.newPage();
      await page.goto(url);
      return page;
    }
    await page.close();
    const fresh = await costOf(browser, 1, inNewTab);
    const loading = await costOf(browser, PAGES, async () => {
      await page.evaluate(`performance.mark('began'); ${load(save)}`);
      return page;
    });
    const reload = await costOf(browser, PAGES, async () => (await page.reload(), page));
    await page.close();
    return {
      'A fresh start': fresh,
      'Loading the save': loading,
      'A reload': reload,
      'A new tab, which loads the autosave': await costOf(browser, PAGES, inNewTab),
    };
  });

export async function benchReopening(): Promise<void> {
  const story = await readStory(inRoot('story'));
  const shipped = compileStory(story, { format, pack: packFor(kit(), story) });
  const browser = await launchChromium();
  try {
    const { save, passages } = await withStory(browser, shipped, (page) =>
      page.evaluate<{ save: string; passages: string[] }>(PLAY),
    );
    // Its title lets it load the same save, and it keeps its place as the shipped story does.
    const bare = buildTwee(
      [`:: StoryTitle\n${readStoryData(story).title}`, ...passages.map((name) => `:: ${name}\nA page.`)].join('\n'),
      {
        pack: false,
        script: `setup.haymaker = { unfinished() {} };\n${readFileSync(inRoot('story', 'scripts', 'autosave.js'), 'utf8')}`,
      },
    );
    const runs: Record<string, Cost>[][] = [[], []];
    // The pages take turns, so that a busy spell slows both alike.
    for (let round = 0; round < ROUNDS; round++)
      for (const [place, html] of [shipped, bare].entries()) runs[place].push(await costsOf(browser, html, save));
    console.log(
      `The shipped story with ${PAGES} pages of history (a save of ${save.length} bytes), ` +
        'against empty passages with no pack and the same history, in CPU time',
    );
    for (const label of Object.keys(runs[0][0])) {
      for (const [field, what] of [
        ['total', 'in all'],
        ['longest', 'the longest task'],
      ] as const) {
        const [ours, theirs] = runs.map((each) => median(each.map((costs) => costs[label][field])));
        compare(`${label}, ${what}`, ms, ours, theirs);
      }
    }
  } finally {
    await browser.close();
  }
}
