import { expect, test } from 'vitest';
import { expectMarked } from '../cli/marked';
import { snapshot } from '../macros/support';
import { buildTwee } from '../support/story';
import { arena, healthOf, labels, STEADY, twee } from './support';

const CAST = `${STEADY}
<<fighter "mira" pronouns "she" health 9 damage 4>>
<<fighter "imp" health 6 damage 1 reach true row "back" flees "allies == 1" drops "$gold 100">>`;
const EXITS = 'result "$result" win [[Won]] lose [[Lost]]';
const ALL = `<<fight "you" "mira" vs "hag" "imp" active 1 goal "Outlast <b>them</b>" win-when "round > 9" seed 1 ${EXITS}>>`;
const PICKED = { pack: 'picked' } as const;

test('a story carries each part that it uses, and plays the same across reloads', async () => {
  const steady = await arena(CAST, ALL, '', PICKED);
  let twin = await arena(CAST, ALL, '', PICKED);
  expect(labels(twin)).toEqual(['Attack', 'Swap in Mira']);
  expect(twin.text('.hm-status')).toContain('Goal: Outlast <b>them</b>');
  for (const choice of ['Swap in Mira', 'Attack', 'Swap in you', 'Attack']) {
    for (const page of [steady, twin]) page.choose(choice);
    twin = await twin.reload();
    expect(snapshot(twin)).toEqual(snapshot(steady));
  }
  expect(twin.playToEnd()).toBe('win');
  expect(twin.log()).toContain('Imp runs away.');
  expect(twin.variables).toMatchObject({ gold: 7, result: { reason: 'left', health: { hag: 0, imp: 6 } } });
  expect([twin.problems(), twin.warnings]).toEqual([[], []]);
});

test('sixteen may be listed one by one', async () => {
  const page = await arena(CAST, `<<fight "you" ${'"mira" '.repeat(15)} vs ${'"hag" '.repeat(8)} active 3>>`);
  expect([Object.keys(healthOf(page)).length, page.problems()]).toEqual([24, []]);
});

test('what the story does between turns ends the fight, or brings in a reserve, before the next choice', async () => {
  const fight = `<<fight "you" "mira" vs "hag" active 1 win-when "$lever" ${EXITS}>>`;
  const more = ':: Trap\n<<set $hp to 0>>[[Arena]]\n\n:: Lever\n<<set $lever to true>>[[Arena]]';
  const page = await arena(CAST, fight, more);
  page.go('Trap');
  page.click('Arena');
  expect(page.log()).toContain('Mira steps up.');
  expect(healthOf(page)).toMatchObject({ you: 0, mira: 7 });
  page.go('Lever');
  page.click('Arena');
  expect(page.variables).toMatchObject({ gold: 0, result: { outcome: 'win', reason: 'goal' } });
});

test('<<affect>> can meet a condition', async () => {
  const fight = `<<fight "you" vs "hag" win-when "hag.health < 10" ${EXITS}>>`;
  const page = await arena(CAST, fight, ':: Trap\n<<affect "hag" damage 15>>[[Arena]]');
  page.go('Trap');
  page.click('Arena');
  expect([page.result(), page.problems()]).toEqual(['win', []]);
});

test('a fight with reserves is not resumed by an edition that has none', async () => {
  const plain = '<<fight "you" vs "hag">>';
  let page = await arena(STEADY, '<<fight "you" "hag" vs "hag" active 1>>', '', PICKED);
  page.choose('Swap in');
  page = await page.reload(buildTwee(twee(STEADY, plain), PICKED));
  expect([page.playToEnd(), page.problems()]).toEqual(['win', []]);
});

test('check finds each mistake in its place', () =>
  expectMarked(`:: StoryInit
<<fighter "you">><<fighter "rat">><<fighter "child">>
<<fighter "bat" row "rear">> ⇐ back
<<fighter "imp" flees "helth < 3">> ⇐ health
:: Fights
<<fight "you" vs "imp">>
<<fight "you" vs "rat" active 9>> ⇐ 1 to 8
<<fight "9 you" vs "rat">> ⇐ with active
<<fight "you" vs "rat" win-when "rund > 5">> ⇐ round
<<fight "you" "child" vs "rat" lose-when "chld.health == 0">> ⇐ child
<<fight "you" vs "rat" lose-when "child.health == 0">> ⇐ holds from the start
<<fight "you" "rat" active 1>> ⇐ not an option of rules "brawl"
`));
