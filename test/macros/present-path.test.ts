/** What a reader has is what the presses on the present path of the history made. test/browser/walk.test.ts tries it at random. */
import { describe, expect, test } from 'vitest';
import { buildTwee, openHtml, play, type Page } from '../support/story';
import { buttons, health, snapshot, turns, type } from './support';

/** Every blow does 5, and the reader strikes first. */
const storyWith = (passages: string, init = '') => `
:: StoryInit
<<set $gold to 0, $luck to 9, $bombs to 1, $potions to 2, $hp to 50>>
<<maneuver "tap" damage 5 hit "true">><<maneuver "potion" heal 9 supply "$potions">>
<<fighter "you" health 50 crit 0 speed 1 attacks "tap potion">>
<<fighter "troll" health 30 crit 0 attacks "tap">>
<<fighter "rat" health 5 crit 0 attacks "tap" drops "$gold 10">>
<<fighter "cat" skill 9 stamina 20 luck "$luck">>
<<fighter "ash">><<fighter "birch">>
<<interrupt "plea" when "troll.health <= 20" show [[Listen|Plea]]>>
${init}

:: Plea
<<link "Rest" "Start">><<affect "you" heal 3>><</link>>
<<link "Kick" "Start">><<affect "troll" damage 6>><</link>>

:: Elsewhere
[[Return|Start]]

${passages}`;

const TROLL = '<<fight "you" vs "troll">>';
const PLEADING = storyWith(':: Start\n<<fight "you" vs "troll" interrupts "plea" resume "ask">>');
const AUTOSAVE = `if (Save.browser) Config.saves.maxAutoSaves = 1; else Config.saves.autosave = () => State.turns > 1;`;

const clickAll = (page: Page, ...links: string[]) => links.forEach((link) => page.click(link));
const hide = (page: Page) => page.window.dispatchEvent(new page.window.Event('pagehide'));
const storageOf = (page: Page) => (hide(page), { ...page.window.localStorage });

describe('Back', () => {
  test('undoes the choice in an interrupt, and the other one counts', async () => {
    const page = await play(PLEADING);
    turns(page, 2);
    clickAll(page, 'Listen', 'Rest');
    page.back();
    page.click('Kick');
    expect(health(page)).toEqual([40, 14]);
  });

  test('undoes a roll, so that the next is made anew and paid for', async () => {
    const page = await play(
      storyWith(`:: Start\n[[Walk past|Bridge]] [[Eat it|Bridge][$luck to 7]]
:: Bridge\n<<skillcheck "cat" test "2d6 <= luck" cost "luck 1" pass [[Elsewhere]] fail [[Elsewhere]]>>`),
    );
    clickAll(page, 'Walk past', 'Roll');
    page.back();
    page.click('Eat it');
    expect([buttons(page), page.variables.luck]).toEqual([['Roll'], 7]);
    page.click('Roll');
    expect(page.variables.luck).toBe(6);
  });

  test('finds a Map and a Set as the fight left them, and as the passage first found them', async () => {
    const init = '<<set $seen to new Map(), $met to new Set()>>';
    const script = `$(document).on(':fightturn', () => { State.variables.seen.set('troll', 1); State.variables.met.add('troll'); });`;
    const page = await play(storyWith(`:: Start\nMet $met.size.${TROLL}[[Elsewhere]]`, init), { script });
    page.choose('Tap');
    page.click('Elsewhere');
    page.back();
    expect([page.variables.seen.size, page.variables.met.size, page.text().slice(0, 6)]).toEqual([1, 1, 'Met 0.']);
  });

  test('to an older result offers a rematch with the same foe, if that was picked at random', async () => {
    const rat = ':: Rat\n<<fight "you" vs "rat" win [[Elsewhere]]>>';
    const page = await play(storyWith(`:: Start\n<<fight "you" vs \`setup.foe ?? "rat"\`>>[[Rat]]\n${rat}`));
    page.choose('Tap');
    page.click('Rat');
    page.choose('Tap');
    page.sugarcube.setup.foe = 'troll';
    page.back();
    page.click('Rematch');
    expect(health(page)).toEqual([50, 5]);
  });

  test('to a final that waited for Continue has yet to crown its champion', async () => {
    const cup = ':: Start\n<<tournament "ash" "birch" seed 1 result "$cup">>';
    const page = await play(storyWith(`${cup}\n:: Rat\n<<fight "you" vs "rat">>`, '<<fighter "ash" skill 60>>'));
    page.click('Fight');
    page.playToEnd();
    page.go('Rat');
    page.choose('Tap');
    page.back();
    expect([page.result(), page.variables.cup]).toEqual(['win', undefined]);
  });

  test('undoes a Talk, with the turn that it cost', async () => {
    const init = '<<maneuver "talk" show [[Plea]]>><<fighter "you" attacks "tap talk">>';
    const page = await play(storyWith(`:: Start\n${TROLL}`, init));
    const before = snapshot(page);
    page.choose('Talk');
    expect(page.passage).toBe('Plea');
    page.back();
    expect(snapshot(page)).toEqual(before);
  });

  test.each([
    ['a link', (page: Page) => page.click('Return')],
    ['resume', (page: Page) => page.api.resume('Start')],
  ])('leaves the earlier part of a tournament to play, if the later is turned down, after %s', async (_, comeBack) => {
    const page = await play(storyWith(':: Start\n<<tournament "ash" "birch" seed 1>>'));
    page.click('Fight');
    turns(page, 2);
    const earlier = snapshot(page);
    page.go('Elsewhere');
    page.click('Return');
    turns(page, 2);
    page.back();
    comeBack(page);
    page.click('Discard it and go on');
    expect(snapshot(page)).toEqual(earlier);
  });

  test('to where a foe had been spared finds that fight over and done with, however long ago it was', async () => {
    const page = await play(
      storyWith(`:: Start\n${TROLL}\n:: Rat\n<<fight "you" vs "rat" win [[Elsewhere]]>>
:: Mercy\n<<link "Spare him" "Elsewhere">><<endfight "win">><</link>>`),
    );
    page.choose('Tap');
    page.go('Mercy');
    page.click('Spare him');
    const { turns: spared } = page.sugarcube.State;
    page.go('Rat');
    page.choose('Tap');
    page.click('Continue');
    while (page.sugarcube.State.turns > spared) page.back();
    page.click('Return');
    expect(health(page)).toEqual([50, 30]);
  });

  test('finds the players’ own words in a fight that is long over', async () => {
    const fight = '<<fight "ash" "birch" narrate true win [[Elsewhere]] lose [[Elsewhere]]>>';
    const page = await play(storyWith(`:: Start\n${fight}`, '<<fighter "ash" skill 60>>'));
    turns(page, 2);
    type(page, 'Our own words');
    for (let bout = 0; bout < 3; bout++) {
      page.playToEnd();
      clickAll(page, 'Continue', 'Return');
    }
    while (page.back());
    expect(page.log()).toContain('Our own words');
  });
});

describe('another fight', () => {
  const PRACTICE = `:: Practice\n${TROLL}\n[[Return|Start]]`;

  test('leaves a win waiting for its Continue, and paid once', async () => {
    const page = await play(storyWith(`:: Start\n<<fight "you" vs "rat" win [[Elsewhere]]>>[[Practice]]\n${PRACTICE}`));
    page.choose('Tap');
    page.click('Practice');
    page.choose('Tap');
    page.click('Return');
    expect([buttons(page), page.variables.gold]).toEqual([['Continue'], 10]);
    clickAll(page, 'Continue', 'Return');
    expect([health(page), page.variables.gold]).toEqual([[50, 5], 10]);
  });

  test('gives back the supplies of one that is discarded for it', async () => {
    const page = await play(storyWith(`:: Start\n<<fight "you" vs "troll" resume "ask">>[[Practice]]\n${PRACTICE}`));
    for (const choice of ['Tap', 'Potion']) page.choose(choice);
    expect(page.variables.potions).toBe(1);
    clickAll(page, 'Practice', 'Discard it and go on', 'Return');
    expect([health(page), page.variables.potions]).toEqual([[50, 30], 2]);
  });
});

describe('a reload', () => {
  test('keeps all that a link beside the fight did, and the link stays used', async () => {
    const bomb = '<<linkreplace "Throw">><<set $bombs -= 1>><<affect "troll" damage 12>>Boom.<</linkreplace>>';
    const first = await play(storyWith(`:: Start\n${TROLL}<<if $bombs>>${bomb}<</if>>`));
    first.choose('Tap');
    first.click('Throw');
    first.choose('Tap');
    const page = await first.reload();
    expect([page.variables.bombs, health(page)]).toEqual([0, [40, 8]]);
    expect(page.text()).toMatch(/Boom\.$/);
  });

  test('keeps what a handler gave later, after an await', async () => {
    const script = `$(document).on(':fightend', () => new Promise((go) => (window.go = go)).then(() => (State.variables.gold += 5)));`;
    const first = await play(storyWith(':: Start\n<<fight "you" vs "rat">>'), { script });
    first.choose('Tap');
    hide(first);
    await first.window.go();
    expect((await first.reload()).variables.gold).toBe(15);
  });

  test('keeps what was typed into the story’s own box', async () => {
    const first = await play(storyWith(`:: Start\n${TROLL}<<textbox "$name" "">>`));
    first.choose('Tap');
    first.sugarcube.State.variables.name = 'Mara';
    Object.assign(first.document.querySelector('.passage input')!, { value: 'Mara' });
    const page = await first.reload();
    expect([page.variables.name, page.document.querySelector('input')!.value]).toEqual(['Mara', 'Mara']);
  });

  test.each(['either(21, 22, 23, 24, 25, 26, 27, 28, 29)', '[21, 22, 23, 24, 25, 26, 27, 28, 29].pluck()'])(
    'does not draw StoryInit’s %s again',
    async (code) => {
      let page = await play(storyWith(':: Start\n<<fightercard "you">>', `<<fighter "you" health \`${code}\`>>`));
      const first = health(page);
      for (let reloads = 0; reloads < 3; reloads++) expect(health((page = await page.reload()))).toEqual(first);
    },
  );

  test.each([
    '<<repeat 40ms>><<set $gold += 1, _times to (_times or 0) + 1>><<if _times is 3>>Done.<<stop>><</if>><</repeat>>',
    `<<script>>let times = 0; const timer = setInterval(() => {
      State.variables.gold++;
      if (++times === 3) clearInterval(timer), $('.passage').append('Done.');
    }, 40);<</script>>`,
  ])('counts a timer once: %s', async (timer) => {
    let page = await play(storyWith(`:: Start\n${TROLL}${timer}`));
    for (let showing = 0; showing < 2; showing++) {
      await expect.poll(() => page.text(), { timeout: 20_000 }).toContain('Done.');
      page.choose('Tap');
      expect(page.variables.gold).toBe(3);
      page = await page.reload();
    }
  });
});

test('a load keeps what the story’s own migration made of the latest values', async () => {
  const script = `const migrate = (save) => save.state.history.forEach(({ variables }) => (variables.hp *= 10));
    if (Save.onLoad) Save.onLoad.add(migrate); else Config.saves.onLoad = migrate;`;
  const page = await play(storyWith(`:: Start\n${TROLL}`, '<<fighter "you" health "$hp" max-health 999>>'), { script });
  page.choose('Tap');
  await page.load(page.save());
  expect([page.variables.hp, health(page)[0]]).toEqual([450, 450]);
});

test('a reader who strays from an interrupt is offered it again', async () => {
  const page = await play(PLEADING);
  turns(page, 2);
  page.click('Listen');
  page.go('Elsewhere');
  clickAll(page, 'Return', 'Listen', 'Kick');
  expect(health(page)).toEqual([40, 14]);
});

test('with the story’s own generator, a fight with no seed is the same each time', async () => {
  const twee = storyWith(':: Start\n<<fight "ash" "birch">>');
  const courseOf = async (seed: string) => {
    const page = await play(twee, { script: `State.prng.init("${seed}", false);` });
    turns(page, 6);
    return snapshot(page);
  };
  expect(await courseOf('x')).toEqual(await courseOf('x'));
  expect(await courseOf('x')).not.toEqual(await courseOf('y'));
});

test('abandon drops a finished game that waits in the passage', async () => {
  const page = await play(storyWith(':: Start\n<<fight "you" vs "rat" win [[Elsewhere]]>>'));
  page.choose('Tap');
  page.go('Elsewhere');
  page.api.abandon('Start');
  page.click('Return');
  expect(health(page)).toEqual([50, 5]);
});

test('a muted topic stays muted through Back, and the load of an earlier save', async () => {
  const page = await play(storyWith(`:: Start\n${TROLL}\n:: Webs [flavor opening topic-spiders]\nSpiders.`));
  const saved = page.save();
  page.go('Elsewhere');
  page.click('Return');
  expect(page.log()).toContain('Spiders.');
  clickAll(page, 'Topics', /spiders/i);
  while (page.back());
  expect(page.log()).not.toContain('Spiders.');
  await page.load(saved);
  expect(page.log()).not.toContain('Spiders.');
});

describe('the autosave', () => {
  const html = () =>
    buildTwee(storyWith(`:: Start\n${TROLL}[[Elsewhere]] [[Far]]\n:: Far\nFar away.`), { script: AUTOSAVE });

  test('is left alone by opening a story that starts with a fight', async () => {
    const first = await openHtml(html());
    first.click('Far');
    const second = await openHtml(html(), { local: storageOf(first) });
    const third = await openHtml(html(), { local: storageOf(second) });
    await third.loadAutosave();
    expect(third.passage).toBe('Far');
  });

  test('that the author made stays, where there are several', async ({ skip }) => {
    const script = 'Config.saves.maxAutoSaves = 5;';
    const page = await play(storyWith(`:: Start\n[[Den]]\n:: Den\n${TROLL}`), { script });
    const auto = page.sugarcube.Save.browser?.auto ?? skip();
    page.click('Den');
    auto.save('Before the troll');
    for (let turn = 0; turn < 3; turn++) {
      page.choose('Tap');
      hide(page);
    }
    expect(auto.entries().map(({ info }) => info.desc)).toContain('Before the troll');
  });

  test.each([
    ['Load that autosave', 'Far'],
    ['Replace it with this one', 'Elsewhere'],
  ])('of another tab is kept until the reader says: %s', async (answer, passage) => {
    const [page, other] = [await openHtml(html()), await openHtml(html())];
    other.click('Far');
    Object.assign(page.window.localStorage, storageOf(other));
    page.choose('Tap');
    page.click('Elsewhere');
    const saved = async () => {
      const third = await openHtml(html(), { local: storageOf(page) });
      await third.loadAutosave();
      return third.passage;
    };
    expect([page.text('[role="alert"].haymaker-notice'), await saved()]).toEqual([
      expect.stringContaining('another tab'),
      'Far',
    ]);
    page.click(answer);
    await expect.poll(() => page.passage).toBe(passage);
    expect([page.document.querySelector('.haymaker-notice'), await saved()]).toEqual([null, passage]);
  });
});
