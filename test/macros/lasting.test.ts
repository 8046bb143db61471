import { describe, expect, test } from 'vitest';
import type { Page } from '../support/story';
import { buttons, clipboardOf, enter, health, pressOn, SURE_WIN, tick, type } from './support';

const won = (page: Page) => () => page.document.querySelector('.hm-trophy');
const revisit = (page: Page) => ['Help', 'Cellar'].forEach(page.go);

describe('what a fight leaves in its fighters', () => {
  test('a double keeps its wounds to itself', async () => {
    const page = await enter({ cellar: '<<fight "you" "you" keep-wounds true seed 1>>' });
    page.playToEnd();
    expect(40 - page.api.fighter('you').wounds).toBe(health(page)[0]);
  });

  test('a brawler who starts below their maximum is not wounded twice for it', async () => {
    const page = await enter({
      init: '<<fighter "you" health 300 max-health 500>>',
      cellar: '<<fight "you" "dinah" keep-wounds true seed 1>>',
    });
    page.playToEnd();
    const [left] = health(page);
    page.click('Rematch');
    expect(health(page)[0]).toBe(300);
    page.playToEnd();
    revisit(page);
    expect([health(page)[0], left < 300]).toEqual([left, true]);
  });

  test.each(['brawl', 'battle'])('doubles in a %s tournament take their own wounds to the next bout', async (rules) => {
    const page = await enter({
      init: '<<fighter "you" health 300 max-health 500>><<fighter "weed" health 30>>',
      cellar: `<<tournament "you" "you" "weed" "weed" rules "${rules}" keep-wounds true seed 1>>`,
    });
    page.click(/^Fight$/);
    page.playToEnd();
    const [left] = health(page);
    for (const label of ['Continue', /^Fight$/]) page.click(label);
    expect(left).toBeLessThan(300);
    // The other side may have struck first.
    expect(health(page)[0]).toBeGreaterThan(left - 15);
    expect(health(page)[0]).toBeLessThanOrEqual(left);
  });

  test('a rematch after a reload still mends the wounds', async () => {
    const first = await enter({
      init: '<<fighter "you" wounds 5>>',
      cellar: '<<fight "you" "dinah" keep-wounds true>>',
    });
    first.playToEnd();
    const page = await first.reload();
    page.click('Rematch');
    expect(health(page)).toEqual([35, 40]);
  });

  test('xp stops at its limit, and the save stays sound', async () => {
    const page = await enter({
      init: '<<fighter "you" xp 1000000>>',
      cellar: '<<fight "you" "dinah" rules "stances">>',
    });
    page.click('Give up');
    expect([page.result(), page.api.fighter('you').xp]).toEqual(['lose', 1_000_000]);
  });

  test('a fighter remade as a copy keeps none of their old xp', async () => {
    const page = await enter({ init: '<<fighter "dinah" xp 5>>', cellar: '<<fighter "dinah" like "you" add-xp 1>>' });
    expect(page.api.fighter('dinah').xp).toBe(1);
  });
});

describe('in a tournament', () => {
  test('entrants from one definition each carry their own wounds', async () => {
    const page = await enter({
      init: SURE_WIN,
      cellar: '<<tournament "you" "dinah" "dinah" "dinah" keep-wounds true seed 1>>',
    });
    page.click('Fight');
    expect(health(page)).toEqual([40, 40]);
    pressOn(page, page.result);
    page.click('Continue');
    page.click('Fight');
    expect(health(page)[1]).toBeGreaterThan(0);
    expect(health(page)[1]).toBeLessThan(40);
  });

  test('a bout that is over stays over when another fight comes between', async () => {
    const page = await enter({
      cellar: '<<tournament "you" "dinah" rules "stances" result "$r">>',
      more: ':: Yard\n<<fight "you" "dinah">>',
    });
    page.click('Fight');
    page.click('Give up');
    page.go('Yard');
    page.go('Cellar');
    expect([page.variables.r?.winner, page.api.fighter('you').xp]).toEqual(['dinah', 3]);
  });

  test("the computer's bouts spend what they use", async () => {
    const page = await enter({
      init: '<<set $darts to 2>><<maneuver "knife" supply "$darts">>',
      cellar: '<<tournament "you" "dinah" humans 0 seed 1>>',
    });
    expect(page.variables.darts).toBe(0);
  });

  test('the end is made known once, across a reload and a return', async () => {
    const first = await enter(
      { init: '<<set $n to 0>>', cellar: '<<tournament "you" "dinah" win "Victory" lose "Defeat">>' },
      { script: `$(document).on(':tournamentend', () => { State.variables.n++; });` },
    );
    pressOn(first, won(first));
    const page = await first.reload();
    revisit(page);
    expect([page.variables.n, buttons(page)]).toEqual([1, ['Continue']]);
  });

  test('tactics that cannot play some later opponent are refused at the start', async () => {
    const page = await enter({
      init: `<<maneuver "tonic" kind "item" heal "1">><<fighter "dinah" tactics "perfect">>
        <<fighter "al" attacks "punch tonic">><<fighter "bo">>`,
      cellar: '<<tournament "you" "dinah" "bo" "al" humans 1>>',
    });
    expect(page.problems()).toEqual([expect.stringContaining('a fighter can heal')]);
  });

  test('starting a bout after Back drops the moments ahead', async () => {
    const page = await enter({ cellar: '<<tournament "you" "dinah">>' });
    page.go('Help');
    page.back();
    page.click('Fight');
    expect(page.forward()).toBe(false);
  });
});

describe('what a prematch leaves', () => {
  const more = `:: Match\n<<fight "you" "dinah" rules "stances">>\n\n:: Yard\n<<fight "you" "dinah">>`;
  const settled = async (options = '') => {
    const page = await enter({ cellar: `<<prematch "you" "dinah" next [[Match]] ${options}>>`, more });
    pressOn(page, () => page.passage === 'Match');
    return page;
  };

  test('Stop and the scene belong to the next fight and its rematches, and to no other', async () => {
    const page = await settled();
    page.click('Stop');
    page.click('Rematch');
    expect(buttons(page)).toContain('Stop');
    page.go('Yard');
    expect(buttons(page)).not.toContain('Stop');
    expect(page.variables.haymaker.fight.scene).toBeUndefined();
  });

  test('a stopped fight changes no fighter, and pronouns that were left alone are not saved', async () => {
    const page = await settled();
    page.click('Stop');
    expect(page.variables.haymaker.fighters).toEqual({});
  });

  test('pronouns that the players change are saved', async () => {
    const page = await enter({ cellar: '<<prematch "you" "dinah" steps "fighters">>' });
    tick(page, '1.pronouns', 'he');
    page.click('Done');
    expect(page.variables.haymaker.fighters).toEqual({ dinah: { pronouns: 'he' } });
  });

  test('music that was never offered is not turned off', async () => {
    const page = await settled('music "theme" steps "safety"');
    expect(page.variables.haymaker.music).toBeUndefined();
  });
});

describe('a finished form', () => {
  test('with no next survives a reload, and asks afresh on a later visit', async () => {
    const first = await enter({ cellar: '<<createfighter "dinah">>', more: ':: Font\n<<fighter "dinah" name "Dee">>' });
    type(first, 'Mara', 'name');
    first.click('Done');
    const page = await first.reload();
    const name = () => page.document.querySelector<HTMLInputElement>('[name="name"]')!.value;
    expect([name(), page.api.fighter('dinah').name]).toEqual(['Mara', 'Mara']);
    page.go('Font');
    page.go('Cellar');
    expect(name()).toBe('Dee');
  });

  test('with a next is found by Back as it was, and its setter applies once', async () => {
    const page = await enter({ init: '<<set $n to 0>>', cellar: '<<settingvote next [[On|Help][$n += 1]]>>' });
    tick(page, 'vote.0', 'east');
    page.click('On');
    page.back();
    page.click('On');
    expect([page.passage, page.variables.n, page.api.setting()]).toEqual(['Help', 1, 'east']);
  });
});

test('an export keeps the line breaks of flavor', async () => {
  const page = await enter({
    cellar: '<<fight "you" "dinah" narrate true>>',
    more: ':: Verse [flavor opening]\nOne line\nand the next.',
  });
  const copied = clipboardOf(page);
  page.click('Export');
  page.click('Copy as BBCode');
  expect(copied[0]).toContain('One line\nand the next.');
});

describe('what the story adds during a duel', () => {
  test('xp is kept beside the award', async () => {
    const page = await enter({
      cellar: '<<fight "you" "dinah" rules "stances" seed 1>>',
      more: ':: Train\n<<fighter "you" add-xp 50>>',
    });
    ['Train', 'Cellar'].forEach(page.go);
    const award = { win: 1, draw: 2, lose: 3 }[page.playToEnd()]!;
    expect(page.api.fighter('you').xp).toBe(50 + award);
  });

  test('posts are kept beside the rounds fought', async () => {
    const page = await enter(
      { cellar: '<<fight "you" "dinah" rules "stances" levelling "posts" seed 1>>' },
      { script: `$(document).on(':fightturn', () => setup.haymaker.fighter('you', { 'add-posts': 10 }));` },
    );
    page.playToEnd();
    expect(page.api.fighter('you').posts).toBe(11 * page.api.current().turns);
  });
});
