import { describe, expect, test } from 'vitest';
import { finish } from '../../src/odds/slices';
import { checkCalls } from '../../src/tools/check/check-calls';
import { storyIn } from '../../src/tools/story/running-story';
import type { Page } from '../support/story';
import { buttons, enter, FIGHT, health, pressOn, SURE_WIN } from './support';

describe('a mistake in mid-fight', () => {
  const script = `setup.haymaker.addTactics('brawl', 'moody', { weigh(view, options) {
    if (window.sulking) throw new Error('No mood.');
    return options.map(() => 1);
  } });`;
  const init = '<<fighter "dinah" tactics "moody">><<set $n to 0>>';

  test('is shown, and the reader may try again from the same turn', async () => {
    const page = await enter({ init }, { script });
    page.choose();
    page.window.sulking = true;
    page.choose();
    expect(page.problems()).toEqual(['No mood.']);
    page.click('Try again');
    expect(page.api.current().turns).toBe(1);
    page.click('Give up');
    expect([page.result(), page.problems()]).toEqual(['lose', []]);
  });

  test("can be left by Continue, which drops the fight and runs no link's setter", async () => {
    const cellar = '<<fight "you" "dinah" give-up false win [[Loot|Victory][$n += 1]]>>';
    const page = await enter({ init, cellar }, { script: `${script} window.sulking = true;` });
    page.choose();
    page.click('Continue');
    expect([page.passage, page.variables.n, page.api.current()]).toEqual(['Victory', 0, null]);
  });

  test("in a computer's bout loses none of the bouts before it", async () => {
    const page = await enter(
      { init: `${init}${SURE_WIN}<<fighter "al">>`, cellar: '<<tournament "you" "dinah" "al" "al" "al" "al" seed 1>>' },
      { script },
    );
    page.window.sulking = true;
    pressOn(page, () => page.problems().length);
    page.window.sulking = false;
    page.click('Try again');
    pressOn(page, () => page.document.querySelector('.hm-trophy'));
    expect([page.variables.haymaker.tournament.fought, page.problems()]).toEqual([5, []]);
  });
});

test('a setter that throws leaves the finished fight, and Continue, as they were', async () => {
  const page = await enter({ cellar: '<<fight "you" "dinah" lose [[Leave|Defeat][$bag.gold to 0]]>>' });
  page.click('Give up');
  page.click('Leave');
  page.variables.bag = {};
  page.click('Leave');
  expect(page.passage).toBe('Defeat');
});

test('Give up does not wait for the computer to think', async () => {
  const script = `setup.haymaker.addTactics('brawl', 'slow', { weigh: (view, options) => options.map(() => 1), *prepare() { for (;;) yield 0; } });`;
  const page = await enter({ init: '<<fighter "dinah" tactics "slow">>' }, { script });
  page.choose();
  expect(page.text()).toContain('Thinking');
  page.click('Give up');
  expect([page.result(), page.api.current().turns]).toEqual(['lose', 0]);
});

describe('event handlers', () => {
  test('one that throws does not stop the fight', async () => {
    const page = await enter({}, { script: `$(document).on(':fightturn', () => { throw new Error('Oops'); });` });
    expect(page.playToEnd()).toMatch(/win|lose/);
  });

  test('a reward is saved even if the handler of the last turn left the passage', async () => {
    const script = `$(document).on(':fightturn', () => setup.haymaker.current().result && Engine.play('Help'));
      $(document).on(':fightend', () => { State.variables.gold += 10; });`;
    const page = await enter({ init: `${SURE_WIN}<<set $gold to 0>>` }, { script });
    pressOn(page, () => page.passage === 'Help');
    expect((await page.reload()).variables.gold).toBe(10);
  });

  test('one that calls Engine.show() each turn changes nothing in the fight', async () => {
    const plain = await enter();
    const page = await enter({}, { script: `$(document).on(':fightstart :fightturn', () => Engine.show());` });
    for (const each of [plain, page]) each.playToEnd();
    expect([(await page.reload()).log(), page.problems()]).toEqual([plain.log(), []]);
  });
});

describe('where a fight is shown', () => {
  test('the buttons of a passage that is fading out play nothing', async () => {
    const page = await enter({}, { script: 'Config.passages.transitionOut = 5000;' });
    const [fading] = page.choices();
    page.sugarcube.Engine.show();
    fading.click();
    expect([page.api.current().turns, page.problems()]).toEqual([0, []]);
  });

  test('in a dialog, Continue closes the dialog', async () => {
    const page = await enter({ cellar: 'Quiet.', more: `:: Pit\n${FIGHT}` });
    const { Dialog } = page.sugarcube;
    Dialog.setup('Pit');
    Dialog.wiki('<<include "Pit">>');
    Dialog.open();
    page.click('Give up');
    page.click('Continue');
    expect([page.passage, Dialog.isOpen()]).toEqual(['Defeat', false]);
  });

  test("in a widget, a damaged fight starts again with the widget's arguments", async () => {
    const page = await enter({
      cellar: '<<duel "dinah">>',
      more: ':: Widgets [widget]\n<<widget "duel">><<fight "you" $args[0]>><</widget>>',
    });
    page.go('Help');
    page.variables.haymaker.version = 'one';
    page.go('Cellar');
    page.click('Start the fight again');
    expect([health(page), page.problems()]).toEqual([[40, 40], []]);
  });

  test.each([
    ['an included passage', { cellar: '<<include "Pit">>', more: `:: Pit\n${FIGHT}` }, ''],
    ['the footer', { cellar: 'Here.', more: `:: PassageFooter\n<<if passage() is "Cellar">>${FIGHT}<</if>>` }, ''],
    ['a passage reached by <<goto>>', { cellar: '<<goto "Pit">>', more: `:: Pit\n${FIGHT}` }, ''],
    [
      'a passage reached by an override',
      { more: `:: Pit\n${FIGHT}` },
      `Config.navigation.override = (to) => to === 'Cellar' && 'Pit';`,
    ],
    [
      'a story that sets fighters in PassageReady and the sidebar',
      { more: ':: PassageReady\n<<fighter "you" skill 7>>\n\n:: StoryCaption\n<<fighter "dinah" add-xp 1>>' },
      '',
    ],
  ])('in %s, it survives a reload', async (_, parts, script) => {
    const first = await enter(parts, { script });
    await expect.poll(() => first.choices().length).toBe(3);
    first.choose();
    const [log, shown] = [first.log(), buttons(first)];
    const page = await first.reload();
    expect([page.log(), buttons(page), page.choices().length, page.problems()]).toEqual([log, shown, 3, []]);
  });
});

describe('supplies', () => {
  const stocked = (value: string, more = '') =>
    enter({
      init: `<<maneuver "potion" kind "item" heal "1" supply $bag.potions>><<set $bag to { potions: ${value} }>>
        <<fighter "you" attacks "punch potion" wounds 9>>${more}`,
      cellar: '<<fight "you" "dinah" first "you">>',
    });
  const potions = (page: Page) => page.variables.bag.potions;

  test.each([
    ['"2"', 1],
    ['true', false],
    ['Infinity', Infinity],
  ])('one use of %s leaves %s', async (value, left) => {
    const page = await stocked(value);
    page.choose('Potion');
    expect([health(page)[0], potions(page), page.problems()]).toEqual([32, left, []]);
  });

  test('a list is refused, and not overwritten', async () => {
    const page = await stocked('["red", "blue"]');
    page.choose('Potion');
    expect([potions(page).length, page.problems()]).toEqual([2, [expect.stringContaining('must hold a number')]]);
  });

  test('a potion that was sold after the choices were drawn cannot be drunk', async () => {
    const page = await stocked('1');
    page.variables.bag.potions = 0;
    page.choose('Potion');
    expect([page.api.current().turns, potions(page), page.choices().length, page.problems()]).toEqual([0, 0, 1, []]);
  });

  test('perfect tactics refuse a large supply before the fight starts, and so does the check', async () => {
    const page = await enter(
      {
        init: '<<set $darts to 900>><<maneuver "knife" supply "$darts">><<fighter "dinah" tactics "perfect">>',
      },
      { script: `$(document).on(':fightstart', () => { window.started = true; });` },
    );
    expect([page.window.started, page.problems()]).toEqual([undefined, [expect.stringContaining('cannot solve')]]);
    expect(finish(checkCalls(storyIn(page.window))).findings).toMatchObject([
      { message: expect.stringContaining('cannot solve') },
    ]);
  });
});

describe('a fight in which a defense stops everything', () => {
  const init = `<<maneuver "jab" kind "attack" damage "1d10">>
<<fighter "you" attacks "jab" toughness 50>><<fighter "dinah" tactics "shrewd">>`;

  test('warns the author, and lets the reader call it a draw', async () => {
    const page = await enter({ init, cellar: '<<fight "you" "dinah" give-up false seed 1 draw [[Victory]]>>' });
    expect(page.warnings).toEqual([expect.stringContaining('may never end')]);
    pressOn(page, () => buttons(page).includes('Call it a draw'));
    expect(page.api.current().turns).toBe(30);
    page.click('Call it a draw');
    page.click('Continue');
    expect(page.passage).toBe('Victory');
  });

  test('is not any long fight', async () => {
    const page = await enter({ init: '<<fighter "you" health 900>><<fighter "dinah" health 900>>' });
    pressOn(page, () => page.api.current().turns === 60);
    expect(buttons(page)).not.toContain('Call it a draw');
  });
});

test('a reader who gives up in a free-for-all may watch the rest', async () => {
  const page = await enter({
    init: '<<fighter "rat">>',
    cellar:
      '<<fight "you" "dinah" "rat" rules "stances" seed 1 win [[Victory]] lose [[Victory]] surrender [[Defeat]]>>',
  });
  page.click('Give up');
  expect(buttons(page)).toContain('Next turn');
  page.click('Skip to the result');
  page.click('Continue');
  expect(page.passage).toBe('Defeat');
});

test('an array without backquotes is answered with what to type', async () => {
  const page = await enter({ cellar: '<<fighter "you" attacks ["punch", "kick"]>>' });
  expect(page.problems()).toEqual([expect.stringContaining('`["punch", "kick"]`')]);
});
