import { describe, expect, test } from 'vitest';
import { pressOn } from '../macros/support';
import { play, type Page } from '../support/story';
import { arena, healthOf, press, STEADY, twee } from './support';

const BEGS = `${STEADY}<<interrupt "begs" when "hag.health <= 10" show [[Listen|Begs]]>>`;
const HAG = '<<fight "you" vs "hag" interrupts "begs" result "$result" win [[Won]] lose [[Lost]]>>';
const COUNTING = `window.ends = 0; $(document).on(':fightend', () => { ends++; State.variables.gold += 100; });`;

async function begging(passage: string, more = '', script = COUNTING) {
  const page = await arena(BEGS, HAG, `:: Begs\n${passage}\n\n${more}`, { script });
  page.choose(0);
  page.choose(0);
  return page;
}

describe('an interrupt', () => {
  test('pauses before the next fighter acts, once, and any link back resumes', async () => {
    let page = await begging('[[Arena]]');
    expect([healthOf(page), page.choices()]).toEqual([{ you: 28, hag: 10 }, []]);
    page = await page.reload();
    page.go('Help');
    page.click('Return');
    page.click('Listen');
    expect(page.passage).toBe('Begs');
    page.back();
    expect(healthOf(page).you).toBe(28);
    page.forward();
    page.click('Arena');
    expect(healthOf(page)).toEqual({ you: 26, hag: 10 });
    expect([page.playToEnd(), page.problems()]).toEqual(['win', []]);
  });

  test('does not come once the fight is decided', async () => {
    const page = await arena(`${BEGS}<<fighter "you" damage 50>>`, HAG, ':: Begs\n');
    page.choose(0);
    expect(page.result()).toBe('win');
  });

  test('sees a bound variable as it is in mid-click', async () => {
    const page = await arena(
      `${STEADY}<<interrupt "begs" when "$hp < 29" show [[Help]]>>`,
      HAG.replace('"hag"', '"2 hag"'),
    );
    page.choose(0);
    expect([page.variables.hp, page.choices()]).toEqual([28, []]);
  });

  test('takes up an encounter that was picked at random, whatever is picked on return', async () => {
    const page = await arena(
      `${BEGS}<<fighter "imp">><<set $foes to ["hag", "imp"]>>`,
      HAG.replace('"hag"', '`$foes.shift()`'),
      ':: Begs\n[[Arena]]',
    );
    for (const step of ['Attack', 'Attack', 'Listen', 'Arena']) page.click(step);
    expect(healthOf(await page.reload())).toEqual({ you: 26, hag: 10 });
  });

  test.each(['brawl', 'stances', 'closed-fists', 'battle'])('and <<endfight>> work under rules %s', async (rules) => {
    const init = '<<fighter "you">><<fighter "dinah">><<interrupt "now" when "round > 1" show [[Peace]]>>';
    const fight = `<<fight "you" "dinah" rules "${rules}" seed 1 interrupts "now" result "$result" win [[Won]]>>`;
    const page = await arena(init, fight, ':: Peace\n<<endfight "win" reason "spared">>$result.reason [[Arena]]');
    pressOn(page, () => page.passage === 'Peace');
    expect(page.text()).toContain('spared');
    page.click('Arena');
    expect([page.result(), page.variables.result.winner, page.problems()]).toEqual(['win', 'you', []]);
  });

  test.each([
    ['when "hag.helth < 5" show [[Help]]', 'Did you mean "hag.health"?'],
    ['show [[Help]]', 'needs when'],
  ])('with %s is a mistake', async (options, message) => {
    expect((await arena(STEADY, `<<interrupt "begs" ${options}>>${HAG}`)).problems().join()).toContain(message);
  });
});

describe('<<affect>>', () => {
  test('in a passage applies once across a reload, a load, Back and Forward, dice and all', async () => {
    let page = await begging('<<affect "hag" heal "1d10">><<affect "you" damage "1d20">>[[Arena]]');
    page.click('Listen');
    const after = [healthOf(page), page.variables.hp];
    expect(after[0].hag).toBeGreaterThan(10);
    const saved = page.save();
    page = await page.reload();
    page.back();
    expect(healthOf(page)).toEqual({ you: 28, hag: 10 });
    page.forward();
    await page.load(saved);
    expect([healthOf(page), page.variables.hp]).toEqual(after);
  });

  test.each(['<<link "Kick" "Arena">>@<</link>>', '<<link "Kick">>@<<goto "Arena">><</link>>'])(
    'in %s is undone by going Back to choose otherwise',
    async (link) => {
      const page = await begging(`${link.replace('@', '<<affect "hag" damage 3>>')} [[Leave her|Arena]]`);
      page.click('Listen');
      page.click('Kick');
      await expect.poll(() => page.passage).toBe('Arena');
      expect(healthOf(page).hag).toBe(7);
      page.back();
      page.click('Leave her');
      expect(healthOf(page).hag).toBe(10);
    },
  );

  test('in a link that stays is shown at once, and is kept with what it cost', async () => {
    let page = await arena(
      STEADY,
      '<<fight "you" vs "hag">><<link "Bribe">><<set $gold -= 5>><<affect "hag" inflicts "stun" damage 1>><</link>>',
    );
    page.click('Bribe');
    expect(page.log()).toContain('The hag loses 1 Health.');
    page = await page.reload();
    page.choose(0);
    expect([page.variables.gold, healthOf(page)]).toEqual([-5, { you: 30, hag: 14 }]);
  });

  test('works from a flavor line and from an event handler', async () => {
    const script = `$(document).on(':fightturn', () => setup.haymaker.affect('you', { heal: 1 }));`;
    let page = await arena(
      STEADY,
      '<<fight "you" vs "hag">>',
      ':: F [flavor hit by-you]\nThe roof falls.<<affect "hag" damage 4>>',
      { script },
    );
    page.choose(0);
    page = await page.reload();
    expect(healthOf(page)).toEqual({ you: 29, hag: 11 });
    expect([page.playToEnd(), page.variables.gold, page.problems()]).toEqual(['win', 7, []]);
  });

  test('that sets itself off for ever is stopped with a message', async () => {
    const page = await arena(
      `${STEADY}<<status "a">>`,
      '<<fight "you" vs "hag">><<link "Go">><<affect "hag" inflicts "a">><</link>>',
      ':: F [flavor gains]\nAgain.<<affect "hag" inflicts "a">>',
    );
    page.click('Go');
    expect(page.problems().join()).toContain('times in a row');
  });

  test('brings a fighter in, turns one, and sends one away', async () => {
    const page = await begging(
      '<<affect "hag" summons "2 imp">><<affect "mira" joins "you">><<affect "imp-2" joins "you">><<affect "imp" leaves true>>[[Arena]]',
      '',
      `${COUNTING} setup.haymaker.fighter('imp', { damage: 1 }); setup.haymaker.fighter('mira', { damage: 9 });`,
    );
    page.click('Listen');
    page.click('Arena');
    page.playToEnd();
    expect([[...page.variables.result.winners], page.problems()]).toEqual([['you', 'imp-2', 'mira'], []]);
  });

  test.each(['brawl', 'stances'])('hurts and fells under rules %s', async (rules) => {
    const page = await arena(
      '<<fighter "you">><<fighter "dinah">>',
      `<<fight "you" "dinah" rules "${rules}">><<link "Zap">><<affect "dinah" damage "max-health / 2">><</link>>`,
    );
    page.click('Zap');
    expect(page.log()).toMatch(/Dinah loses (20|4) Health/);
    page.click('Zap');
    expect(page.result()).toBe('win');
  });

  test('between fights, rests and cures what was carried over', async () => {
    const init = `${STEADY}<<status "curse" boost "armor -1" lasts true>><<maneuver "hex" damage 2 inflicts "curse stun" uses 1>>
      <<maneuver "bolt" damage 10 cost "mana 2">><<fighter "pal" health 20 mana 5 attacks "bolt">><<fighter "imp" health 20 attacks "hex">>`;
    const page = await arena(
      init,
      '<<fight "pal" vs "imp" keep-wounds true win [[Camp]]>>',
      `:: Camp\n<<fightercard "pal">>\n<<link "Rest">><<affect "pal" heal 99 restores "mana 99" cures "curse">><</link>>`,
    );
    page.playToEnd();
    page.click('Continue');
    expect(page.text('.haymaker-card')).toMatch(/18\/20.*1\/5.*Curse/);
    const meter = page.document.querySelector('.haymaker-card [role=meter]')!;
    expect([meter.getAttribute('aria-valuenow'), meter.closest('.haymaker')]).toEqual(['18', null]);
    page.click('Rest');
    const rested = await page.reload();
    expect(rested.text('.haymaker-card')).toMatch(/20\/20.*5\/5/);
    expect(rested.text('.haymaker-card')).not.toContain('Curse');
  });

  test('between fights, is not rolled again by a reload', async () => {
    const page = await arena(`${STEADY}<<set $hp to 9000>>`, '<<affect "you" damage "1d1000">>');
    const { hp } = page.variables;
    expect([hp < 9000, (await page.reload()).variables.hp]).toEqual([true, hp]);
  });
});

describe('<<endfight>>', () => {
  test('writes the result and fires its event at once, and never again', async () => {
    let page = await begging('<<endfight "win" reason "spared">>$result.reason, $gold. [[Won]]');
    page.click('Listen');
    expect([page.text(), page.window.ends]).toEqual(['spared, 100. Won', 1]);
    page.back();
    expect(page.variables.gold).toBe(0);
    page.forward();
    expect([page.variables.gold, page.window.ends]).toEqual([100, 1]);
    page = await page.reload();
    expect([page.text(), page.window.ends]).toEqual(['spared, 100. Won', 0]);
    page.click('Won');
    page.click('Arena');
    expect([page.result(), healthOf(page).hag, page.variables.gold]).toEqual([undefined, 20, 100]);
  });

  test('with no arguments drops the fight, and with none running does nothing', async () => {
    const page = await begging('<<endfight>><<endfight "win">>[[Arena]]');
    page.click('Listen');
    page.click('Arena');
    expect([healthOf(page).hag, page.window.ends, page.problems()]).toEqual([20, 0, []]);
  });
});

test('a maneuver leads straight to its passage, and costs the turn', async () => {
  const page = await arena(
    `${STEADY}<<maneuver "talk" show [[Help]]>><<fighter "you" attacks "talk">>`,
    '<<fight "you" vs "hag">>',
  );
  page.choose('Talk');
  expect([page.passage, page.variables.hp]).toEqual(['Help', 30]);
  page.click('Return');
  expect(page.variables.hp).toBe(28);
});

describe('flavor', () => {
  test('tagged flavor-once is read once in a playthrough', async () => {
    const page = await arena(STEADY, '<<fight "you" vs "hag">>', ':: F [flavor flavor-once hit by-you]\nFirst blood.');
    page.playToEnd();
    expect(page.log().match(/First blood/g)).toHaveLength(1);
    page.click('Rematch');
    page.playToEnd();
    expect(page.log()).not.toContain('First blood');
  });

  test('is all read before any returns, from fight to fight, and then returns in the same order', async () => {
    const lines = [...'ABCDEF'].map((letter) => `Opening ${letter}.`);
    const page = await arena(STEADY, '<<fight "you" vs "hag">>', `:: F [flavor opening]\n${lines.join('\n\n')}`);
    const read = Array.from({ length: 18 }, () => {
      const opening = page.log().match(/Opening \w\./)![0];
      page.playToEnd();
      page.click('Rematch');
      return opening;
    });
    expect(read.slice(0, 6).sort()).toEqual(lines);
    expect(read.slice(6)).toEqual(read.slice(0, 12));
    expect(Object.keys(page.variables.haymaker.lately)).toHaveLength(12);
  });

  test.each(['[[Grab it|Won][$gold to $gold + [5][0]]]', '<<link "Grab it" "Won">><<set $gold += 5>><</link>>'])(
    'runs what %s does, after a reload too',
    async (link) => {
      const page = await (
        await arena(STEADY, '<<fight "you" vs "hag">>', `:: F [flavor opening]\nA purse! ${link}`)
      ).reload();
      page.click('Grab it');
      expect([page.passage, page.variables.gold, page.problems()]).toEqual(['Won', 5, []]);
    },
  );
});

test('<<fightercard>> follows the fight, and the bound variable between fights', async () => {
  const page = await arena(
    STEADY,
    '<<fight "you" vs "hag" win [[Inn]]>>',
    ':: StoryCaption\n<<fightercard "you">>\n\n:: Inn\n<<link "Sleep">><<set $hp to 29>><</link>>',
  );
  const shown = () => page.document.querySelector('#story-caption [role="meter"]')!.getAttribute('aria-valuetext');
  page.choose(0);
  expect(shown()).toBe('28 of 30');
  page.playToEnd();
  page.click('Continue');
  expect(shown()).toBe('24 of 30');
  page.click('Sleep');
  expect([shown(), page.problems()]).toEqual(['29 of 30', []]);
});

describe('<<skillcheck>>', () => {
  const INIT = '<<set $luck to 9>><<fighter "you" skill 8 stamina 20 luck "$luck">>';
  const CHECK = '<<skillcheck "you" test "2d6 <= luck" cost "luck 1" result "$roll" pass [[Won]] fail [[Lost]]>>';
  const state = (page: Page) => [page.text(), page.variables.luck, { ...page.variables.roll }];

  test('shows its chance, pays after the roll, and leads where the roll says', async () => {
    const page = await arena(INIT, CHECK);
    expect(page.text()).toContain('You need 2d6 ≤ Luck 9. Your chance is 83%. It costs 1 Luck.');
    press(page, 'roll');
    const { roll, passed } = page.variables.roll;
    expect([passed, page.variables.luck, page.text()]).toEqual([
      roll <= 9,
      8,
      expect.stringContaining(`comes to ${roll}. You needed 2d6 ≤ Luck 9.`),
    ]);
    page.click('Continue');
    expect([page.passage, page.problems()]).toEqual([passed ? 'Won' : 'Lost', []]);
  });

  test('is not rolled again by a reload, a load from before the roll, or a trip to the sidebar', async () => {
    let page = await arena(INIT, CHECK.replace('2d6', '1d1000'));
    const saved = page.save();
    press(page, 'roll');
    const rolled = state(page);
    page = await page.reload();
    page.go('Help');
    page.click('Return');
    expect(state(page)).toEqual(rolled);
    await page.load(saved);
    press(page, 'roll');
    expect(state(page)).toEqual(rolled);
  });

  test('in an interrupt pays from the pools of the fight', async () => {
    const init = `${BEGS}<<fighter "you" mana 4>>`;
    const page = await play(
      twee(init, HAG, ':: Begs\n<<skillcheck "you" test "1d6 <= mana" cost "mana 3" pass [[Arena]] fail [[Arena]]>>'),
    );
    for (const step of ['Arena', 'Attack', 'Attack', 'Listen', 'Roll', 'Continue']) page.click(step);
    expect([page.text('.haymaker'), page.problems()]).toEqual([expect.stringContaining('1/4'), []]);
  });
});
