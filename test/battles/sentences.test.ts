import { describe, expect, test } from 'vitest';
import type { Page } from '../support/story';
import { arena, press } from './support';

/** Nobody misses, and nobody rolls for damage. */
const CAST = `<<ruleset "battle" like "battle" roll 50>>
<<status "ducking" immune "brass" turns 1>><<status "haste" turns 2>>
<<maneuver "bite" damage 4>><<maneuver "fireball" damage 7 type "fire">><<maneuver "sweep" damage 3 target "all-foes">>
<<maneuver "flurry" damage 2 hits 3>><<maneuver "wild" name "Push your luck" damage 2>><<maneuver "fangs" damage 2>>
<<maneuver "gnaw" damage 2 verb "gnaw at">><<maneuver "flail" damage 1 target "all-foes" bonus -99>>
<<maneuver "duck" target "all-allies" inflicts "ducking">><<maneuver "quicken" target "all-allies" inflicts "haste">>
<<maneuver "toll" name "The Bell" damage 9 type "brass" target "all-foes">>
<<maneuver "ward" shield 3 target "self">><<maneuver "parry" on "wounded" harm 0>>
<<fighter "you" speed 9 attacks "bite fireball sweep flurry wild fangs gnaw flail duck quicken ward">>
<<fighter "mira" pronouns "she" speed 5 damage 1>><<fighter "rat" name "the rat" health 3 attacks "">>
<<fighter "hag" name "the hag" attacks "" weak "fire">><<fighter "wolf" name "the wolf" damage 4 verb "bite">>
<<fighter "sexton" attacks "toll">><<fighter "bees" name "the bees" pronouns "plural" damage 2 attacks "parry">>`;

const fight = (line: string, flavor = '', script = '') => arena(CAST, `<<fight ${line}>>`, flavor, { script });

/** Each line since the opening, with its figure in brackets. */
const told = (page: Page) =>
  [...page.document.querySelectorAll('.hm-entry:not(:first-child) > :is(.hm-line, .hm-summary)')].map((line) => {
    const figure = line.querySelector('.hm-tally')?.textContent;
    return figure ? `${line.textContent.slice(0, -figure.length)}[${figure}]` : line.textContent;
  });

function toldOf(page: Page, ...choices: string[]) {
  for (const choice of choices) page.choose(choice);
  return told(page);
}

describe('a built-in sentence', () => {
  test("uses an author's verb for a blessing on oneself, a summons and a parry", async () => {
    const moves = `<<maneuver "bless" verb "bless" target "ally" inflicts "haste">><<maneuver "parry" verb "parry">>
<<maneuver "howl" verb "howl" summons "rat">><<maneuver "call" name "Call the rats" summons "rat">><<fighter "you" attacks "bless howl call parry">>`;
    const page = await arena(CAST + moves, '<<fight "you" vs "wolf">>');
    expect(toldOf(page, 'Bless', 'Howl', 'Call').join(' ')).toMatch(
      /^You bless yourself\..* You parry\..* You howl\..* Call the rats brings/,
    );
  });

  test('has the verb of its maneuver where that is safe', async () => {
    const page = await fight('"you" vs "hag"');
    expect(toldOf(page, 'Bite', 'Gnaw', 'Fireball', 'Fangs', 'Push', 'Flurry')).toEqual([
      'You bite the hag for 4.',
      'You gnaw at the hag for 2.',
      'Your fireball hits the hag for 14. It finds a weakness!',
      'Your fangs hit the hag for 2.',
      'You use Push your luck and hit the hag for 2.',
      'Your flurry hits the hag three times for 2 each.',
    ]);
  });

  test('joins like blows, misses and falls', async () => {
    expect(toldOf(await fight('"you" vs "3 rat"'), 'Flail', 'Sweep')).toEqual([
      'Your flail misses all three rats.',
      'Your sweep catches all three rats for 3 each. All three rats are down.',
    ]);
  });

  test('says "all" only of all', async () => {
    expect(toldOf(await fight('"you" vs "3 rat"'), 'Bite', 'Sweep')[1]).toBe(
      'Your sweep catches rat 2 and rat 3 for 3 each. Rat 2 and rat 3 are down.',
    );
  });

  test('tells a duck as no hit', async () => {
    const page = await fight('"you" "mira" vs "sexton" auto "mira"');
    expect(toldOf(page, 'Duck').join(' ')).toMatch(
      /^You and Mira are ducking for a turn\..* Sexton's Bell has no effect on you/,
    );
  });

  test('tells a shield after the blow that it stops', async () => {
    expect(toldOf(await fight('"you" vs "wolf"'), 'Ward')).toEqual([
      'You use Ward. You gain a shield of 3.',
      'The wolf bites you for 1. Your shield stops 3, and breaks.',
    ]);
  });

  test('tells a parry after the attack, and then no blow; a plural has plural verbs', async () => {
    expect(toldOf(await fight('"you" vs "bees"'), 'Bite')).toEqual([
      "You go for the bees. The bees' parry works: 4 damage becomes 0.",
      'The bees hit you for 2.',
    ]);
  });

  test('is not given for a change of nothing', async () => {
    const page = await arena(CAST, '<<fight "you" vs "hag">><<link "Mend">><<affect "you" heal 5>><</link>>');
    page.click('Mend');
    expect(told(page)).toEqual([]);
  });

  test("says that the reader gives up, though it is a companion's turn", async () => {
    const page = await fight('"you" "mira" vs "hag"');
    page.choose('Bite');
    press(page, 'give-up');
    expect(told(page).at(-1)).toBe('You give up.');
  });

  test('refuses a verb that is not as it would follow "you"', async () => {
    const page = await arena('<<fighter "you" damage 1 verb "bites">><<fighter "hag">>', '<<fight "you" vs "hag">>');
    expect(page.problems().join()).toMatch(/"you".*verb: Write "bites" as it would follow "you"/);
  });
});

describe("a writer's line", () => {
  const FLAVOR = `:: A [flavor hit bite]\n?Target <<agree "yelp" target>>.\n\n:: B [flavor hit fireball topic-fire]\nIt smells.
\n:: C [flavor hit gnaw]\n?Target <<agree "lose" target>> ?damage.\n\n:: D [flavor hit sweep]\n?Target reels.`;

  test('has beside it what it leaves unsaid', async () => {
    expect(toldOf(await fight('"you" vs "hag"', FLAVOR), 'Bite', 'Fireball', 'Gnaw')).toEqual([
      'The hag yelps. [4 damage]',
      'It smells. [14 damage to the hag, a weakness]',
      'The hag loses 2.',
    ]);
  });

  test('for what a maneuver does needs no word of its use', async () => {
    const page = await fight('"you" vs "hag"', ':: A [flavor gains haste]\nThe world slows for ?actor.');
    expect(toldOf(page, 'Quicken')).toEqual(['The world slows for you. [affected by haste for 2 turns]']);
  });

  test('does not give the figure by having it in a name', async () => {
    expect(toldOf(await fight('"you" vs "3 rat"', FLAVOR), 'Sweep')).toContain('Rat 3 reels. [3 damage]');
  });

  test('gives way to the sentence when its topic is muted', async () => {
    const page = await fight('"you" vs "hag"', FLAVOR);
    page.choose('Fireball');
    press(page, 'topics');
    page.click('Mute: Fire');
    expect(told(page)).toEqual(['Your fireball hits the hag for 14. It finds a weakness!']);
  });

  test("keeps its facts in the export, and under the players' own words", async () => {
    const page = await fight('"you" vs "hag" narrate true', FLAVOR);
    let copied = '';
    Object.assign(page.window.navigator, { clipboard: { writeText: async (text: string) => (copied = text) } });
    toldOf(page, 'Bite', 'Fangs');
    page.click('Export');
    page.click('Copy as Markdown');
    expect(copied).toMatch(/The hag yelps\. \(4 damage\)[^]*Your fangs hit the hag for 2\./);

    const duel = await arena(
      '<<fighter "you">><<fighter "hag">>',
      '<<fight "you" "hag" narrate true seed 1>>',
      ':: A [flavor hit miss absorbed]\nThud.',
    );
    duel.choose(0);
    const box = duel.document.querySelector('textarea')!;
    box.value = 'We scuffle.';
    box.dispatchEvent(new duel.window.Event('input', { bubbles: true }));
    duel.click('Add to the account');
    expect(told(duel)).toEqual(['We scuffle.', expect.stringMatching(/ (beats|fails against) /)]);
  });
});

test('a story that has reworded the bare facts or the lines still shows them, and none is joined', async () => {
  const script = `Object.assign(setup.haymaker.strings, {
    'battle.summary.hit': '{name}: {maneuver} trifft {target}, {amount}.', 'battle.summary.falls': '{name}: k. o.',
    'battle.summary.weak': 'Autsch!', 'line.battle.miss': '?Actor <<agree "fumble">>.' });`;
  const page = await fight('"you" vs "2 rat" "hag"', ':: A [flavor hit fireball]\nIt smells.', script);
  expect(toldOf(page, 'Sweep', 'Fireball', 'Flail')).toEqual([
    'You: Sweep trifft rat 1, 3. Rat 1: k. o. You: Sweep trifft rat 2, 3. Rat 2: k. o. You: Sweep trifft the hag, 3.',
    'It smells. [You: Fireball trifft the hag, 14. Autsch!]',
    'You fumble. [a miss]',
  ]);
});
