import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkStory } from '../../src/cli/check';
import { readStory } from '../../src/cli/story/read-story';
import { stringsOf } from '../../src/cli/strings';
import { check, expectMarked, HEAD } from '../cli/marked';
import { haymaker } from '../support/command';
import { folderWith } from '../support/folder';
import { buildFolder, openHtml, play } from '../support/story';
import { transliterated } from '../support/translate';

const CAST = ':: StoryInit\n<<fighter "you">><<fighter "rat">>\n';
const BRAWL = `${CAST}:: Fight\n<<fight "you" "rat">>\n`;
const BATTLE = `${CAST}:: Fight\n<<fight "you" vs "rat">>\n`;

const storyWith = (twee: string, strings?: object): string =>
  folderWith({ 'a.twee': HEAD + twee, ...(strings && { 'x.strings.json': JSON.stringify(strings, null, 2) }) });
const tableOf = async (twee: string, language: string, strings?: object) =>
  (await stringsOf([storyWith(twee, strings)], { language })).table;
const messagesOf = async (twee: string, strings: object) =>
  (await checkStory(storyWith(twee, strings))).problems.map(({ message }) => message);

describe('haymaker strings', () => {
  test('prints the strings of what the story uses, and of nothing else', async () => {
    const [brawl, battle, fleeing] = [
      await tableOf(BRAWL, 'pl'),
      await tableOf(BATTLE, 'pl'),
      await tableOf(BATTLE.replace('vs "rat"', 'vs "rat" active 1'), 'pl'),
    ];
    const families = (table: object) => new Set(Object.keys(table).map((key) => key.split('.')[0]));
    expect(families(brawl)).toContain('brawl');
    expect(['battle', 'stances', 'adventure'].filter((family) => families(brawl).has(family))).toEqual([]);
    expect(families(battle)).not.toContain('brawl');
    expect(battle).toMatchObject({ language: 'pl', 'battle.maneuver.sweep': 'Sweep', 'battle.stat.armor': 'Armor' });
    expect(battle).not.toHaveProperty(['battle.rules.d20.roll']);
    expect([battle, fleeing].map((table) => 'ui.side.reserves' in table)).toEqual([false, true]);
  });

  test("a ruleset of the story's own brings its words, and no other game's", async () => {
    const [, own] = /```twee\n((?:(?!```)[^])*addRuleset[^]*?)```/.exec(readFileSync('docs/reference/api.md', 'utf8'))!;
    const keys = Object.keys(await tableOf(own.replace(':: Start\n', ':: Tug\n'), 'pl'));
    expect(keys).toContain('tug.grip');
    expect(keys.filter((key) => /^(stances|closed-fists|adventure)\./.test(key))).toEqual([]);
  });

  test.each([
    ['ja', ''],
    ['fr', 'one'],
    ['pl', 'one few many'],
    ['ar', 'zero one two few many'],
  ])('%s gets the forms "%s"', async (language, forms) => {
    const keys = Object.keys(await tableOf(BRAWL, language));
    expect(keys.flatMap((key) => /^brawl\.step\.(.*)/.exec(key)?.[1] ?? []).join(' ')).toBe(forms);
  });

  test('-o updates a file, and keeps all that is translated', async () => {
    const given = {
      language: 'ru',
      'brawl.step.few': '{count} шага назад',
      'stances.keep': 'x',
      'brawl.kick': 'Пинок',
    };
    const folder = storyWith(BRAWL, given);
    const file = join(folder, 'x.strings.json');
    const ran = await haymaker(['strings', folder, '-o', file]);
    expect(ran).toMatchObject({ status: 0, stdout: expect.stringMatching(/with \d+ strings still in English/) });
    // In Russian the form for 1 is also for 21, so its model has a figure.
    expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ ...given, 'brawl.step.one': '{count} steps back' });
  });

  test('a wrong language is refused', async () => {
    await expect(tableOf(BRAWL, 'de', { language: 'pl', 'brawl.kick': 'Kop' })).rejects.toThrow('are in "pl"');
    await expect(tableOf(BRAWL, 'pl', { language: 'Polish' })).rejects.toThrow('"Polish" is not a language tag');
    expect(await haymaker(['strings', '--language', 'cz'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Czech is "cs"'),
    });
  });
});

describe('a file of strings', () => {
  test.each([
    ['{\n"a": "b"\n"c": "d"\n}', ':3: this is not JSON'],
    ['{\n"a": "b",\n"c": “d”\n}', ':3: this is not JSON'],
    ['{\n"fight": { "stop": "x" }\n}', ':2: "fight" must be text'],
    ['[]', ':1: this is not a table'],
  ])('%j is refused', (json, message) =>
    expect(readStory(folderWith({ 'a.twee': HEAD, 'pl.strings.json': json }))).rejects.toThrow(message),
  );

  test('a story in Polish has its plurals, its lists and its own word for the reader', async () => {
    const twee = `:: StoryInit
<<status "jad" damage 1 turns 5>><<status "szał" boost "power 1" turns 2>><<status "sen" boost "power 1" turns 1>>
<<fighter "you" has "jad szał sen">><<fighter "wilk">><<fighter "ogr">>
:: Start
<<fight "you" vs "wilk" "ogr">>`;
    const strings = {
      language: 'pl',
      'fight.you': 'Ty',
      'battle.prompt.you': 'Twój ruch',
      'line.battle.opening': 'Nadchodzą: ?foes.',
      'battle.cost.cooldown': 'odpoczywa {count} tury',
      'battle.about.turns': 'trwa {count} tury',
      'battle.about.turns.one': 'trwa turę',
      'battle.about.turns.many': 'trwa {count} tur',
    };
    const folder = folderWith({ 'a.twee': twee, 'pl.strings.json': JSON.stringify(strings) });
    const page = await openHtml(await buildFolder(folder));
    expect(page.document.documentElement.lang).toBe('pl');
    expect(page.log()).toContain('Nadchodzą: Wilk i Ogr.');
    expect(page.text()).toContain('Twój ruch');
    page.click('Rules');
    expect(
      page
        .text()
        .match(/trwa [^.,]*/gi)
        ?.map((text) => text.toLowerCase()),
    ).toEqual(expect.arrayContaining(['trwa 5 tur', 'trwa 2 tury', 'trwa turę']));
  });

  test('in French, the articles are its own, and no English is guessed from a name', async () => {
    const strings = {
      language: 'fr',
      'fight.articles': "le la l'",
      'battle.affected': 'sous {noun}',
      'battle.summary.gains-for': '{who} {es/est} {state}.',
    };
    const page = await play(
      `:: StoryInit
<<maneuver "dard" inflicts "poison" target "self">><<fighter "you" attacks "dard" speed 9>>
<<fighter "ogre" name "l'ogre">><<fighter "rat" name "le rat">>
:: Start
<<fight "you" vs "2 ogre" "rat">>`,
      { script: `setup.haymaker.strings = ${JSON.stringify(strings)};` },
    );
    expect(Object.keys(page.meters()).join()).toMatch(/,ogre 1: /i);
    expect(page.document.querySelector<HTMLElement>('[data-seat="3"] [data-initial]')!.dataset.initial).toBe('r');
    page.choose('Dard');
    expect(page.log()).toContain('You es sous poison.');
  });

  test('<html lang> says the language too, and a faulty one stops no fight', async () => {
    const opening = async (lang: string) => {
      const script = `document.documentElement.lang = '${lang}';`;
      return (await play(`${CAST}<<fighter "ogre">>\n:: Start\n<<fight "you" vs "rat" "ogre">>`, { script })).log();
    };
    expect(await opening('de')).toContain('Rat und Ogre');
    expect(await opening('de_DE')).toContain('Rat and Ogre');
  });
});

describe('check', () => {
  test('names wrong keys, values and templates, each at its line', () =>
    expectMarked(`${BRAWL}:: Words [script]
Object.assign(setup.haymaker.strings, {
  'fight.contnue': 'Go on', ⇐ warning: There is no string "fight.contnue". Did you mean "fight.continue"?
  'fight.pass': 'Over to {nme}', ⇐ mistake: "fight.pass" has no value {nme}. Did you mean {name}?
  'fight.take': 'I am {name', ⇐ a brace with no partner
  'fight.stop': 'Stop {it}', ⇐ It takes none
  'brawl.step.few': '{count} back', ⇐ the story names no language
  'brawl.step.other': '{count} back', ⇐ is for every other count
  'brawl.turn': 'Next',
  'battle.round': '{.dammage}', ⇐ Did you mean {.damage}?
  'battle.stat.nerve': 'Nerve',
  'battle.stat.helth': 'Life', ⇐ Did you mean "battle.stat.health"?
  'stances.pick': 'Pick, for {power-cost}.',
  'line.brawl.hit': '?Actor <<agree "hit">> ?targt.', ⇐ Did you mean ?target?
  'line.brawl.miss': '{name} misses.', ⇐ and not {name}
  'line.brawl.hold': '<<agree "waits">>', ⇐ as it would follow "you"
  'line.d20.miss': 'Why? ?Attack fails.',
  'line.brawl.hti': 'x', ⇐ Did you mean "line.brawl.hit"?
  'flavor.it': 'sie/sie', ⇐ not a set of pronouns
});`));

  test('the Spanish recipe lacks nothing', async () => {
    expect((await checkStory('docs/recipes/translated.twee')).problems).toEqual([]);
  });

  test('a value or a template that only an earlier release showed is no fault', async () => {
    const earlier = {
      'battle.summary.hit': '{name}: {maneuver} {.hits} {target}. {amount} {.damage}.',
      'brawl.summary.hit': '{name}: {attack} against {defense}. {damage} damage.',
      'closed-fists.log.reveal': '{first}: {a}. {second}: {b}.',
      'line.stances.power': '?Actor <<agree "use">> ?power. ?effect',
    };
    expect(await messagesOf(BRAWL, earlier)).toEqual([]);
  });

  test('a whole translation has no fault, and one with gaps has them listed', async () => {
    const whole = transliterated(await tableOf(BRAWL + BATTLE.replace(CAST, '').replace('Fight', 'B'), 'ru'), 'ru');
    expect(await messagesOf(BRAWL, whole)).toEqual([]);
    const gaps = {
      ...whole,
      'brawl.kick': 'Kick',
      'brawl.step.few': undefined,
      'fight.pass': 'Дальше',
      'fight.stop': '',
    };
    expect((await messagesOf(BRAWL, gaps)).sort()).toEqual([
      '"fight.pass" leaves out {name}.',
      expect.stringContaining('"fight.stop" is empty'),
      expect.stringContaining('into "ru" lacks 2 strings: brawl.kick and brawl.step.few.'),
    ]);
    expect(await messagesOf(BRAWL, { ...whole, 'brawl.kick': 'Kick', unchanged: 'brawl.kick' })).toEqual([]);
    expect(await messagesOf(BRAWL, { ...whole, language: undefined })).toContainEqual(
      expect.stringContaining('Plurals and lists are English'),
    );
  });

  test.each([
    ['setup.haymaker.strings.language = "Polish"', 'mistake', '"Polish" is not a language tag'],
    ['document.documentElement.lang = "pt_BR"', 'warning', '"pt_BR" is not a language tag'],
    ['document.documentElement.lang = "jp"', 'warning', '"jp" is unknown'],
    ['document.documentElement.lang = "ar"', 'warning', 'The page runs left to right'],
  ])('%s is a %s', async (script, severity, message) => {
    const { problems } = await check(`${HEAD}${BRAWL}:: Code [script]\n${script};`);
    expect(problems).toContainEqual(expect.objectContaining({ severity, message: expect.stringContaining(message) }));
  });
});
