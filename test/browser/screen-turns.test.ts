/** Plays seeded fights of every game by real taps, in every cramped place and both looks, and checks every turn. */
import type { Page } from 'playwright-core';
import { describe, test } from 'vitest';
import { FIGURE_CHECKS } from '../view/figures';
import { CAST, GAMES, PLACES } from '../view/games';
import { NEXT, openStory } from '../view/in-chromium';
import { fingerOn, outOfView } from '../view/tapping';

const PROSE = `:: Blows [flavor hit miss take topic-blood]
?Actor <<agree "come">> on hard, and for a long moment nobody who is watching could say how it will end.`;

const lookAt = (page: Page) =>
  page.$eval('.passage:not(.passage-out) .haymaker', (root: HTMLElement) => ({
    rules: root.dataset.rules!,
    over: !!root.dataset.result,
    state: `${root.querySelectorAll('.hm-entry').length} ${root.querySelector('.hm-main')!.textContent}`,
    entries: [...root.querySelectorAll('[data-fresh]')].map((entry) => ({
      facts: [...entry.querySelectorAll('.hm-line, .hm-summary')].map((line) => line.textContent).join('\n'),
      dice: [...entry.querySelectorAll('.hm-dice')].map((line) => line.textContent!),
    })),
  }));

describe.each(['panel', 'prose'])('in the %s look', (look) => {
  test.concurrent.for(Object.keys(PLACES))(
    'at %s, every turn is in view, and its totals give its outcome',
    async (place, { expect, onTestFinished }) => {
      const { twee = '', viewport } = PLACES[place];
      const passages = Object.entries(GAMES).map(
        ([name, fight]) =>
          `:: ${name}\nA line of the story.\n<<fight ${fight} look "${look}" seed "${place} ${look}">>`,
      );
      const story = `:: StoryInit\n${CAST}\n\n:: Start\n\n${[...passages, PROSE, twee].join('\n\n')}`;
      const page = await openStory(story, { viewport, hasTouch: true }, onTestFinished);
      const tap = fingerOn(page);
      let checked = 0;
      for (const [index, game] of Object.keys(GAMES).entries()) {
        await page.evaluate(`SugarCube.Engine.play('${game}')`);
        await page.waitForFunction(() => !document.querySelector('.passage-in') && !document.getAnimations()[0]);
        await page.$eval('.hm-controls', (controls) => controls.scrollIntoView({ block: 'nearest' }));
        if (!index) await page.$eval('[data-action=show-dice]', (button: HTMLElement) => button.click());
        let before = await lookAt(page);
        for (let turn = 0; !before.over; turn++) {
          await tap(NEXT, turn * 2 + place.length);
          const now = await lookAt(page);
          const where = `${game}, tap ${turn}`;
          expect(now.state, where).not.toBe(before.state);
          expect.soft(await outOfView(page), where).toEqual([]);
          for (const entry of now.entries.filter(({ dice }) => dice.length)) {
            FIGURE_CHECKS[now.rules](entry);
            checked++;
          }
          before = now;
        }
      }
      expect(checked).toBeGreaterThan(20);
    },
  );
});
