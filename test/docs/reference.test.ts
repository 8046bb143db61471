import { describe, expect, test } from 'vitest';
import { builtInRegistry } from '../../src/built-in';
import { LIMITS } from '../../src/kernel/limits';
import { joinTables, type OptionSpec, type OptionTable } from '../../src/kernel/options';
import { FIGHTER_OPTIONS, MOST } from '../../src/modules/adventure/options';
import { BATTLE_IDS } from '../../src/modules/battle';
import { STOCK_RULESETS } from '../../src/modules/battle/definitions/stock';
import { MOMENTS } from '../../src/modules/battle/telling/words';
import { BASE_KINDS } from '../../src/play/kinds';
import { commonFightOptions, macroTables, ownTable } from '../../src/play/tables';
import { play } from '../support/story';
import { namesIn, readPage, section, tablesOf } from './pages';

const catalog = builtInRegistry().catalog;
const tables = macroTables(builtInRegistry());
const { battle, brawl } = catalog;
const nothingDefined = () => ({});

/** Some of a macro's options, and the page and heading under which they stand. */
type Place = readonly [macro: string, page: string, heading: string, options: OptionTable];

const whole = (page: string, macro: string, heading = macro): Place => [macro, page, heading, tables[macro].options];

const beyond = (options: OptionTable, others: OptionTable): OptionTable =>
  Object.fromEntries(Object.entries(options).filter(([keyword]) => !(keyword in others)));

const ofFighters = (id: string) => ownTable(catalog[id], 'fighter', nothingDefined)!;
const ofBattlers = joinTables(BATTLE_IDS.map(ofFighters));
const looks = Object.fromEntries(Object.entries(tables.fighter.options).filter(([, { isLive }]) => isLive));

/** What a stock ruleset gives to fighters. A stat's default is in the ruleset's `stats`, and not in the table. */
function ofBattler(id: string): OptionTable {
  const table = { ...beyond(ofFighters(id), FIGHTER_OPTIONS) };
  for (const [, stat, usual] of String(STOCK_RULESETS[id].stats).matchAll(/([\w-]+) (\d+)/g))
    table[stat] = { ...table[stat], default: Number(usual) };
  return table;
}

const REFERENCE: Place[] = [
  ['fighter', 'macros', 'fighter', { ...BASE_KINDS.fighter.options, ...looks }],
  ['fighter', 'battles', 'fighter', ofBattler('battle')],
  ['fighter', 'house-rules', 'fighter', beyond({ ...ofBattler('d20'), ...ofBattler('gamebook') }, ofBattler('battle'))],
  ['fighter', 'rules-brawl', 'fighter', ofFighters('brawl')],
  ['fight', 'macros', 'fight', commonFightOptions(builtInRegistry())],
  ['fight', 'battles', 'fight', battle.fightOptions!],
  ['fight', 'rules-brawl', 'fight', brawl.fightOptions!],
  ['fighter', 'rules-stances', 'Options of .<<fighter>>.', ofFighters('stances')],
  ['fight', 'rules-stances', 'Options of .<<fight>>.', catalog.stances.fightOptions!],
  ['fight', 'rules-closed-fists', 'Options', catalog['closed-fists'].fightOptions!],
  ['maneuver', 'battles', 'maneuver', ownTable(battle, 'maneuver', nothingDefined)!],
  ['maneuver', 'rules-brawl', 'maneuver', ownTable(brawl, 'maneuver', nothingDefined)!],
  whole('battles', 'stat'),
  whole('battles', 'status'),
  ['gear', 'adventures', 'gear', beyond(tables.gear.options, tables.status.options)],
  ['item', 'adventures', 'item', beyond(tables.item.options, tables.maneuver.options)],
  ['class', 'adventures', 'class', beyond(tables.class.options, ofBattlers)],
  ['fighter', 'adventures', 'fighter', FIGHTER_OPTIONS],
  ...['party', 'loot', 'encounter'].map((macro) => whole('adventures', macro)),
  whole('house-rules', 'ruleset'),
  whole('layouts', 'fightpart'),
  ...['interrupt', 'affect', 'endfight', 'skillcheck', 'fightercard'].map((macro) => whole('macros', macro)),
  ...['shop', 'rest', 'partysheet', 'bestiary'].map((macro) => whole('screens', macro)),
  ...['createfighter', 'prematch', 'settingvote'].map((macro) => whole('playing-together', macro, `.*<<${macro}>>.`)),
];

/** Its one option is explained in sentences, with no table. */
const IN_PROSE: Place = ['fighter', 'rules-closed-fists', 'Options', ofFighters('closed-fists')];

/** The manual's words for each type of value. */
const TAKES: Partial<Record<OptionSpec['type'], RegExp>> = {
  boolean: /^flag$/,
  text: /^text\b|\btrack\b/,
  pronouns: /^text$/,
  id: /^id$/,
  ids: /\bids$/,
  list: /\blist$/,
  dice: /^(roll|dice)$/,
  formula: /^formula$/,
  condition: /^condition$/,
  passage: /^passage$/,
  image: /^picture$/,
  variable: /^variable$/,
};

const asTyped = (value: unknown) => JSON.stringify(Array.isArray(value) ? value.join(' ') : value);

const valuesIn = (cell: string) => Array.from(cell.matchAll(/`"([^"]*)"`/g), ([, values]) => values.split(' ')).flat();

/** A default has a column, or ends the meaning. A row of several options gives one for them all, or one each. */
const defaultsIn = (row: Record<string, string>) =>
  (row.Default ?? row.Meaning.split('; default ')[1] ?? '').split(', ').map((usual) => usual.replaceAll('`', ''));

const optionRows = (page: string, heading: string) =>
  tablesOf(section(`docs/reference/${page}.md`, heading), 'Option').flatMap((row) =>
    namesIn(row.Option).map((keyword, place) => ({
      keyword,
      row,
      usual: defaultsIn(row)[place] ?? defaultsIn(row)[0],
    })),
  );

function expectTakes(row: Record<string, string>, { type, values, min, max }: OptionSpec) {
  // The stance duel's tables have no column for it: its values are in the row, and its ranges under Limits.
  if (row.Takes === undefined) {
    if (type === 'choice')
      expect([...new Set(valuesIn(row.Default + row.Meaning))].sort(), row.Option).toEqual([...values!].sort());
  } else if (values) expect(valuesIn(row.Takes).sort(), row.Option).toEqual([...values].sort());
  else if (type === 'integer' || type === 'number') expect(row.Takes, row.Option).toBe(`${min} to ${max}`);
  else expect(row.Takes, row.Option).toMatch(TAKES[type]!);
}

test('the list of macros has each one', () => {
  const listed = tablesOf(readPage('docs/reference/macros.md').prose, 'Macro').map(
    (row) => /<<(\w+)/.exec(row.Macro)![1],
  );
  expect(listed.sort()).toEqual([...Object.keys(tables), 'agree'].sort());
});

const TAKES_THOSE_OF: Record<string, string> = {
  tournament: 'fight',
  gear: 'status',
  item: 'maneuver',
  class: 'fighter',
};

test.each(Object.keys(tables))('every option of <<%s>> belongs to a section that is checked here', (macro) => {
  const placed = [...REFERENCE, IN_PROSE]
    .filter(([each]) => each === macro || each === TAKES_THOSE_OF[macro])
    .flatMap(([, , , options]) => Object.keys(options));
  expect(Object.keys(tables[macro].options).filter((keyword) => !placed.includes(keyword))).toEqual([]);
});

describe.each(REFERENCE)('the table for <<%s>> in %s.md', (macro, page, heading, options) => {
  const rows = () => optionRows(page, heading);

  test('has a row for each option, and no other', () => {
    expect(
      rows()
        .map(({ keyword }) => keyword)
        .sort(),
    ).toEqual(Object.keys(options).sort());
    expect(Object.keys(tables[macro].options)).toEqual(expect.arrayContaining(Object.keys(options)));
  });

  test('gives what each takes, and its default', () => {
    for (const { keyword, row, usual } of rows().filter(({ keyword }) => keyword in options)) {
      const spec = options[keyword];
      // The rulesets are listed once, under <<fight>>.
      expectTakes(row, keyword === 'rules' && macro !== 'fight' ? { type: 'id' } : spec);
      // An empty list is the same as none.
      if (spec.default === undefined || spec.default === '') continue;
      if (String(spec.default) === String(spec.values)) expect(usual, keyword).toMatch(/^all\b/);
      else expect(usual, keyword).toBe(asTyped(spec.default));
    }
  });
});

test('no table of options on these pages stands outside the sections that are checked', () => {
  for (const page of ['macros', 'battles', 'adventures', 'screens', 'house-rules', 'layouts']) {
    const checked = REFERENCE.filter(([, each]) => each === page).flatMap(([, , heading]) => optionRows(page, heading));
    const all = tablesOf(readPage(`docs/reference/${page}.md`).prose, 'Option').flatMap((row) => namesIn(row.Option));
    expect(all.sort(), page).toEqual(checked.map(({ keyword }) => keyword).sort());
  }
});

test('the page of Closed Fists names what it adds to a fighter', () => {
  const [, page, heading, options] = IN_PROSE;
  expect(namesIn(section(`docs/reference/${page}.md`, heading))).toEqual(expect.arrayContaining(Object.keys(options)));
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
  const members = tablesOf(section('docs/reference/api.md', 'setup.haymaker'), 'Member').flatMap((row) =>
    namesIn(row.Member),
  );
  expect(members.sort()).toEqual(Object.keys(api).sort());

  const strings = section('docs/reference/api.md', 'Strings');
  const families = new Set(Object.keys(api.strings).map((key) => key.split('.')[0]));
  expect([...families].filter((family) => !strings.includes(`\`${family}`))).toEqual([]);
});

test("the API page lists just the types of a battle's events", () => {
  const declared = ['src/character/events.ts', 'src/modules/battle/events.ts'].flatMap((file) =>
    readPage(file).text.match(/(?<=type:\s+)'[^;}]+/g)!,
  );
  const listed = tablesOf(section('docs/reference/api.md', 'Events'), '`type`').flatMap((row) =>
    valuesIn(row['`type`']),
  );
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
