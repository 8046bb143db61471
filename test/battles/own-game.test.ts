import { expect, test } from 'vitest';
import type { Page } from '../support/story';
import { arena, press } from './support';

const CREW = `<<set $tea to 3>>
<<ruleset "job" stats "brawn 1, knack 0" roll 12 hit "roll + knack >= 7" critical "roll == 12"
  words "critical: clean lift; victory: Job done; give-up: Resign; gave-up: You resigned">>
<<status "wrapped" turns 1>>
<<maneuver "lift" damage "brawn + 4" supply "$tea" takes 2>><<maneuver "sip" damage 1 supply "$tea">>
<<maneuver "blanket" inflicts "wrapped" hit "true" when "round < 9">>
<<maneuver "rouse" target "fallen-ally" heal 6>>
<<fighter "you" attacks "lift sip blanket rouse">><<fighter "kit" knack 3 attacks "lift sip">>
<<fighter "chairs" name "the chairs" pronouns "plural" health 6 damage 1>>`;
const FIGHT = '<<fight "you" "kit" vs "chairs" rules "job" rematch true>>';

const button = (page: Page, label: string) =>
  [...page.document.querySelectorAll('.haymaker-choices button')].find((each) => each.textContent!.startsWith(label))!
    .textContent;

test('a party shares one supply, of which a maneuver takes several, and the sidebar follows', async () => {
  const page = await arena(CREW, FIGHT, ':: StoryCaption\nTea: $tea');
  expect([button(page, 'Lift'), button(page, 'Sip')]).toEqual([
    expect.stringContaining('2 Tea, 3 left'),
    expect.stringContaining('1 Tea, 3 left'),
  ]);
  page.choose('Lift');
  expect([page.variables.tea, button(page, 'Lift')]).toEqual([1, expect.stringContaining('Needs 2 Tea')]);
  await expect.poll(() => page.text('#story-caption')).toBe('Tea: 1');
  const reloaded = await page.reload();
  reloaded.choose('Sip');
  expect([reloaded.variables.tea, reloaded.text('.hm-prompt')]).toEqual([0, 'Job done']);
  reloaded.click('Rematch');
  expect(reloaded.variables.tea).toBe(3);
});

test('a ruleset has its own words for giving up', async () => {
  const page = await arena(CREW, FIGHT);
  page.click('Resign');
  expect(page.text('.hm-prompt')).toBe('You resigned');
});

test('a move that does no damage is not told as a blow, and its status is named', async () => {
  const page = await arena(CREW, FIGHT);
  page.choose('Blanket');
  expect(page.log()).toContain('You use Blanket on the chairs. The chairs are wrapped for a turn.');
  expect(page.log()).not.toMatch(/clean lift/i);
  page.choose('Sip');
  expect(page.log()).toContain('for 1. Clean lift!');
});

test('a plural name has plural verbs', async () => {
  const line = '?Actor <<agree "topple">>, and ?actors legs hurt ?actor-themself.';
  const page = await arena(CREW, `${FIGHT.slice(0, -2)} first "chairs">>`, `:: A [flavor hit by-chairs]\n${line}`);
  expect(page.log()).toContain("The chairs topple, and the chairs' legs hurt themselves.");
});

test('the Rules say what a maneuver needs, and what a stat counts in', async () => {
  const page = await arena(CREW, FIGHT);
  press(page, 'rules');
  for (const words of [
    'Always hits, gives Wrapped. Only while Round is below 9.',
    'Heals 6, on a fallen ally.',
    'for 5 damage. Costs 2 Tea.',
    'It counts in: Lift.',
    'It counts in: the chance to hit.',
  ])
    expect(page.text()).toContain(words);
});

test("a companion's skill check is told as theirs, and owns to more than the dice", async () => {
  const page = await arena(CREW, '<<skillcheck "kit" test "2d1 + knack >= 9" rules "job">>');
  expect(page.text()).toContain('The test for Kit is');
  page.click('Roll');
  expect(page.text()).toContain('Kit rolled 1, 1, and the rest of the sum makes that 5. Kit needed');
});

test("the gamebook's Rules give both tests of Luck, and nothing that is not in its fight", async () => {
  const init = '<<stat "mana" pool true>><<fighter "you" luck 7>><<fighter "orc">>';
  const page = await arena(init, '<<fight "you" vs "orc" rules "gamebook" look "prose" flee [[Street]]>>');
  press(page, 'rules');
  const rules = page.text('.hm-sheet');
  expect(rules).toMatch(
    /Escape always works.*On dealing a wound, works 58 times in 100, a wound of 2 becomes 4 if it works and 1 if not.*On taking a wound/,
  );
  expect(rules).not.toMatch(/card|Mana|done: damage\./);
});

test('a cure that is kept for the hurt says that Health is full', async () => {
  const stout = '<<maneuver "stout" heal 9 cures "poison" when "target.health < target.max-health">>';
  const page = await arena(
    `${stout}<<fighter "you" attacks "stout strike">><<fighter "orc">>`,
    '<<fight "you" vs "orc">>',
  );
  expect(button(page, 'Stout')).toContain('Health is full');
});

test('a line knows who is standing at its own moment, though one click plays several turns', async () => {
  const page = await arena(
    `<<ruleset "battle" like "battle" roll 50 critical "false">>
<<maneuver "rouse" target "fallen-ally" heal 9>><<maneuver "sweep" damage 3 target "all-foes">>
<<maneuver "whistle" summons "pup">><<maneuver "bolt" leaves true target "self">>
<<fighter "you" speed 9 damage 1 attacks "strike rouse">><<fighter "kit" health 2 speed 1>>
<<fighter "ogre" speed 5 attacks "sweep whistle bolt" tactics "cycle">><<fighter "pup" damage 0>>`,
    '<<fight "you" "kit" vs "ogre" auto "kit" seed 1>>',
    `:: Roll call [flavor hit knockout revives summons leaves]
_exchange.moment _exchange.target: <<= _exchange.standing.join(" ")>>`,
  );
  const seen = new Set<Element>();
  for (const choice of ['Strike', 'Rouse', 'Strike']) {
    page.choose(choice);
    page.document.querySelectorAll('[role="log"] .hm-line').forEach((line) => seen.add(line));
  }
  expect([...seen].map((line) => line.firstChild!.textContent).filter((line) => /^\w+ \w+: /.test(line!))).toEqual([
    'hit ogre: you kit ogre',
    'hit you: you kit ogre',
    'hit kit: you kit ogre',
    'knockout kit: you ogre',
    'revives kit: you kit ogre',
    'summons pup: you kit ogre pup',
    'hit ogre: you kit ogre pup',
    'leaves you: you kit pup',
    'hit pup: you kit pup',
  ]);
});
