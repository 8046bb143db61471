/** Back in the shipped story: what a reader has is what the choices on their present path made. */
import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { buildFolder, openHtml, type Page } from '../support/story';
import { clickAll, fightOn, strengthen, wayFor, ways } from './chapter-reader';
import { STORY_FOLDER } from './shipped-story';

/** With the story's own generator, two readers who press alike roll alike. */
async function open(local?: Record<string, string>) {
  const html = await buildFolder(STORY_FOLDER);
  return openHtml(html.replace('/*! end of Haymaker */', '$&\nState.prng.init("bell", false);'), { local });
}

function figures(page: Page) {
  const variables = { ...page.variables, haymaker: undefined };
  return JSON.parse(JSON.stringify([page.passage, variables, page.meters(), page.api.current(), page.log()]));
}

it.each([
  ['Paid in Kind', ['The coal shovel', 'Save the crate', 'The vestry', 'Learn the', 'Hear him out', 'Pay the rent']],
  [
    'Other Arrangements',
    ['The bin lid', 'Save the oilskin', 'The bishop', 'Perfect your', 'Hear him out', 'Spare him'],
  ],
  ['Vacant Possession', ['The coal shovel', 'Save the oilskin', 'The bishop', 'Perfect your', 'Hit him while']],
  ['Higher Ground', ['The bin lid', 'Let the river']],
])('chapter two ends in %s with the same figures, if every other way was tried first', async (ending, plan) => {
  const [page, twin] = [await open(), await open()];
  const both = (press: (reader: Page) => void) => [page, twin].forEach(press);
  both(strengthen);
  both((reader) => clickAll(reader, 'Chapter two', 'Get dressed'));
  let undone = 0;
  for (let presses = 0; page.passage !== ending; presses++) {
    expect(presses, page.passage).toBeLessThan(600);
    const offered = ways(page);
    const chosen = wayFor(page, plan);
    for (const other of offered.filter((way) => way !== chosen)) {
      const { turns } = page.sugarcube.State;
      page.click(other);
      // On through the next pages and into the next fight, so that there is much to undo.
      for (let press = 0; press < 5; press++) {
        if (ways(page).length) page.click(ways(page).at(-1)!);
        else fightOn(page);
      }
      while (page.sugarcube.State.turns > turns) page.back();
      expect(figures(page)).toEqual(figures(twin));
      undone++;
    }
    if (chosen) both((reader) => reader.click(chosen));
    else if (ending === 'Higher Ground' && !page.result()) both((reader) => reader.click('Give up'));
    else both(fightOn);
    expect(figures(page)).toEqual(figures(twin));
    await setTimeout();
  }
  expect(undone).toBeGreaterThanOrEqual(plan.length);
  expect(page.problems()).toEqual([]);
});

it('a fight that was left by Back is no part of the next reading of the chapter', async () => {
  const page = await open();
  clickAll(page, 'Chapter two', 'Get dressed', 'The bin lid', 'Hold the stairs');
  page.choose('Backhand');
  page.back();
  clickAll(page, 'Home', 'Chapter two', 'Start anew', 'The coal shovel', 'Hold the stairs');
  expect([page.api.current().turns, page.text()]).toEqual([0, expect.not.stringContaining('unfinished')]);
});

it('nor is one that was left by Home', async () => {
  const page = await open();
  clickAll(page, 'Chapter two', 'Get dressed', 'The bin lid', 'Hold the stairs');
  fightOn(page);
  fightOn(page);
  clickAll(page, 'Home', 'Chapter two', 'Start anew', 'The coal shovel', 'Hold the stairs');
  expect([page.api.current().turns, page.text()]).toEqual([0, expect.not.stringContaining('unfinished')]);
});

it('the oilskin never comes with the crate that Back has undone', async () => {
  const page = await open();
  page.go('Left Luggage');
  clickAll(page, 'Save the crate', 'Hold your nose');
  while (page.variables.bag.stout === 2)
    page.choose(page.choices().some((each) => /^Stout/.test(each.textContent!)) ? 'Stout' : 0);
  page.back();
  page.back();
  clickAll(page, 'Save the oilskin', 'Hold your nose');
  expect([page.variables.bag.oilskin, page.variables.bag.stout ?? 0]).toEqual([1, 0]);
  expect(page.api.current().turns).toBe(0);
});

it('the gamebook, started anew, has no roll left from the last reading', async () => {
  const page = await open();
  page.go('Section 7');
  clickAll(page, 'Roll', 'Home', 'Nine lives', 'start anew at 1');
  page.go('Section 7');
  expect(page.variables.luck).toBe(9);
  page.click('Roll');
  expect(page.variables.luck).toBe(8);
});

it('a reader who closes the tab at the Sexton’s grievance still has that choice to make', async () => {
  const page = await open();
  strengthen(page);
  page.go('The Sexton');
  while (page.passage !== 'His Grievance') fightOn(page);
  page.window.dispatchEvent(new page.window.Event('pagehide'));
  for (const way of [['Continue'], ['Chapter two', 'Carry on']]) {
    const again = await open({ ...page.window.localStorage });
    await expect.poll(() => again.passage === 'Start' && again.text('.ways'), { timeout: 20_000 }).toMatch(/^Continue/);
    clickAll(again, ...way);
    expect(again.passage).toBe('His Grievance');
    again.click('Hit him while');
    expect([again.variables.hitHimTalking, again.choices().length > 0]).toEqual([true, true]);
  }
});
