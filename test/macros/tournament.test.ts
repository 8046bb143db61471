import { describe, expect, test } from 'vitest';
import type { Page } from '../support/story';
import { buttons, enter, pressOn, SURE_WIN } from './support';

const init = '<<fighter "al">><<fighter "bo">><<fighter "cy">>';
const FIVE = '"you" "dinah" "al" "bo" "cy"';
const won = (page: Page) => () => page.document.querySelector('.hm-trophy');

describe.each(['brawl', 'stances', 'closed-fists'])('a tournament of %s', (rules) => {
  const cellar = `<<tournament ${FIVE} rules "${rules}" seed 5 humans 2 result "$r" win "Victory" lose "Defeat">>`;

  test('runs to a trophy, and a reload at any point changes nothing', async () => {
    const straight = await enter({ init, cellar });
    pressOn(straight, won(straight));
    let page = await enter({ init, cellar });
    for (const stop of [
      () => page.choices().length,
      () => page.result(),
      () => page.document.querySelector('.hm-rounds'),
      () => won(page)(),
    ]) {
      pressOn(page, stop);
      page = await page.reload();
    }
    expect([page.variables.r, page.text()]).toEqual([straight.variables.r, straight.text()]);
    expect(Object.values(page.variables.r.places).sort()).toEqual([1, 2, 3, 3, 5]);
    page.click('Continue');
    expect([page.passage, page.variables.haymaker.tournament, page.problems()]).toEqual([
      page.variables.r.outcome === 'win' ? 'Victory' : 'Defeat',
      undefined,
      [],
    ]);
  });
});

test('bouts with no person in them are over at once, and byes are shown', async () => {
  const page = await enter({ init, cellar: `<<tournament ${FIVE} seed 1>>` });
  expect(page.text('h2')).toMatch(/^Next: You against (Bo|Cy)$/);
  expect(page.text('.hm-rounds').match(/Bye/g)).toHaveLength(3);
  expect(page.variables.haymaker.tournament.fought).toBe(2);
});

test('32 entrants may come from a variable', async () => {
  const page = await enter({
    init: '<<set $all to []>><<for _i to 0; _i < 32; _i++>><<fighter `"f" + _i`>><<run $all.push("f" + _i)>><</for>>',
    cellar: '<<tournament $all humans 0 result "$r">>',
  });
  expect([page.variables.r.turns, buttons(page)]).toEqual([31, ['New tournament']]);
});

test('the bracket waits while the reader is elsewhere', async () => {
  const page = await enter({ init: init + SURE_WIN, cellar: `<<tournament ${FIVE}>>` });
  pressOn(page, page.result);
  page.go('Help');
  page.go('Cellar');
  page.click('Continue');
  expect(page.variables.haymaker.tournament.fought).toBe(3);
});

test('a drawn bout is fought again, and one that can only be drawn goes by lot', async () => {
  const page = await enter({
    init: '<<fighter "you" wounds 40>><<fighter "dinah" wounds 40>>',
    cellar: '<<tournament "you" "dinah">>',
  });
  page.click('Fight');
  for (let draws = 1; draws < 5; draws++) page.click('Fight it again');
  page.click('Continue');
  expect(page.text()).toMatch(/Champion: .*Through by lot/);
});

test('a new tournament starts from the wounds that the last one began with', async () => {
  const page = await enter({
    init: '<<fighter "you" wounds 5>>',
    cellar: '<<tournament "you" "dinah" keep-wounds true>>',
  });
  pressOn(page, won(page));
  page.click('New tournament');
  expect(['you', 'dinah'].map((id) => page.api.fighter(id).wounds)).toEqual([5, 0]);
});

describe('in the stance duel', () => {
  const parts = {
    init: `${init}<<fighter "al" hp 300>><<fighter "bo" hp 300>>`,
    cellar: '<<tournament "al" "you" "dinah" "cy" rules "stances" humans 0>>',
    more: ':: Second\n<<tournament "bo" "cy" rules "stances" humans 0>>\n\n:: Duel\n<<fight "al" "bo" rules "stances">>',
  };

  test('xp accrues from bout to bout, once', async () => {
    const page = await (await enter(parts)).reload();
    const xp = ['al', 'you', 'dinah', 'cy'].map((id) => page.api.fighter(id).xp);
    expect(xp[0]).toBe(2);
    expect(xp.slice(1).reduce((a, b) => a + b)).toBeGreaterThanOrEqual(10);
  });

  test('the Prize gives 1 EP, and passes to the next champion', async () => {
    const page = await enter(parts);
    const energy = () => {
      page.go('Duel');
      const meters = [...page.document.querySelectorAll('[aria-label^="EP "]')];
      return meters.map((meter) => Number(meter.getAttribute('aria-label')!.at(-1)));
    };
    expect([page.api.prize(), energy()]).toEqual(['al', [4, 3]]);
    page.go('Second');
    expect([page.api.prize(), energy()]).toEqual(['bo', [3, 4]]);
  });
});
