import { expect, test } from 'vitest';
import { macroTables } from '../../macros/tables';
import { builtInCatalog } from '../../src/catalog';
import { play } from '../support/story';
import { readPage, rowsOf, section } from './pages';

const catalog = builtInCatalog();
const tables = macroTables(catalog);

/** The brawl's options are in the macro reference. The other rulesets list theirs on their own pages. */
const ownerOf = (macro: string, keyword: string) =>
  Object.values(catalog).find(
    ({ id, fighterOptions, fightOptions }) =>
      id !== 'brawl' && { fighter: fighterOptions, fight: fightOptions }[macro]?.[keyword],
  )?.id;

const asTyped = (value: unknown) => `\`${JSON.stringify(Array.isArray(value) ? value.join(' ') : value)}\``;

test('a tournament takes the options of a fight, as its section says', () => {
  expect(tables.tournament.options).toEqual(tables.fight.options);
});

test.each(Object.keys(tables).filter((macro) => macro !== 'tournament'))(
  'the reference gives every option of <<%s>>, with its range, values and default',
  (macro) => {
    const rows = rowsOf(section('docs/macros.md', macro));
    for (const [keyword, spec] of Object.entries(tables[macro].options)) {
      if (ownerOf(macro, keyword)) continue;
      const row = rows.find(([option]) => option === `\`${keyword}\``);
      expect(row, keyword).toBeDefined();
      const [, takes, fallback] = row!;
      if (spec.type === 'integer') expect(takes, keyword).toBe(`${spec.min} to ${spec.max}`);
      for (const value of spec.values ?? []) expect(takes, keyword).toContain(value);
      if (spec.default !== undefined) expect(fallback, keyword).toBe(asTyped(spec.default));
    }
  },
);

test.each(Object.values(catalog).filter(({ id }) => id !== 'brawl'))(
  'the page of the rules $id names every option that they add',
  ({ id, fighterOptions, fightOptions }) => {
    const { prose } = readPage(`docs/rules-${id}.md`);
    const keywords = Object.keys({ ...fighterOptions, ...fightOptions });
    expect(keywords.filter((keyword) => !new RegExp(`\`${keyword}[\` ]`).test(prose))).toEqual([]);
  },
);

test('the API page lists just the members of setup.haymaker, and every family of strings', async () => {
  const { api } = await play('');
  const members = rowsOf(section('docs/api.md', 'setup.haymaker').split('###')[0]).flatMap(
    ([member]) => /^`(\w+)/.exec(member)?.[1] ?? [],
  );
  expect(members.sort()).toEqual(Object.keys(api).sort());

  const strings = section('docs/api.md', 'Strings');
  const families = new Set(Object.keys(api.strings).map((key) => key.split('.')[0]));
  expect([...families].filter((family) => !strings.includes(`\`${family}`))).toEqual([]);
});

test('the API page names every declared event and type, and every member of a ruleset', () => {
  const { prose } = readPage('docs/api.md');
  const declared = readPage('macros/api-types.ts').text;
  const names = [
    ...declared.match(/(?<=')(:\w+)(?=':)/g)!,
    ...declared.match(/(?<=export (?:interface|type) )\w+/g)!,
    ...declared.match(/(?<=export type \{ ).+(?= \})/g)!.flatMap((list) => list.split(', ')),
    ...Object.values(catalog).flatMap(Object.keys),
  ];
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(prose))).toEqual([]);
});
