import { describe, expect, test } from 'vitest';
import { buildTwee, openHtml, play, type Page } from '../support/story';
import { buttons, enter, FIGHT, health, snapshot, storyOf, SURE_WIN, turns } from './support';

const REWARD = `$(document).on(':fightend', (event) => { if (event.detail.outcome === 'win') State.variables.gold += 10; });`;
const WITH_RESULT = '<<fight "you" "dinah" result "$last" win [[Victory]] lose [[Defeat]]>>';
const POTION = `<<set $potions to 2>><<maneuver "potion" kind "item" heal "2d6" supply "$potions">>
<<fighter "you" attacks "punch potion" wounds 30>>`;

describe.each([40, 1])('with a history of %i moments', (maxStates) => {
  const script = `Config.history.maxStates = ${maxStates};${REWARD}`;
  const winnable = () => enter({ init: `${SURE_WIN}<<set $gold to 0>>`, cellar: WITH_RESULT }, { script });

  test('a reload keeps the Health and the log, and the next choice rolls as it would have', async () => {
    const [twin, page] = [await enter({}, { script }), await enter({}, { script })];
    turns(twin, 3);
    turns(page, 3);
    const reloaded = await page.reload();
    expect(snapshot(reloaded)).toEqual(snapshot(twin));
    turns(twin, 4);
    turns(reloaded, 4);
    expect(snapshot(reloaded)).toEqual(snapshot(twin));
    expect(reloaded.problems()).toEqual([]);
  });

  test('a slot and an exported save each return to the very turn', async () => {
    const page = await enter({}, { script });
    turns(page, 3);
    const [third, exported] = [snapshot(page), page.save()];
    page.saveSlot();
    for (const load of [() => page.loadSlot(), () => page.load(exported)]) {
      turns(page, 3);
      expect(snapshot(page)).not.toEqual(third);
      await load();
      expect(snapshot(page)).toEqual(third);
    }
  });

  test('leaving by the sidebar and returning resumes, with no free turn', async () => {
    const page = await enter({}, { script });
    turns(page, 3);
    const before = snapshot(page);
    page.go('Help');
    page.go('Cellar');
    expect(snapshot(page)).toEqual(before);
  });

  test('a win, its result and its reward survive reloads before Continue, once', async () => {
    const won = await winnable();
    won.playToEnd();
    const page = await (await won.reload()).reload();
    expect([page.result(), page.variables.last.outcome, page.variables.gold]).toEqual(['win', 'win', 10]);
    page.click('Continue');
    expect([page.passage, page.variables.gold, page.variables.haymaker.fight]).toEqual(['Victory', 10, undefined]);
  });

  test('a win waits with its Continue while the reader looks elsewhere', async () => {
    const page = await winnable();
    page.playToEnd();
    page.go('Help');
    page.go('Cellar');
    expect([page.result(), page.variables.gold]).toEqual(['win', 10]);
    expect(buttons(page)).toContain('Continue');
  });

  test('a potion stays spent after a reload and a load', async () => {
    const first = await enter({ init: POTION, cellar: '<<fight "you" "dinah" first "you">>' }, { script });
    first.choose('Potion');
    const page = await first.reload();
    expect(page.variables.potions).toBe(1);
    await page.load(page.save());
    expect(page.variables.potions).toBe(1);
  });

  test('coming back after Continue starts a new fight at full Health', async () => {
    const page = await winnable();
    page.playToEnd();
    page.click('Continue');
    page.click('Cellar');
    expect([page.result(), health(page)]).toEqual([undefined, [40, 40]]);
  });
});

describe('history', () => {
  test('Back from the ending does not bounce, and the reward is held once either way', async () => {
    const page = await enter({ init: `${SURE_WIN}<<set $gold to 0>>` }, { script: REWARD });
    page.playToEnd();
    page.click('Continue');
    page.back();
    await new Promise((resolve) => setTimeout(resolve, 300));
    expect([page.passage, page.result(), page.variables.gold]).toEqual(['Cellar', 'win', 10]);
    page.forward();
    expect([page.passage, page.variables.gold]).toEqual(['Victory', 10]);
  });

  test('Back leaves a fight, and Forward finds its latest turn', async () => {
    const page = await enter();
    turns(page, 3);
    const before = snapshot(page);
    page.back();
    expect([page.passage, page.api.current()]).toEqual(['Start', null]);
    page.forward();
    expect(snapshot(page)).toEqual(before);
  });

  test('playing on after Back drops the moments ahead, as a link would', async () => {
    const page = await enter();
    page.go('Help');
    page.back();
    page.choose();
    expect(page.forward()).toBe(false);
  });

  test('Restart leaves nothing, even with a write still waiting', async () => {
    const page = await enter();
    turns(page, 3);
    page.sugarcube.Engine.restart();
    const restarted = await page.reload();
    expect([restarted.passage, restarted.variables.haymaker]).toEqual(['Start', undefined]);
  });

  test('a <<set>> above the fight or in the footer runs once a visit, even on a variable that a reward changes', async () => {
    const page = await enter(
      {
        init: `${SURE_WIN}<<set $gold to 0, $n to 0>>`,
        cellar: `<<set $n += 1, $gold += 100>>${FIGHT}`,
        more: ':: PassageFooter\n<<set $gold += 1>>',
      },
      { script: REWARD },
    );
    page.playToEnd();
    expect(page.variables).toMatchObject({ n: 1, gold: 112 });
    expect((await page.reload()).variables).toMatchObject({ n: 1, gold: 112 });
  });

  test('a reward put into a Map, and an unset variable, survive a reload', async () => {
    const script = `$(document).on(':fightend', () => { State.variables.bag.set('ring', 1); delete State.variables.curse; });`;
    const page = await enter({ init: `${SURE_WIN}<<set $bag to new Map(), $curse to true>>` }, { script });
    page.playToEnd();
    const { variables } = await page.reload();
    expect([variables.bag.get('ring'), 'curse' in variables]).toEqual([1, false]);
  });

  test('each event fires once, and never again on a reload, a load or Back', async () => {
    const script = `window.heard = []; for (const type of [':fightstart', ':fightturn', ':fightend']) document.addEventListener(type, (event) => heard.push([type, event.detail]));`;
    const first = await enter({ init: SURE_WIN, cellar: WITH_RESULT }, { script });
    first.playToEnd();
    const { last } = first.variables;
    expect(first.window.heard.map(([type]: string[]) => type)).toEqual([
      ':fightstart',
      ...Array(last.turns).fill(':fightturn'),
      ':fightend',
    ]);
    expect(first.window.heard.at(-1)[1]).toEqual(last);
    expect(last).toEqual({
      outcome: 'win',
      reason: 'knockout',
      winner: 'you',
      turns: last.turns,
      health: { you: 40, dinah: 0 },
    });
    const page = await first.reload();
    await page.load(page.save());
    page.back();
    page.forward();
    expect(page.window.heard).toEqual([]);
  });

  test('a handler may leave the passage when the fight ends', async () => {
    const page = await enter(
      { init: SURE_WIN },
      { script: `$(document).on(':fightend', () => Engine.play('Victory'));` },
    );
    while (page.passage === 'Cellar') page.choose();
    page.back();
    expect([page.result(), page.problems()]).toEqual(['win', []]);
  });

  test('a finished fight with no Continue survives a reload, and lasts until the reader leaves', async () => {
    const first = await enter({ cellar: '<<fight "you" "dinah">>' });
    first.click('Give up');
    const page = await first.reload();
    expect(page.result()).toBe('lose');
    page.go('Help');
    page.go('Cellar');
    expect(page.result()).toBeUndefined();
  });

  test('starting another fight abandons the first', async () => {
    const page = await enter({ more: ':: Yard\n<<fight "you" "dinah">>' });
    turns(page, 5);
    page.go('Yard');
    page.go('Cellar');
    expect(page.api.current().turns).toBe(0);
  });
});

describe('saves', () => {
  test('$haymaker is plain JSON with a version, and stops growing', async () => {
    const page = await enter({ init: '<<fighter "you" health 9000>><<fighter "dinah" health 9000>>' });
    turns(page, 100);
    const early = JSON.stringify(page.variables.haymaker).length;
    turns(page, 400);
    const late = JSON.stringify(page.variables.haymaker);
    expect(late.length).toBeLessThan(early * 1.1);
    expect(JSON.parse(late)).toEqual(page.variables.haymaker);
    expect(page.variables.haymaker.version).toBe(3);
  });

  test('a save after 50 fights is no more than twice one after 5', async () => {
    const page = await enter({ init: SURE_WIN }, { script: 'Config.history.maxStates = 1;' });
    const sizes = Array.from({ length: 50 }, () => {
      page.playToEnd();
      const { length } = page.save();
      page.click('Continue');
      page.click('Cellar');
      return length;
    });
    expect(sizes[49]).toBeLessThanOrEqual(2 * sizes[4]);
  });

  test('a save from before the story had the pack loads, and fights work', async () => {
    const old = await play(':: Start\n[[Help]]\n\n:: Help\nHello', { pack: false });
    old.go('Help');
    const page = await play(storyOf());
    await page.load(old.save());
    page.go('Cellar');
    page.playToEnd();
    expect(page.problems()).toEqual([]);
  });

  test('a new edition rebalances the next fight, and not the one in progress', async () => {
    const old = await enter();
    turns(old, 2);
    const page = await openHtml(buildTwee(storyOf({ init: '<<fighter "dinah" health 90>>' })));
    await page.load(old.save());
    expect(page.meters()).toEqual(old.meters());
    page.playToEnd();
    page.click('Continue');
    page.click('Cellar');
    expect(health(page)).toEqual([40, 90]);
  });

  test('the fight goes on when storage is full', async () => {
    const page = await enter();
    page.window.Storage.prototype.setItem = () => {
      throw new page.window.DOMException('full', 'QuotaExceededError');
    };
    page.choose();
    await new Promise((resolve) => setTimeout(resolve, 20));
    page.playToEnd();
    expect(page.problems()).toEqual([]);
  });

  test('a save from a newer version gets a message and is left as it is', async () => {
    const page = await play(storyOf());
    const future = { version: 4, fight: { untilLeaving: true }, unknown: [1] };
    page.variables.haymaker = page.window.JSON.parse(JSON.stringify(future));
    page.go('Cellar');
    expect(page.text()).toContain('from a newer edition');
    expect(JSON.stringify((await page.reload()).variables.haymaker)).toBe(JSON.stringify(future));
  });

  test.each([
    '$haymaker.fight.match.state.health[1] to 1',
    '$haymaker.fight.match to null',
    '$haymaker.fight.log to "x"',
    '$haymaker.fight to 7',
    '$haymaker.maneuvers to []',
    '$haymaker.version to "one"',
  ])('after <<set %s>> the reader can start the fight again, and keeps the rest', async (damage) => {
    const page = await enter({ more: `:: Meddle\n<<set $gold to 5>><<fighter "you" health 50>><<set ${damage}>>` });
    turns(page, 3);
    page.go('Meddle');
    page.go('Cellar');
    expect(page.text()).toContain('damaged');
    page.click('Start the fight again');
    expect([health(page), page.variables.gold, page.problems()]).toEqual([[50, 40], 5, []]);
    expect(health(await page.reload())).toEqual([50, 40]);
  });

  test.each(['"junk"', '{ version: 1, fighters: { you: { toughness: "lots", attacks: 3 } }, maneuvers: {} }'])(
    'a $haymaker of %s can be mended',
    async (junk) => {
      const page = await enter({ cellar: `<<set $haymaker to $haymaker || ${junk}>>${FIGHT}` });
      page.click('Start the fight again');
      expect(health(page)).toEqual([40, 40]);
    },
  );
});

describe('chance', () => {
  test.each(['', 'State.prng.init("story", false);'])(
    'random() in the sidebar changes no seeded fight (%s)',
    async (script) => {
      const plain = await enter();
      const first = await enter({ more: ':: StoryCaption\n<<= random(1, 100)>>' }, { script });
      turns(first, 2);
      const page = await first.reload();
      for (const each of [plain, page]) each.playToEnd();
      expect(snapshot(page)).toEqual(snapshot(plain));
    },
  );

  test('a fight with no seed is new each time, but a reload does not roll it again', async () => {
    const first = await enter({ cellar: '<<fight "you" "dinah">>' });
    const dice = () => JSON.stringify(page.variables.haymaker.fight.match.dice);
    let page = first;
    const before = dice();
    page = await first.reload();
    expect(dice()).toBe(before);
    page.click('Give up');
    page.click('Rematch');
    expect(dice()).not.toBe(before);
  });
});

test.each([':passagedisplay', ':passageend'])('a change on %s counts once, beside the fight’s own', async (event) => {
  const script = `$(document).on(':fightstart :fightturn', () => (State.variables.gold += 10));
    $(document).on('${event}', () => State.passage === 'Cellar' && State.variables.gold++);`;
  let page = await enter({ init: '<<set $gold to 0>>' }, { script });
  const atStart = page.variables.gold;
  expect(atStart % 10).toBe(1);
  page = await page.reload();
  expect(page.variables.gold).toBe(atStart);
  turns(page, 1);
  page = await (await page.reload()).reload();
  expect(page.variables.gold).toBe(atStart + 10);
});

describe('a second fight, after a reload', () => {
  async function reloaded(cellar: string, reveal: (page: Page) => void) {
    const page = await enter({ init: '<<fighter "rat">>', cellar: FIGHT + cellar });
    reveal(page);
    turns(page, 2);
    return { before: snapshot(page), page: await page.reload() };
  }
  const RAT = '<<fight "you" "rat" seed 2>>';
  const byScript = (page: Page) => void page.window.$('#den').wiki(RAT);

  test('is still on the page if a link revealed it', async () => {
    const link = `<<linkreplace "Next foe">>${RAT}<</linkreplace>>`;
    const { before, page } = await reloaded(link, (first) => first.click('Next foe'));
    expect(snapshot(page)).toEqual(before);
    expect(page.text()).not.toMatch(/Start the fight again|Next foe/);
  });

  test('resumes when a script reveals it again', async () => {
    const { before, page } = await reloaded('<div id="den"></div>', byScript);
    byScript(page);
    expect(snapshot(page)).toEqual(before);
    expect(page.text()).not.toContain('Start the fight again');
  });

  test('gives way to the first if the reader asks', async () => {
    const { page } = await reloaded('<div id="den"></div>', byScript);
    page.click('Start the fight again');
    expect(page.meters()).toEqual({ 'You: Health': 40, 'Dinah: Health': 40 });
  });
});
