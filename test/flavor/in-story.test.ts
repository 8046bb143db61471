import { expect, test } from 'vitest';
import { enter } from '../macros/support';
import { play, type Page } from '../support/story';

const story = (flavor: string, { dinah = 'name "Dinah" pronouns "she"', fight = '', init = '' } = {}) => `
:: StoryInit
<<fighter "you">><<fighter "dinah" ${dinah}>>${init}
:: Start
<<fight "you" "dinah" seed 7 ${fight.includes('rules') ? '' : 'first "you"'} ${fight}>>
:: Street
Outside.
${flavor}`;

/** Each line without its figure, but for the one that says who attacks first. */
const lines = (page: Page) =>
  [...page.document.querySelectorAll('[role="log"] .hm-line')]
    .map((line) =>
      line.textContent.slice(0, -(line.querySelector('.hm-tally')?.textContent.length ?? -Infinity)).trim(),
    )
    .filter((line) => !/ attacks? first\.$/.test(line));
const EXCHANGE = 'flavor hit miss absorbed';

test('one line serves the reader and Dinah, whatever the case of its tags', async () => {
  const page = await play(
    story(`:: A [Flavour HIT miss absorbed by-You by-DINAH]
?Actor <<agree "try">> ?actor-their luck; ?target <<agree "be" target>> ready, and ?target-they <<agree "know" target-they>> ?actors game.`),
  );
  page.choose('Punch');
  page.choose('Block');
  expect(lines(page)).toContain('You try your luck; Dinah is ready, and she knows your game.');
  expect(lines(page)).toContain("Dinah tries her luck; you are ready, and you know Dinah's game.");
});

test.each([
  ['the nobr tag', 'nobr', ''],
  ['Config.passages.nobr', '', 'Config.passages.nobr = true;'],
])('variants still split under %s', async (_, tag, script) => {
  const page = await play(story(`:: A [flavor opening ${tag}]\nOne\nline.\n\nOne\nline.`), { script });
  expect(lines(page)).toEqual(['One line.']);
});

test('a markup error shows in its line, also after a reload, and the fight goes on', async () => {
  const page = await (await play(story(':: A [flavor opening]\nBefore <<nope>> after.'))).reload();
  expect(lines(page)[0]).toMatch(/^Before .*<<nope>> does not exist after\.$/);
  expect(page.playToEnd()).toMatch(/win|lose/);
});

test('either() changes no die, and after a reload a line is the same and has not run again', async () => {
  const plain = await play(story(''));
  const flavor = `:: A [${EXCHANGE}]\n<<set $n += 1>><<= either("a", "b", "c") + random(1e9)>>`;
  const page = await play(story(flavor, { init: '<<set $n to 0>>' }));
  for (const each of [plain, page]) for (let turn = 0; turn < 4; turn++) each.choose();
  expect(page.meters()).toEqual(plain.meters());
  const before = lines(page);
  const again = await page.reload();
  expect(lines(again)).toEqual(before);
  expect(again.variables.n).toBe(4);
});

test('a name that looks like markup is shown just so', async () => {
  const name = '<b>Al</b> $gold //x// [[y]] <<run z>> {n} ?actor &amp; """ -- http://a.b';
  const page = await play(
    story(':: A [flavor opening]\n?Target|?targets', { dinah: `name '${name}'`, init: '<<set $gold to 5>>' }),
  );
  expect(lines(page)).toEqual([`${name}|${name}'s`]);
  expect(page.document.querySelector('.hm-line *')).toBeNull();
});

test('an empty variant is passed over, and a built-in line covers what is left out', async () => {
  const page = await play(
    story(
      `:: A [flavor opening by-you]\n<<if $never>>\nNo.\n\n<</if>>\n:: B [flavor opening]\n<<if true>>\nYes.\n<</if>>`,
    ),
  );
  page.choose('Punch');
  expect(page.document.querySelector('.hm-line')!.innerHTML).toBe('Yes.');
  expect(lines(page)[1]).toMatch(/^Your punch (beats|fails)/);
});

test("a line reads the exchange, and the story's own variable, template and <<agree>> are untouched", async () => {
  const page = await play(
    story(
      `:: W [widget]\n<<widget "agree">>MINE<</widget>>
:: A [flavor opening]\n<<= [_exchange.moment, _exchange.target, _exchange.scene, _exchange.tags.includes("by-you")].join()>> ?actor <<agree>>`,
      { fight: 'scene "pit"' },
    ),
    { script: 'Template.add("actor", "Olivier");' },
  );
  page.sugarcube.State.temporary.exchange = 'stock';
  page.choose('Punch');
  expect(lines(page).slice(0, 2)).toEqual([
    'opening,dinah,pit,true you MINE',
    expect.stringMatching(/^Your punch (beats|fails)/),
  ]);
  expect(page.sugarcube.State.temporary.exchange).toBe('stock');
  expect(page.window.jQuery('<p>').wiki('?actor').text()).toBe('Olivier');
});

test('an image is saved by name, and it and a link work after a reload', async () => {
  const data = 'data:image/gif;base64,R0lGODlhAQABAAAAACw=';
  const first = await play(story(`:: Pic [Twine.image]\n${data}\n:: A [flavor opening]\n[img[Pic]] [[Run|Street]]`));
  expect(JSON.stringify(first.variables.haymaker)).not.toContain('base64');
  const page = await first.reload();
  expect(page.document.querySelector('.hm-line img')!.getAttribute('src')).toBe(data);
  page.click('Run');
  expect(page.passage).toBe('Street');
});

test('<<agree>> takes both forms or a variable, and explains a wrong call', async () => {
  const flavor =
    ':: A [flavor opening]\n<<agree "bist" "ist">> <<agree "bist" "ist" target>> <<agree $verb target>> <<agree "go" targt>>';
  const page = await play(story(flavor, { init: '<<set $verb to "fly">>' }));
  expect(lines(page)[0]).toMatch(/^bist ist flies .*Did you mean "target"/);
  expect(page.window.jQuery('<p>').wiki('<<agree "go">>').text()).toContain('only in a passage tagged "flavor"');
});

test('a brawl tag, or a maneuver that the story has not reached, keeps a line out of a fight', async () => {
  const flavor = `:: A [flavor opening hit miss clash knife]\nBlade.\n:: B [flavor opening hit miss sword]\nBlade.
:: Armoury\n<<maneuver "sword" kind "attack" damage "2d6">>`;
  const page = await play(story(flavor, { fight: 'rules "stances"' }));
  page.playToEnd();
  expect(lines(page).length).toBeGreaterThan(2);
  expect(lines(page)).not.toContain('Blade.');
});

test.each([
  ['two hyphens after a template are a dash', '?Actor--or ?actor-they--?target--<<= "so">>.', 'Dinah—or she—you—so.'],
  ["an apostrophe and s after a template is never you's", "?Target's chin, ?actor’s fist.", 'Your chin, Dinah’s fist.'],
])('%s', async (_, line, read) => {
  const page = await enter({ more: `:: Line [flavor opening]\n${line}` });
  expect(page.log()).toContain(read);
});

test('a line that is tagged for a battle stays out of a brawl', async () => {
  const page = await enter({ more: ':: Line [flavor opening critical]\nWhat a blow.' });
  expect(page.log()).toContain('Dinah squares up');
});
