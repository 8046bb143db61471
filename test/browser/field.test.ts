import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { CHOICES, isOver, LIGHT, openStory } from '../view/in-chromium';
import { fingerOn, outOfView } from '../view/tapping';

const NAMES = 'mira tam osric bryn hale isolde juno kit lark moss nell orrin pell quill rosalind'.split(' ');
const quoted = (ids: string[]) => ids.map((id) => `"${id}"`).join(' ');

const CAST = `<<set $gold to 0>>
<<maneuver "shoot" damage "2d6" reach true>>
<<maneuver "raise" heal 6 target "fallen-ally">>
<<fighter "you" health 14 attacks "strike shoot raise">>
${NAMES.map((id) => `<<fighter "${id}" health 9 attacks "strike shoot raise">>`).join('')}
<<fighter "child" name "the child" health 12 attacks "guard" row "back">>
<<fighter "guard" name "the guard" health 16 damage "1d8 + 2" drops "$gold 3">>
<<fighter "archer" name "the archer" health 12 damage "1d4" row "back" reach true flees "health < 9">>`;

const GOAL = 'goal "Keep the child alive until the ferry comes" win-when "round > 4" lose-when "child.health == 0"';
const FIGHTS = {
  reserves: '"you" "mira" "tam" "osric" vs "2 guard" "archer" active 2',
  'a goal': `"you" "child" vs "guard" "archer" auto "child" ${GOAL}`,
  'the largest party': `"you" ${quoted(NAMES)} vs "3 guard" "archer" active 4 goal "Last three rounds" win-when "round > 3"`,
  'eight a side': `"you" ${quoted(NAMES)} vs "6 guard" "2 archer" active 8 goal "Last a round" win-when "round > 1"`,
  'one against eight': `"you" ${quoted(NAMES)} vs "6 guard" "2 archer" active 1 goal "Last three rounds" win-when "round > 3"`,
  prose: `"you" "child" "mira" vs "guard" "archer" active 2 auto "child" look "prose" ${GOAL}`,
};

const UNMARKED = '.hm-aim[aria-pressed=false]';

const violationsOf = (page: Page) =>
  page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run('.haymaker');
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });

describe.each([
  ['by taps on a phone', { hasTouch: true }, ''],
  ['by mouse on a wide screen', { viewport: { width: 1280, height: 720 } }, LIGHT],
])('%s', (_, options, theme) => {
  test.each(Object.entries(FIGHTS))('a fight with %s stays in view, and passes axe', async (_, fight) => {
    const page = await openStory(`:: StoryInit\n${CAST}\n\n:: Start\n<<fight ${fight} seed 4>>\n\n${theme}`, options);
    await page.evaluate(axe.source);
    const press =
      'hasTouch' in options
        ? fingerOn(page)
        : async (selector: string, place = 0) => {
            await page.waitForTimeout(320);
            const all = page.locator(selector);
            await all.nth(place % (await all.count())).click();
          };
    for (let step = 0; !(await isOver(page)); step++) {
      if (step % 3 === 1 && (await page.$(UNMARKED))) await press(UNMARKED, step + 1);
      if (step % 4 === 2 && (await page.$('.hm-folds'))) await press('.hm-folds button', 1);
      expect(await outOfView(page), `step ${step}`).toEqual([]);
      if (step % 4 === 1) expect(await violationsOf(page)).toEqual([]);
      await press(CHOICES, step % 5);
    }
    expect([await outOfView(page), await violationsOf(page)]).toEqual([[], []]);
  });
});
