import { expect, test } from 'vitest';
import { buildTwee, openHtml, type Page } from '../support/story';
import { buttons, enter, snapshot, storyOf, turns } from './support';

const LEAVINGS: [string, (page: Page) => void][] = [
  [
    'hidden, which is the last that a phone tells it',
    ({ document, window }) => {
      Object.defineProperties(document, { visibilityState: { value: 'hidden' }, hidden: { value: true } });
      document.dispatchEvent(new window.Event('visibilitychange', { bubbles: true }));
    },
  ],
  ['left', ({ window }) => window.dispatchEvent(new window.Event('pagehide'))],
];

test.each(LEAVINGS)('the latest turn is stored at once when the page is %s', async (_, leave) => {
  const page = await enter();
  turns(page, 3);
  leave(page);
  // Read before any timer can run, as none does in a tab that has been frozen.
  const session = { ...page.window.sessionStorage };
  const shown = snapshot(page);
  expect(snapshot(await openHtml(buildTwee(storyOf()), { session }))).toEqual(shown);
});

test.each([true, false])('each turn is soon stored in case the browser crashes (idle callbacks: %s)', async (idles) => {
  const page = await enter();
  // Safari has none.
  page.window.requestIdleCallback = idles ? (task: () => void) => page.window.setTimeout(task) : undefined;
  for (let turn = 0; turn < 2; turn++) {
    const before = { ...page.window.sessionStorage };
    page.choose();
    await expect.poll(() => ({ ...page.window.sessionStorage }), { timeout: 60_000 }).not.toEqual(before);
  }
  const session = { ...page.window.sessionStorage };
  expect(snapshot(await openHtml(buildTwee(storyOf()), { session }))).toEqual(snapshot(page));
});

test('when one of three people leaves the fight, someone who had chosen already chooses again', async () => {
  const page = await enter({
    init: '<<fighter "bo">>',
    cellar: '<<fight "you" "dinah" "bo" rules "stances" humans 3 seed 1>>',
  });
  page.click('I am Player 1');
  page.choose();
  page.click('I am Dinah');
  page.click('Give up');
  expect([buttons(page)[0], page.problems()]).toEqual(['I am Player 1', []]);
});
