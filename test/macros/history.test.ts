import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { buildTwee, openHtml, play, type Page } from '../support/story';
import { buttons, enter, FIGHT, health, snapshot, storyOf, SURE_WIN, turns } from './support';

const REWARD = `$(document).on(':fightend', () => { State.variables.gold += 10; });`;
const POTION = `<<set $potions to 0>><<maneuver "potion" kind "item" heal "2d6" supply "$potions">><<fighter "you" attacks "punch potion" wounds 30>>`;
const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const back = (page: Page, steps: number) => Array.from({ length: steps }, page.back);

function win(page: Page, fights: number) {
  for (let fight = 0; fight < fights; fight++) {
    if (page.passage !== 'Cellar') page.click('Cellar');
    page.playToEnd();
    page.click('Continue');
  }
}

describe('older fights', () => {
  const init = `${SURE_WIN}<<set $gold to 0>>`;
  const cellar = '<<fight "you" "dinah" result "$last" rematch true win [[Victory]]>>';

  test('Back shows the last fight whole, and an older one as its result, with its reward held once', async () => {
    const first = await enter({ init, cellar }, { script: REWARD });
    win(first, 3);
    const page = await first.reload();
    page.back();
    expect([page.result(), page.log() !== '', page.variables.gold]).toEqual(['win', true, 30]);
    back(page, 2);
    expect([page.text('.haymaker-message p'), buttons(page), page.variables.gold]).toEqual([
      'Victory',
      ['Continue', 'Rematch'],
      20,
    ]);
    page.click('Continue');
    expect([page.passage, page.variables.gold, page.variables.last.outcome]).toEqual(['Victory', 20, 'win']);
    page.click('Cellar');
    expect([health(page), page.problems(), page.warnings]).toEqual([[40, 40], [], []]);
  });

  test('one that waits is in a save once, however many passages the reader has been to since', async () => {
    const page = await play(
      ':: StoryInit\n<<fighter "you" health 90>><<fighter "rat" health 90>>\n:: Start\n<<fight "you" vs "3 rat">>\n:: Street',
    );
    for (let turn = 0; turn < 6; turn++) page.choose();
    const sizeAfter = async (links: number) => {
      for (let link = 0; link < links; link++) page.window.SugarCube.Engine.play('Street');
      await page.load(page.save());
      return page.save().length;
    };
    const [early, late] = [await sizeAfter(3), await sizeAfter(20)];
    expect((late - early) / 20).toBeLessThan(30);
  });

  test('an older one can be fought again', async () => {
    const page = await enter({ init, cellar }, { script: REWARD });
    win(page, 2);
    back(page, 3);
    page.click('Rematch');
    expect([health(await page.reload())]).toEqual([[40, 40]]);
  });

  test('each adds at most 300 bytes to a save, even with a large variable that it changed', async () => {
    const hoard = '<<set $hoard to { gold: 0, tale: Array.from({ length: 200 }, (_, n) => "relic " + n * n).join() }>>';
    const script = `Config.history.maxStates = 100; $(document).on(':fightend', () => { State.variables.hoard.gold++; });`;
    const page = await enter({ init: SURE_WIN + hoard, cellar: FIGHT }, { script });
    win(page, 2);
    const { length } = page.save();
    win(page, 12);
    expect((page.save().length - length) / 12).toBeLessThanOrEqual(300);
  });

  test('one that was left unfinished can still be played on from there', async () => {
    const page = await enter({ init: '<<fighter "you" skill 9>>', more: ':: Yard\n<<fight "you" "dinah">>' });
    turns(page, 3);
    const before = page.meters();
    for (const passage of ['Yard', 'Help']) page.go(passage);
    back(page, 2);
    expect([page.meters(), page.api.current().turns]).toEqual([before, 3]);
    page.playToEnd();
    expect(page.problems()).toEqual([]);
  });
});

describe('a save in format 1, with a history', () => {
  const read = (name: string) =>
    readFileSync(new URL(`../fixtures/released/1/history/${name}`, import.meta.url), 'utf8');
  const { state, ending } = JSON.parse(read('save.json'));
  async function loaded() {
    const page = await play(read('story.twee'));
    page.sugarcube.State.unmarshalForSave(page.window.JSON.parse(JSON.stringify(state)));
    page.sugarcube.Engine.show();
    return page;
  }

  test('plays on to the same ending, in the scene that its prematch chose', async () => {
    const page = await loaded();
    expect(page.variables.haymaker).toMatchObject({ version: 3, terms: { scene: 'tournament' } });
    page.playToEnd();
    expect({ last: page.variables.last, gold: page.variables.gold }).toEqual(ending);
    expect(page.problems()).toEqual([]);
  });

  test('goes Back through every visit, and forgets a fight that had no Continue on leaving it', async () => {
    const page = await loaded();
    const seen = [];
    while (page.back())
      seen.push([page.passage, page.variables.gold, page.result() ?? page.text('[data-result] p'), ...page.problems()]);
    expect(seen).toEqual([
      ['Steps', 30, ''],
      ['Yard', 30, 'win'],
      ['Victory', 20, ''],
      ['Cellar', 20, 'Victory'],
      ['Victory', 10, ''],
      ['Cellar', 10, 'Victory'],
      ['Start', 0, ''],
    ]);
    for (let step = 0; step < 6; step++) page.forward();
    page.go('Victory');
    expect(page.api.current()).toBeNull();
  });
});

describe('a reload', () => {
  test.each([
    '<<timed 0s>><<set $potions += 3>><</timed>>',
    '<<timed 0s>><<set $potions += 1>><<next>><<set $potions += 2>><</timed>>',
  ])('counts %s once', async (timer) => {
    let page = await enter({ init: POTION, cellar: `${timer}<<fight "you" "dinah" first "you" seed 1>>` });
    await expect.poll(() => page.variables.potions).toBe(3);
    page.click('Show the dice');
    page.choose('Potion');
    for (let reloads = 0; reloads < 2; reloads++) {
      page = await page.reload();
      await wait(300);
      expect(page.variables.potions).toBe(2);
    }
  });

  test('counts <<done>> once, where SugarCube has it', async ({ skip }) => {
    const cellar = '<<done>><<set $potions += 3>><</done>><<fight "you" "dinah" first "you" seed 1>>';
    const first = await enter({ init: POTION, cellar });
    skip(!first.sugarcube.Macro.has('done'));
    await expect.poll(() => first.variables.potions).toBe(3);
    first.click('Show the dice');
    first.choose('Potion');
    const page = await first.reload();
    await wait(200);
    expect(page.variables.potions).toBe(2);
  });

  // Each run of the passage takes the next foe.
  const script = `setup.next = (...all) => all[(sessionStorage.runs = Number(sessionStorage.runs || 0) + 1) % 2];`;
  test.each([
    '<<set _foe to setup.next("wolf", "dinah")>><<fight "you" _foe win `_foe === "wolf" ? "Defeat" : "Victory"`>>',
    '<<if setup.next(true, false)>><<fight "you" "wolf" win [[Defeat]]>><<else>><<fight "you" "dinah" win [[Victory]]>><</if>>',
    '<<fight "you" "dinah" win `setup.next("Defeat", "Victory")`>>',
  ])('returns to the fight that was on the page: %s', async (cellar) => {
    const first = await enter({ init: `${SURE_WIN}<<fighter "wolf">>`, cellar }, { script });
    first.choose();
    const before = snapshot(first);
    const page = await first.reload();
    expect(snapshot(page)).toEqual(before);
    page.playToEnd();
    page.click('Continue');
    expect(page.passage).toBe('Victory');
  });
});

test('a save from a :fightend handler holds the ended fight and what the handler gave', async () => {
  const script = `$(document).on(':fightend', () => { State.variables.gold += 10; window.saved = Save.base64 ? Save.base64.save() : Save.serialize(); });`;
  const page = await enter({ init: `${SURE_WIN}<<set $gold to 0>>` }, { script });
  page.playToEnd();
  const ended = snapshot(page);
  page.click('Continue');
  await page.load(page.window.saved);
  expect([page.result(), snapshot(page), page.variables.gold]).toEqual(['win', ended, 10]);
});

test.each([
  [
    'a handler that holds it',
    '<<script>>const { hero } = State.variables; document.addEventListener(":fightturn", () => hero.scars++);<</script>>',
    '',
    '',
  ],
  [
    'a handler that looks it up',
    '',
    'document.addEventListener(":fightturn", () => State.variables.hero.scars++);',
    '',
  ],
  [
    'a line of flavor that holds it',
    '<<set _hero to $hero>>',
    '',
    ':: Any [flavor hit miss absorbed]\nOuch.<<set _hero.scars++>>',
  ],
])('a change deep in a variable by %s survives a reload', async (_, above, script, more) => {
  const first = await enter({ init: '<<set $hero to { scars: 0 }>>', cellar: above + FIGHT, more }, { script });
  turns(first, 3);
  expect((await first.reload()).variables.hero.scars).toBe(3);
});

test('a turn and a keystroke never read a variable that the fight does not use', async () => {
  const page = await enter({ init: '<<set $world to {}>>', cellar: '<<fight "you" "dinah" seed 1>>' });
  let reads = 0;
  Object.defineProperty(page.variables.world, 'map', { enumerable: true, get: () => reads++ });
  turns(page, 3);
  expect(reads).toBe(0);
});

describe('the autosave', () => {
  const script = `if (Save.browser) Config.saves.maxAutoSaves = 3; else Config.saves.autosave = () => State.turns > 1;`;

  test('holds the latest turn, also after the tab has closed', async () => {
    const page = await enter({}, { script });
    turns(page, 5);
    const fifth = snapshot(page);
    // From 2.37 there are several places, and the turns must not fill them.
    expect(page.sugarcube.Save.browser?.auto.entries().length ?? 1).toBe(1);
    await page.loadAutosave();
    expect(snapshot(page)).toEqual(fifth);
    page.choose();
    page.window.dispatchEvent(new page.window.Event('pagehide'));
    const again = await openHtml(buildTwee(storyOf(), { script }), { local: { ...page.window.localStorage } });
    await again.loadAutosave();
    expect(snapshot(again)).toEqual(snapshot(page));
  });

  test('is not made for a story that has not turned it on', async () => {
    const page = await enter();
    page.choose();
    page.window.dispatchEvent(new page.window.Event('pagehide'));
    const { Save } = page.sugarcube;
    expect(Boolean(Save.browser ? Save.browser.auto.size : Save.autosave.has())).toBe(false);
  });
});

test('Continue leads on when storage is full', async () => {
  const page = await enter({ init: SURE_WIN });
  page.playToEnd();
  page.window.Storage.prototype.setItem = () => {
    throw new page.window.DOMException('full', 'QuotaExceededError');
  };
  page.click('Continue');
  expect([page.text(), page.problems()]).toEqual(['Won. Cellar', []]);
});

test.each(['<<goto "Victory">>', '<<timed 0s>><<goto "Victory">><</timed>>'])(
  'a fight below %s does nothing at all',
  async (leave) => {
    const script = `$(document).on(':fightstart :fightend', () => { State.variables.events++; });`;
    const page = await enter(
      { init: '<<set $events to 0>><<fighter "dinah" wounds 40>>', cellar: leave + FIGHT },
      { script },
    );
    await expect.poll(() => page.passage).toBe('Victory');
    expect([page.variables.events, page.api.current()]).toEqual([0, null]);
  },
);

test('a link after a fight is written for a reload by itself, a moment later', async () => {
  const page = await enter({ init: SURE_WIN });
  win(page, 1);
  page.go('Help');
  await wait(100);
  const crashed = await openHtml(buildTwee(storyOf()), { session: { ...page.window.sessionStorage } });
  expect(crashed.passage).toBe('Help');
});
