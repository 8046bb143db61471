import { expect, test } from 'vitest';
import { builtInRegistry } from '../../src/built-in';
import { LIMITS } from '../../src/kernel/limits';
import { joinTables, type OptionTable } from '../../src/kernel/options';
import { FIGHTER_OPTIONS, MOST } from '../../src/modules/adventure/options';
import { BATTLE_IDS } from '../../src/modules/battle';
import { FIELD_OPTIONS } from '../../src/modules/battle/field';
import { anyFighterOptions } from '../../src/modules/battle/tables';
import { MOMENTS } from '../../src/modules/battle/telling/words';
import { BASE_KINDS } from '../../src/play/kinds';
import { commonFightOptions, macroTables, ownTable } from '../../src/play/tables';
import { play } from '../support/story';
import { namesIn, readPage, section, tablesOf } from './pages';

const catalog = builtInRegistry().catalog;
const tables = macroTables(builtInRegistry());
const { battle, brawl } = catalog;
const nothingDefined = () => ({});

const whole = (page: string, macro: string, heading = macro) => [macro, page, heading, tables[macro].options] as const;

const beyond = (macro: string, others: OptionTable): OptionTable =>
  Object.fromEntries(Object.entries(tables[macro].options).filter(([keyword]) => !(keyword in others)));

const ofBattlers = joinTables(BATTLE_IDS.map((id) => ownTable(catalog[id], 'fighter', nothingDefined)));

const looks = Object.fromEntries(Object.entries(tables.fighter.options).filter(([, { isLive }]) => isLive));

/** Each macro's options, and the page and heading under which they stand. */
const REFERENCE: (readonly [macro: string, page: string, heading: string, options: OptionTable])[] = [
  ['fighter', 'macros', 'fighter', { ...BASE_KINDS.fighter.options, ...looks }],
  ['fighter', 'battles', 'fighter', { ...anyFighterOptions, ...FIELD_OPTIONS.fighter }],
  ['fighter', 'rules-brawl', 'fighter', ownTable(brawl, 'fighter', nothingDefined)!],
  ['fight', 'macros', 'fight', commonFightOptions(builtInRegistry())],
  ['fight', 'battles', 'fight', battle.fightOptions!],
  ['fight', 'rules-brawl', 'fight', brawl.fightOptions!],
  ['maneuver', 'battles', 'maneuver', ownTable(battle, 'maneuver', nothingDefined)!],
  ['maneuver', 'rules-brawl', 'maneuver', ownTable(brawl, 'maneuver', nothingDefined)!],
  whole('battles', 'stat'),
  whole('battles', 'status'),
  ['gear', 'battles', 'status', tables.status.options],
  ['gear', 'adventures', 'gear', beyond('gear', tables.status.options)],
  ['item', 'adventures', 'item', beyond('item', tables.maneuver.options)],
  ['class', 'adventures', 'class', beyond('class', ofBattlers)],
  ['fighter', 'adventures', 'fighter', FIGHTER_OPTIONS],
  ...['party', 'loot', 'encounter'].map((macro) => whole('adventures', macro)),
  whole('house-rules', 'ruleset'),
  whole('layouts', 'fightpart'),
  ...['interrupt', 'affect', 'endfight', 'skillcheck', 'fightercard'].map((macro) => whole('macros', macro)),
  ...['shop', 'rest', 'partysheet', 'bestiary'].map((macro) => whole('screens', macro)),
  ...['createfighter', 'prematch', 'settingvote'].map((macro) => whole('playing-together', macro, `.*<<${macro}>>.`)),
];

const asTyped = (value: unknown) => `\`${JSON.stringify(Array.isArray(value) ? value.join(' ') : value)}\``;

test('the list of macros has each one', () => {
  const listed = tablesOf(readPage('docs/reference/macros.md').prose, 'Macro').map((row) => /<<(\w+)/.exec(row.Macro)![1]);
  expect(listed.sort()).toEqual([...Object.keys(tables), 'agree'].sort());
});

test('every macro has its table of options, but for a tournament, which takes those of a fight', () => {
  expect(Object.keys(tables).filter((macro) => !REFERENCE.some(([each]) => each === macro))).toEqual(['tournament']);
  expect(tables.tournament.options).toEqual(tables.fight.options);
});

test.each(REFERENCE)(
  'the table for <<%s>> in %s.md has just its options, with their ranges, values and defaults',
  (macro, page, heading, options) => {
    const rows = tablesOf(section(`docs/reference/${page}.md`, heading), 'Option');
    expect(rows.flatMap((row) => namesIn(row.Option)).sort()).toEqual(Object.keys(options).sort());
    for (const [keyword, spec] of Object.entries(options)) {
      const { Takes, Default } = rows.find((row) => namesIn(row.Option).includes(keyword))!;
      if (spec.type === 'integer') expect(Takes, keyword).toBe(`${spec.min} to ${spec.max}`);
      // The rulesets are listed once, under <<fight>>.
      const values = keyword === 'rules' && macro !== 'fight' ? [] : (spec.values ?? []);
      for (const value of values) expect(Takes, keyword).toContain(value);
      if (spec.default !== undefined && Default !== undefined)
        expect(Default.split(';')[0], keyword).toBe(asTyped(spec.default));
    }
  },
);

test.each(['stances', 'closed-fists'])('the page of the rules "%s" names every option that they add', (id) => {
  const { prose } = readPage(`docs/reference/rules-${id}.md`);
  const keywords = Object.keys({ ...catalog[id].fighterOptions, ...catalog[id].fightOptions });
  expect(keywords.filter((keyword) => !new RegExp(`\`${keyword}[\` ]`).test(prose))).toEqual([]);
});

test("the writer's guide lists just the moments of a battle", () => {
  const listed = tablesOf(section('docs/reference/flavor.md', 'Moments'), 'Tag').flatMap((row) => namesIn(row.Tag));
  expect(listed.sort()).toEqual([...MOMENTS, 'levels', 'surrender'].sort());
});

test.each([
  ['Fighters', LIMITS.side],
  ['Fighters', LIMITS.party],
  ['A level', MOST.level],
  ['Stats in a battle', LIMITS.stats],
  ['A formula', LIMITS.formula],
  ['A formula', LIMITS.formulaDepth],
  ['A formula', LIMITS.figure],
  ['Dice in one throw', LIMITS.dice],
  ['`hits`', LIMITS.hits],
  ['Summoning', LIMITS.battlers],
  ['An exploding die', LIMITS.explosions],
  ['A battle in which the reader', LIMITS.helpless],
  ['A fight with no person', LIMITS.steps],
  ['A fight in which neither', LIMITS.standoff],
  ['A fight in which neither', LIMITS.longBattle],
])('the limit on "%s" is given as %i', (what, limit) => {
  const row = tablesOf(readPage('docs/reference/limits.md').prose, 'What').find(({ What }) => What.startsWith(what))!;
  expect((row.Limit ?? row.When).match(/\d+(,\d{3})*/g)).toContain(limit.toLocaleString('en'));
});

test('the API page lists just the members of setup.haymaker, and every family of strings', async () => {
  const { api } = await play('');
  const members = tablesOf(section('docs/reference/api.md', 'setup.haymaker'), 'Member').flatMap((row) => namesIn(row.Member));
  expect(members.sort()).toEqual(Object.keys(api).sort());

  const strings = section('docs/reference/api.md', 'Strings');
  const families = new Set(Object.keys(api.strings).map((key) => key.split('.')[0]));
  expect([...families].filter((family) => !strings.includes(`\`${family}`))).toEqual([]);
});

test("the API page lists just the types of a battle's events", () => {
  const declared = ['src/character/events.ts', 'src/modules/battle/events.ts'].flatMap((file) =>
    readPage(file).text.match(/(?<=type:\s+)'[^;}]+/g)!,
  );
  const listed = tablesOf(section('docs/reference/api.md', 'Events'), '`type`').map((row) => row['`type`']);
  const types = (texts: string[]) => texts.join().match(/[a-z-]+/g)!;
  expect(types(listed).sort()).toEqual(types(declared).sort());
});

test('the API page names every declared event and type, and every member of a ruleset', () => {
  const { prose } = readPage('docs/reference/api.md');
  const declared = readPage('src/play/api-types.ts').text + readPage('macros/api-types.ts').text;
  const members = /^export interface Rules<[^]*(?=^export type Ruleset)/m.exec(
    readPage('src/kernel/ruleset.ts').text,
  )![0];
  const names = [
    ...declared.match(/(?<=')(:\w+)(?=':)/g)!,
    ...declared.match(/(?<=export (?:interface|type) )\w+/g)!,
    ...declared.match(/(?<=export type \{ ).+(?= \})/g)!.flatMap((list) => list.split(', ')),
    ...members.match(/(?<=^ {2})\w+(?=\??[:(])/gm)!,
  ];
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(prose))).toEqual([]);
});
