import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { checkStory } from '../../src/cli/check';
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

test('a party in a variable is checked as the story starts with it, but a placeholder is not', () =>
  expectMarked(`:: StoryInit
<<set $crew to ["you", "bev"], $tea to 4, $foe to "none", $foes to [], $blank to "">>
<<fighter "you" mana "$tea">><<fighter "bev" mana "$tea">><<fighter "rat">>
:: Pit
<<fight $crew vs "rat">> ⇐ warning: <<fight>>: Two fighters are bound to $tea
<<fight $crew vs "rat" assume "$crew to ['you']">>
<<fight "you" vs $foe>><<fight "you" vs $foes>><<fight "you" vs $blank>>`));

test('a slip in the party is found, and a fault that no party would mend is a mistake, once', () =>
  expectMarked(`:: StoryInit
<<set $crew to ["you", "bes"], $alone to ["you"]>><<fighter "you">><<fighter "bess">><<fighter "captain">>
<<ruleset "sea" stats "nerve 0" hit "nerv > 0" damage 1>> ⇐ mistake: <<ruleset>>
<<interrupt "plea" when "captain.helth < 3" show [[Deck]]>> ⇐ mistake: <<interrupt>>
:: Deck
<<fight $crew vs "captain">> ⇐ warning: <<fight>>: There is no fighter "bes". Did you mean "bess"?
<<fight $alone vs "captain" rules "sea">>
<<fight $alone vs "captain" interrupts "plea">>`));

test('what would silently do nothing gets a warning', () =>
  expectMarked(`:: StoryInit
<<set $hp to 9, $talks to ["late"]>><<fighter "you" health "$hp">><<fighter "rat">>
<<interrupt "plea" when "round > 1" show [[Pit]]>><<interrupt "late" when "round > 5" show [[Pit]]>>
<<interrupt "lost" when "round > 1" show [[Pit]]>> ⇐ warning: No fight has the interrupt "lost"
:: Pit
He is lost.
<<fight "you" vs "rat" interrupts "plea" assume "$hp to 3">><<fight "you" vs "2 rat" interrupts $talks>>
<<fight "you" vs "3 rat" assume "$hpp to 3">> ⇐ warning: assume sets $hpp`));

test('the slips of a newcomer are each named with their fix', () =>
  expectMarked(`:: StoryInit
<<ruleset "a" words "damage: strain, down: Done">> ⇐ semicolon before "down:"
<<ruleset "b" words "damage: wear, tear; victry: Done">> ⇐ "victory"
<<ruleset "c" stats "brawn 1">>
<<maneuver "lift" damage 1 supply "$tea 2">> ⇐ takes
<<maneuver "heave" damage 1 takes 2>> ⇐ Add supply
<<gear "belt" boost "armor +1 speed +2">> ⇐ a comma
<<fighter "you">>
<<fighter "bev" health "hp">> ⇐ write "$hp"
:: Van
<<skillcheck "you" test "2d6 + brawn >= 7">> ⇐ give rules`));

test('a faulty definition is one mistake, though the first passage has a fight that needs it', async () => {
  const { problems } = await check(
    '<<fight "you" vs "you" rules "job">>\n:: StoryInit\n<<ruleset "job" hti 1>><<fighter "you">>',
  );
  expect(problems.map(({ message }) => message)).toEqual([expect.stringMatching(/^<<ruleset>>.*"hit"/)]);
});
