import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { checkStory } from '../../src/cli/check/check-story';
import { SEWER as SEWER_CAST } from '../battles/support';
import { expectMarked } from '../cli/marked';
import { folderWith } from '../support/folder';
import { play } from '../support/story';

const SEWER = `:: StoryInit${SEWER_CAST}
:: Sewer
<<fight "you" "mira" vs "3 rat" win [[Deeper]] lose [[Deeper]] flee [[Deeper]]>>
:: Deeper
`;

const check = (twee: string) => checkStory(join(folderWith({ 'a.twee': `:: Start\n${twee}` }), 'a.twee'));

test('a sound battle and its flavor have no mistake, and each line is read', async () => {
  const tags = [
    'hit by-rat',
    'hit critical',
    'hit fire',
    'gains poison',
    'suffers poison',
    'recover',
    'knockout on-rat',
  ];
  const flavor = tags.map(
    (each) => `:: ${each} [flavor ${each}]\nSo: ${each}.${/poison/.test(each) ? ' ?status' : ''}\n`,
  );
  const { problems, reads, coverage } = await check(SEWER + flavor.join('') + ':: Off [flavor flees]\nAway.');
  expect(problems).toEqual([]);
  expect(reads.filter(({ read }) => !read).map(({ passage }) => passage)).toEqual(['Off']);
  expect(coverage.filter(({ tags }) => /by-rat-\d/.test(tags))).toEqual([]);
});

test('each mistake in a definition is at its own line, once, whether or not a fight uses it', () =>
  expectMarked(`:: StoryInit
<<stat "might">>
<<status "poison" damage "1d4 +" turns 3>> ⇐ <<status>>
<<gear "mail" boost "armr 2">> ⇐ "armor"
<<maneuver "slash" damage "1d8 + migth">> ⇐ "might"
<<maneuver "bite" damage "1d4" inflicts "posion">> ⇐ "poison"
<<maneuver "spark" damage "1d4" cost "manna 1">> ⇐ "mana"
<<status "dazed" turn 1>> ⇐ "turns"
<<maneuver "daze" inflicts "dazed">>
<<ruleset "house" like "battle" hit "roll <= acuracy">> ⇐ "accuracy"
<<interrupt "plea" when "rat.helth < 3" show [[Pit]]>> ⇐ health"
<<fighter "you" attacks "slash bite daze" has "mail">>
<<fighter "rat" health 6 damage 1>>
<<fighter "hag" health 6
  damage "1d6 + powr">> ⇐ "power"
<<fighter "imp" attacks "sparc">> ⇐ "spark"
<<fighter "elf" health "$helath" damage 1>> ⇐ warning: Nothing in the story sets $helath
:: Pit
<<fight "you" vs "2 rat">>
<<fight "elf" vs "rat" interrupts "plea">>
<<fight "elf" vs "rat">>
<<fight "rat" vs "3 ratt">> ⇐ "rat"
<<fight "rat" vs "rat" flee [[Pitt]]>> ⇐ "Pit"
<<fight "rat" vs "rat" assume "$level too 3">> ⇐ assume
<<affect "rat-2" heal "1d4 + mihgt">> ⇐ "might"
<<affect "rta" heal 1>> ⇐ "rat"
<<skillcheck "rat" test "2d6 <= sped" pass [[Pit]]>> ⇐ "speed"
<<fightercard "yuo">> ⇐ "you"
<<endfight "won">> ⇐ win`));

test('what the story sets only later raises no alarm', () =>
  expectMarked(`:: StoryInit
<<fighter "you" name "$pc.name" health "$pc.hp" has "$worn" damage "$pc.weapon + 1">>
<<fighter "twin" health "$pc.hp">><<fighter "rat" health 6 damage 1>>
:: Make
<<set $pc to { name: "Ash", hp: 9, weapon: "1d6" }, $worn to []>>
<<maneuver "odd" damage $dice type "fire">><<status "hex" turns $long damage 1>><<maneuver "curse" inflicts $what chance 30>>
:: Pit
<<fight "you" vs "1d4 rat">><<fight "you" vs $foes>><<fight $party vs "rat">>
<<affect "you" heal "$pc.hp / 2" inflicts "hex">><<affect $who heal 1>><<endfight>><<endfight "win" reason "spared">>
<<skillcheck "you" test "1d20 >= $hard">><<fightercard "you">>
:: Ring
<<fighter "ann">><<fight "twin" "ann">>`));

test('a fight is played with the values that it assumes', async () => {
  const story = (assume: string) => `:: StoryInit
<<set $hero to { hp: 1 }>><<fighter "you" health "$hero.hp" damage 1>><<fighter "rat" health 20 damage 1>>
:: Pit\n<<fight "you" vs $foe assume "$foe to 'rat'${assume}">>\n:: Won [flavor knockout by-you]\nDown.`;
  expect((await check(story(''))).reads).toMatchObject([{ read: 0 }]);
  expect((await check(story(', $hero.hp to 200'))).reads).toMatchObject([{ read: 1 }]);
});

test('the test panel previews and reports on a battle, and leaves its variables alone', async () => {
  const bite = ':: Bite [flavor gains poison by-rat]\n?Actor: ?status.';
  const page = await play(SEWER.replace('vs "3 rat"', '$& assume "$$potions to 0"') + bite, { test: true });
  const before = JSON.stringify(page.variables);
  const panel = page.document.querySelector<HTMLDetailsElement>('.haymaker-test')!;
  panel.open = true;
  await vi.waitFor(() => expect(panel.textContent).toContain('Found no mistakes.'), { timeout: 120_000 });
  expect(panel.querySelector('.haymaker-preview')!.textContent).toBe('The rat: Poison.');
  expect(JSON.stringify(page.variables)).toBe(before);
});
