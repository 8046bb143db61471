import { describe, expect, test } from 'vitest';
import { pressOn, snapshot, turns } from '../macros/support';
import { buildTwee, play } from '../support/story';
import { arena, healthOf, labels, SEWER, STEADY, twee } from './support';

const RATS = '<<fight "you" "mira" vs "3 rat" seed 3 result "$result" win [[Won]] lose [[Lost]] flee [[Street]]>>';
const HAG = '<<fight "you" vs "hag" result "$result" win [[Won]] lose [[Lost]]>>';
const CAPTION = ':: StoryCaption\nHP $hp, gold $gold.\n';

test("a party fights three rats, and the result and the drops are the story's", async () => {
  const page = await arena(SEWER, RATS);
  expect(labels(page)).toEqual(['Slash', 'Fireball', 'Potion', 'Flee']);
  expect(Object.keys(healthOf(page))).toEqual(['you', 'mira', 'rat', 'rat-2', 'rat-3']);
  expect(page.playToEnd()).toBe('win');
  const { result, gold, player } = page.variables;
  expect(result).toMatchObject({
    outcome: 'win',
    winner: 'you',
    winners: ['you', 'mira'],
    health: { you: player.hp, 'rat-3': 0 },
  });
  expect(page.text()).toContain(`Gold +${gold}`);
  expect([gold >= 3, page.problems(), page.warnings]).toEqual([true, [], []]);
});

test('two bare fighters make a game with choices', async () => {
  const page = await arena('<<fighter "you">><<fighter "wolf">>', '<<fight "you" vs "2 wolf" seed 1>>');
  expect(labels(page)).toEqual(['Strike', 'Smash', 'Sweep', 'Guard', 'Second wind']);
  page.playToEnd();
  expect([page.problems(), page.warnings]).toEqual([[], []]);
});

describe("the author's variables", () => {
  test('change on the turn, in the sidebar too, and once across a reload, a load and Back', async () => {
    let page = await arena(STEADY, HAG, CAPTION);
    page.choose(0);
    expect([page.variables.hp, page.text('#story-caption')]).toEqual([28, 'HP 28, gold 0.']);
    const saved = page.save();
    page.playToEnd();
    page = await page.reload();
    expect([page.result(), page.text('#story-caption')]).toEqual(['win', 'HP 24, gold 7.']);
    page.click('Continue');
    page.back();
    page.click('Continue');
    expect([page.variables.hp, page.variables.gold]).toEqual([24, 7]);
    await page.load(saved);
    expect([page.variables.hp, page.variables.gold, healthOf(page)]).toEqual([28, 0, { you: 28, hag: 15 }]);
  });

  test('are seen when the story changes them between turns, and the log says so', async () => {
    const page = await arena(STEADY, `${HAG}<<link "Trap">><<set $hp to 0>><</link>>`);
    page.variables.hp = 10;
    page.choose(0);
    expect([page.variables.hp, page.log()]).toEqual([8, expect.stringContaining('You lose 20 Health.')]);
    page.click('Trap');
    page.choose(0);
    expect([page.result(), healthOf(page).hag]).toEqual(['lose', 15]);
  });

  test('are put back by a rematch: pools, supplies and drops', async () => {
    const init = `${STEADY}<<set $bombs to 2>><<maneuver "bomb" damage 10 supply "$bombs">><<fighter "you" attacks "bomb">>`;
    const page = await arena(init, '<<fight "you" vs "hag">>');
    page.playToEnd(() => 'Bomb');
    expect(page.variables).toMatchObject({ hp: 28, bombs: 0, gold: 7 });
    page.click('Rematch');
    expect(page.variables).toMatchObject({ hp: 30, bombs: 2, gold: 0 });
  });

  test('with no maximum keep the highest seen, from fight to fight', async () => {
    const page = await arena(STEADY, HAG);
    page.playToEnd();
    page.click('Continue');
    page.click('Arena');
    expect(page.document.querySelector('[role="meter"]')!.getAttribute('aria-valuemax')).toBe('30');
  });

  test.each([
    ['<<unset $hp>>', '$hp is not set'],
    ['<<set $hp to "lots">>', '$hp holds "lots", which is neither a number nor dice'],
    ['<<fighter "you" health "$pc.hp">>', '$pc.hp cannot be worked out'],
    ['<<unset $gold>>', '$gold is not set'],
  ])('after %s are named in the error', async (change, message) => {
    expect((await arena(STEADY + change, HAG)).problems().join()).toContain(message);
  });

  test('may hold a name, dice and a list of gear', async () => {
    const init = `${STEADY}<<set $pc to { name: "<b>Al</b> $gold", dmg: "3d1" }, $worn to ["mail"]>><<gear "mail" boost "armor 2">>
      <<fighter "you" name "$pc.name" pronouns "he" damage "$pc.dmg + 1" has "$worn">>`;
    const page = await arena(init, HAG);
    page.choose(0);
    expect([healthOf(page), page.log()]).toEqual([
      { you: 30, hag: 16 },
      expect.stringContaining('<b>Al</b> $gold hits the hag for 4.'),
    ]);
    page.variables.worn.pop();
    page.choose(0);
    expect(page.variables.hp).toBe(28);
  });

  test('may be the Health of a brawl', async () => {
    const init = '<<set $hp to 25>><<fighter "you" health "$hp" max-health 40>><<fighter "dinah" skill 30>>';
    let page = await arena(init, '<<fight "you" "dinah" seed 2>>', ':: StoryCaption\nHP $hp');
    expect(healthOf(page).you).toBe(25);
    while (page.variables.hp === 25) page.choose(0);
    const { you } = healthOf(page);
    page = await page.reload();
    expect([page.variables.hp, page.text('#story-caption')]).toEqual([you, `HP ${you}`]);
    page.variables.hp = 40;
    page.click('Show the dice');
    expect([healthOf(page).you, page.variables.hp, page.problems()]).toEqual([40, 40, []]);
  });
});

test('a twin that is reloaded at every turn stays the same', async () => {
  const steady = await arena(SEWER, RATS);
  let twin = await arena(SEWER, RATS);
  for (let turn = 0; turn < 4; turn++) {
    for (const page of [steady, twin]) page.choose(0);
    twin = await twin.reload();
    expect([snapshot(twin), { ...twin.variables.player }]).toEqual([snapshot(steady), { ...steady.variables.player }]);
  }
});

test('a battle in progress keeps its figures in a new edition, and the next has the new ones', async () => {
  let page = await arena(STEADY, HAG);
  page.choose(0);
  page = await page.reload(buildTwee(twee(STEADY.replace('damage 2', 'damage 9'), HAG)));
  page.playToEnd();
  expect(page.variables.hp).toBe(24);
  page.click('Continue');
  page.click('Arena');
  page.choose(0);
  expect(page.variables.hp).toBe(15);
});

test('fleeing is a draw that leads to its own passage', async () => {
  const page = await arena(
    `${STEADY}<<ruleset "battle" flee-chance 100>>`,
    '<<fight "you" vs "hag" result "$result" flee [[Street]] lose [[Lost]]>>',
  );
  page.choose('Flee');
  expect(page.variables.result).toMatchObject({ outcome: 'draw', reason: 'fled', winner: null, winners: [] });
  page.click('Continue');
  expect([page.passage, page.variables.gold]).toEqual(['Street', 0]);
});

test("giving up on a companion's turn gives up for the side", async () => {
  const page = await arena(SEWER, RATS);
  page.choose(0);
  page.click('Give up');
  expect(page.variables.result).toMatchObject({ outcome: 'lose', reason: 'surrender', winner: 'rat' });
});

test('two people each play a side, with no handover, and auto leaves an ally to the computer', async () => {
  const page = await arena(`${STEADY}<<fighter "pal" damage 1>>`, '<<fight "you" "pal" vs "hag" humans 2 auto "pal">>');
  page.choose(0);
  expect([healthOf(page).hag, page.text('.hm-prompt')]).toEqual([14, "The hag's turn"]);
  page.choose(0);
  expect(page.text('.hm-prompt')).toBe("Player 1's turn");
});

test(':fightturn counts rounds, and holds every turn of the round', async () => {
  const script = `window.rounds = []; $(document).on(':fightturn', ({ detail }) => rounds.push([detail.turn, ...detail.events.filter((e) => e.type === 'blow').map((e) => e.actor)]));`;
  const page = await arena(`${STEADY}<<fighter "pal" damage 1>>`, '<<fight "you" "pal" vs "hag">>', '', { script });
  turns(page, 4);
  expect(JSON.stringify(page.window.rounds)).toBe('[[1,0,1,2],[2,0,1,2]]');
});

test('a rolled number of foes follows the seed', async () => {
  const counts = [];
  for (const seed of [1, 1, 2, 3, 4]) {
    const page = await arena(STEADY, `<<fight "you" vs "1d6 hag" seed ${seed}>>`);
    counts.push(page.api.current().fighters.length);
    page.close();
  }
  expect([counts[0] === counts[1], new Set(counts).size > 1]).toEqual([true, true]);
});

test('a battle that nobody can win can be called a draw, however the score moves', async () => {
  const init =
    '<<maneuver "mend" heal 9 target "self">><<fighter "you" health 999 damage 1>><<fighter "troll" attacks "mend" health 50>>';
  const page = await arena(init, '<<fight "you" vs "troll" give-up false>>');
  turns(page, 60);
  page.click('Call it a draw');
  expect(page.result()).toBe('draw');
});

test('flavor has the moments, tags and templates of a battle', async () => {
  const init = `${STEADY}<<status "rot" name "Grave rot" damage 1 turns 1>><<maneuver "curse" damage 1 type "dark" inflicts "rot" critical "true">><<fighter "you" attacks "curse">>`;
  const more = `:: A [flavor hit dark critical on-hag]\nDark ?attack for ?damage.\n\n:: B [flavor gains rot]\n?Actor gets ?status.\n\n:: C [flavor suffers rot]\n?Actor loses ?damage.\n\n:: D [flavor loses rot]\nClean.\n\n:: E [flavor gains stun]\nNever.`;
  const page = await arena(init, HAG, more);
  page.choose('Curse');
  for (const line of ['Dark Curse for 2.', 'The hag gets Grave rot.', 'The hag loses 1.', 'Clean.'])
    expect(page.log()).toContain(line);
  expect(page.log()).not.toContain('Never');
});

test.each([
  ['<<fight "you" vs>>', 'vs needs a fighter on each side'],
  ['<<fight "you" "2 hag">>', 'Add vs for a battle'],
  ['<<fight "you" "hag" "hag" rules "d20">>', 'Put vs between them'],
  ['<<fight "you" vs "9 hag">>', 'at most 8 a side'],
  ['<<fight "you" vs "2 hagg">>', 'Did you mean "hag"?'],
  ['<<fight "you" vs "hag" flee [[street]]>>', 'Did you mean "Street"?'],
  ['<<fight "you" vs "hag" room 2>>', 'room is not an option of rules "battle"'],
  ['<<fight "2 you" vs "hag">>', 'leave out the quotes'],
  ['<<fighter "you" strr 3>>', 'There is no option "strr"'],
  ['<<maneuver "zap" damage "2d">>', 'as in "2d6"'],
  ['<<maneuver "zap" damage 1 cooldown 1>><<fighter "a" attacks "zap">><<fight "a" "a">>', 'cannot take cooldown'],
  ['<<stat "damage">>', 'already means something'],
  ['<<ruleset "mine" like "d20">>', 'must first be defined in StoryInit'],
])('%s says what to type', async (markup, message) => {
  expect((await arena(STEADY, markup)).problems().join()).toContain(message);
});

test("a story's own ruleset called battle and its own <<status>> win over those that are built in", async () => {
  const script = `setup.haymaker.addRuleset({ ...setup.haymaker.game(setup.haymaker.describe([setup.haymaker.fighter('a', {}) && 'a', 'a'])).ruleset,
    id: 'battle', fighterOptions: { mana: { type: 'text' } }, words: { 'battle.round': 'Mine' } });`;
  const story = `:: W [widget]\n<<widget "status">>Fine.<</widget>>\n\n:: Start\n<<fighter "you" skill 60 mana "blue">><<status>>\n<<fight "you" "a" first "you" rules "battle">>\n\n:: L [flavor hit absorbed]\nLabelled.`;
  const page = await play(story, { script });
  page.choose(0);
  expect([page.problems(), page.api.strings['battle.round']]).toEqual([[], 'Mine']);
  expect(page.text()).toMatch(/Fine\..*Labelled\./);
});

test('flavor for a maneuver or a status that the story has yet to define waits for it', async () => {
  const more =
    ':: Later\n<<maneuver "zap" damage 1 type "spark">><<status "rot">>\n\n:: A [flavor hit zap]\nEarly.\n\n:: B [flavor hit spark]\nEarly.\n\n:: C [flavor hit rot]\nEarly.';
  const page = await arena(STEADY, HAG, more);
  page.choose(0);
  expect(page.log()).not.toContain('Early');
});

test('a reader who can never act again, against a foe who cannot hurt them, is let out with a draw', async () => {
  const init =
    '<<status "stone" skip true>><<maneuver "gaze" inflicts "stone" hit "true">><<fighter "you">><<fighter "medusa" attacks "gaze">>';
  const page = await arena(init, '<<fight "you" vs "medusa">>');
  page.choose(0);
  expect([page.result(), page.problems()]).toEqual(['draw', []]);
  expect(page.api.current().turns).toBeLessThan(1000);
});

test('endless summoning stops at the limit, and the battle can still be won', async () => {
  const init =
    '<<maneuver "call" summons "8 imp">><<maneuver "wave" damage 9 target "all-foes" hit "true">><<fighter "you" attacks "wave">><<fighter "imp" health 1 attacks "">><<fighter "mage" health 90 attacks "call">>';
  const page = await arena(init, '<<fight "you" vs "mage" seed 1>>');
  expect([page.playToEnd(), page.api.current().fighters.length, page.problems()]).toEqual(['win', 40, []]);
});

test('a tournament may be fought under the rules of battles', async () => {
  const page = await arena(
    `${STEADY}<<fighter "imp" health 4 damage 1>>`,
    '<<tournament "you" "hag" "imp" rules "battle" result "$cup" win [[Won]]>>',
  );
  pressOn(page, () => page.passage === 'Won');
  expect([page.variables.cup.winner, page.variables.hp, page.problems()]).toEqual(['you', 24, []]);
});

describe('a boss with a phase', () => {
  const BOSS = `<<status "fury" when "health <= 10" boost "armor 1">><<maneuver "jab" damage 6 hit "true" critical "false">>
<<fighter "you" attacks "jab">><<fighter "boss" health 20 attacks "" has "fury">><<fighter "imp" attacks "">>`;
  const LINES = ':: Up [flavor gains fury]\nNow we dance.\n\n:: Down [flavor loses fury]\nIt ebbs.';
  const jabs = async (count: number) => {
    const page = await arena(
      BOSS,
      '<<fight "you" vs "boss" "imp">><<link "Mend">><<affect "boss" heal 9>><</link>>',
      LINES,
    );
    for (let jab = 0; jab < count; jab++) page.choose(0);
    return page;
  };

  test('has its line once, as the phase starts, and another as it ends', async () => {
    const page = await jabs(1);
    expect(page.log()).not.toContain('dance');
    page.choose(0);
    page.choose(0);
    expect(page.log().match(/Now we dance|affected by fury/g)).toEqual(['Now we dance', 'affected by fury']);
    page.click('Mend');
    expect(page.log()).toContain('It ebbs.');
  });

  test('shows no phase once fallen', async () => {
    const card = (page) => [...page.document.querySelectorAll('.hm-card')][1].textContent;
    expect(card(await jabs(2))).toContain('Fury');
    expect(card(await jabs(5))).not.toMatch(/Fury|Armor/);
  });
});

test('a refill is aimed at someone who has room for it, and its button promises nothing else', async () => {
  const init = `<<maneuver "tonic" restores "mana 4">><<fighter "mira" attacks "tonic">>
<<fighter "you" mana 0 max-mana 4 attacks "tonic">><<fighter "imp" attacks "">>`;
  const page = await arena(init, '<<fight "mira" "you" vs "imp">>');
  expect(page.choices()[0].textContent).toContain('+4 Mana, on you');
  page.choose(0);
  expect(page.log()).toContain('Mira uses Tonic on you. You regain 4 Mana.');
  expect(page.choices()[0].textContent).toMatch(/no Mana to fill|Mana is full/);
});

test('house rules can name what is dropped', async () => {
  const init = `<<set $saved to 0>><<ruleset "mine" hit "true" words "spoils.saved: Guests rescued">>
<<fighter "you" damage 9>><<fighter "imp" health 1 drops "$saved 3">>`;
  const page = await arena(init, '<<fight "you" vs "imp" rules "mine">>');
  page.choose(0);
  expect([page.text(), page.problems()]).toEqual([expect.stringContaining('Guests rescued +3'), []]);
});

test.each([
  ['gives back Health and supplies', undefined, 30],
  ['keeps the Health of a rest taken meanwhile', 35, 35],
])('starting a battle anew %s', async (_title, rested, hp) => {
  const init = `${STEADY}<<set $darts to 2>><<maneuver "dart" damage 1 supply "$darts">><<fighter "you" attacks "dart">>`;
  const page = await arena(init, '<<fight "you" vs "hag" resume "ask">>');
  page.choose('Dart');
  expect([page.variables.hp, page.variables.darts]).toEqual([28, 1]);
  page.go('Street');
  if (rested) page.variables.hp = rested;
  page.go('Arena');
  page.click('Start anew');
  expect([page.variables.hp, page.variables.darts, healthOf(page).you]).toEqual([hp, 2, hp]);
});

test.each([
  ['"hag" "0 * 1d2 imp"', ['you', 'hag']],
  ['"0 * 1d2 imp" "hag"', ['you', 'hag']],
  ['"0 * 1d2 imp" "0 * 1d2 hag"', ['you', 'hag']],
])('a fight against %s, where a count comes to nothing, has a foe and plays to its end', async (foes, expected) => {
  const page = await arena(`${STEADY}<<fighter "imp">>`, `<<fight "you" vs ${foes}>>`);
  expect(page.api.current().fighters.map(({ id }) => id)).toEqual(expected);
  page.playToEnd();
  expect([page.problems(), healthOf(page).hag]).toEqual([[], 0]);
});

test('a fight in progress goes on in a new edition that lists other fighters, and the next is the new one', async () => {
  const edition = (foes: string) => buildTwee(twee(STEADY, `<<fight "you" vs "${foes}" win [[Won]]>>`));
  const first = await arena(STEADY, '<<fight "you" vs "hag" win [[Won]]>>');
  first.choose(0);
  const page = await first.reload(edition('2 hag'));
  expect(healthOf(page)).toEqual({ you: 28, hag: 15 });
  page.playToEnd();
  page.click('Continue');
  page.go('Arena');
  expect(page.api.current().fighters).toHaveLength(3);
});
