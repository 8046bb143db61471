import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Browser } from 'playwright-core';
import { inRoot } from '../../build/paths';
import type { Run } from '../../src/tools/playtest/run-record';
import { launchChromium, openInBrowser } from '../support/browser';
import { followRun } from '../support/follow-run';
import { pageOfRun, runsOf } from '../support/playtest';

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

const STORY = inRoot('story');
const VILLAGE = inRoot('test', 'fixtures', 'playtest', 'village.twee');
const SLOW = 600_000;

const FOLLOW_FIGHTS = `window.ended = []; document.addEventListener(':fightend', ({ detail }) => ended.push(detail.turns))`;

async function expectSameInBrowser(path: string, run: Run, byMouse = false) {
  const { page, errors, close } = await openInBrowser(browser, await pageOfRun(path, run.id));
  try {
    await page.evaluate(FOLLOW_FIGHTS);
    const followed = await followRun(page, run, { byMouse });
    expect(followed.visits, run.id).toEqual(run.visits.map(({ passage }) => passage));
    expect([...errors, ...followed.errors]).toEqual([]);
    const rounds = run.fights.filter(({ outcome }) => outcome).map((fight) => fight.rounds);
    expect(await page.evaluate('ended'), run.id).toEqual(rounds);
    return await page.innerText('.passage');
  } finally {
    await close();
  }
}

test.each([
  ['shrewd', true],
  ['careless', false],
] as const)(
  'a %s run of chapter two comes to the same end in Chromium',
  async (player, byMouse) => {
    const runs = await runsOf(STORY, { from: 'The Ground Rent', player, runs: 4 });
    // The longest has the most to get wrong, and was not the first in its window.
    const [run] = runs.slice(1).sort((a, b) => b.told!.length - a.told!.length);
    expect(run.fights.length).toBeGreaterThan(2);
    await expectSameInBrowser(STORY, run, byMouse);
  },
  SLOW,
);

test(
  'runs from the front page, through its forms and its other games, go the same way',
  async () => {
    const runs = await runsOf(STORY, { runs: 4, steps: 25 });
    expect(runs.flatMap(({ fights }) => fights).length).toBeGreaterThan(2);
    for (const run of runs) await expectSameInBrowser(STORY, run);
  },
  SLOW,
);

test.each(['shrewd', 'careless'] as const)(
  'a %s reader buys, wears and rests as in a browser, and the story draws the same chances',
  async (player) => {
    for (const run of await runsOf(VILLAGE, { player, runs: 2 })) {
      const lastWords = run.told!.filter((step) => step.type === 'text').at(-1)!.text;
      expect(run.told!.some(({ type }) => type === 'act')).toBe(true);
      expect(await expectSameInBrowser(VILLAGE, run)).toContain(lastWords);
    }
  },
  SLOW,
);

test(
  'a mouse can make each press of a run through hidden links, handlers, keys and forms',
  async () => {
    const story = inRoot('test', 'fixtures', 'playtest', 'gauntlet.twee');
    const [run] = await runsOf(story, { runs: 1 });
    expect(await expectSameInBrowser(story, run, true)).toContain('Credits');
  },
  SLOW,
);
