import { describe, expect, test } from 'vitest';
import { readStory } from '../../src/cli/story/read-story';
import { messageOf } from '../../src/kernel/mistake';
import { MOST } from '../../src/tables/table';
import { formatProblem } from '../../src/twee/story';
import { folderWith, type Files } from '../support/folder';

const START = { 'story.twee': ':: Start\nHello.' };

/** The macros of a story's tables, without the rows that they came from. */
async function macrosOf(files: Files) {
  const { passages } = await readStory(folderWith({ ...START, ...files }));
  return passages.flatMap(({ lines, text }) => (lines ? text.replace(/ \/\* .* \*\//g, '').split('\\\n') : []));
}

async function refusalOf(files: Files) {
  const folder = folderWith({ ...START, ...files });
  return (await readStory(folder).then(() => 'It was read.', messageOf)).replaceAll(folder, '').replace(/^[/\\]/gm, '');
}

const CLEAN = 'id,name,max-health,drops\nwolf,Zoë,9,"$gold 1, $xp 2"\nogre,,1200,\n';
const withHealth = (cell: string) => CLEAN.replace('1200', cell);
const parted = (separator: string) => CLEAN.replace(/,(?! )/g, separator);

describe('a table gives the same macros', () => {
  const same: [string, string | Buffer, string?][] = [
    ['when clean', CLEAN],
    ['with semicolons', parted(';')],
    ['with tabs', parted('\t').replaceAll('"', ''), 'fighters.tsv'],
    ['with spaces after its commas', parted(', ')],
    ['after a sep= line', `sep=:\r\n${parted(':')}`],
    ['with a byte-order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${parted('\t')}`, 'utf16le')],
    ['with other capitals and spaces in its headings', CLEAN.replace('id,name,max-health', ' ID ,Name,Max Health')],
    ['under a title with another separator in it', `Beasts, big, small, and more, v2\n;;;\n${parted(';')}`],
    ['with empty rows and columns', CLEAN.replace(/^(?=.)/gm, ',,,,,,\n\n,').replace(/(.)$/gm, '$1,,')],
    ['with a column of notes', CLEAN.replace(/^id/, 'Notes,id').replace(/^(?=wolf|ogre)/gm, 'too strong?,')],
    ['with rows that are left out', `${CLEAN}# bosses,,,\n#lich,,x,\n${CLEAN.split('\n')[0]}`],
    ['with a dash for a blank', CLEAN.replace('ogre,,', 'ogre,-,')],
    ['with a list on two lines', CLEAN.replace('1, ', '1\n')],
    ...['"1,200"', '1200.00', '"1200,0"', '1 200', '"1.200,00"', '1.20E+03', '€1200', '１２００'].map(
      (cell): [string, string] => [`with ${cell} for 1200`, withHealth(cell)],
    ),
    ['named as Google Sheets does', CLEAN, 'My Game - Fighters (1).CSV'],
  ];
  test.for(same)('%s', async ([, contents, name = 'fighters.csv']) => {
    expect(await macrosOf({ [name]: contents })).toEqual([
      '<<haymaker-fighter "wolf" name "Zoë" max-health 9 drops "$gold 1, $xp 2">>',
      '<<haymaker-fighter "ogre" max-health 1200>>',
    ]);
  });
});

test('a cell is read by what its option takes', async () => {
  const table = 'id;name;ask;chance;damage\na;1,50;WAHR;25%;power * 1,5\nb;TRUE;no;+5;max(1,2)\n;;FALSE;;';
  expect(await macrosOf({ 'maneuvers.csv': table })).toEqual([
    '<<haymaker-maneuver "a" name "1,50" ask true chance 25 damage "power * 1.5">>',
    '<<haymaker-maneuver "b" name "TRUE" ask false chance 5 damage "max(1,2)">>',
  ]);
});

test('a cell of a TSV may start with a quote of its own', async () => {
  expect(await macrosOf({ 'gear.tsv': 'id\tname\naxe\t"Old" Tom\nbow\tBow' })).toEqual([
    '<<haymaker-gear "axe" name "\\"Old\\" Tom">>',
    '<<haymaker-gear "bow" name "Bow">>',
  ]);
});

describe('a table is refused, with the place and the cause,', () => {
  const refused: [string, string | Buffer, RegExp][] = [
    ['for a bad value', withHealth('0'), /^fighters.csv:3: row 3, column max-health: It needs a whole number from 1/],
    ['below a cell of two lines', withHealth('0').replace('Zoë', '"a\nb"'), /^fighters.csv:4: row 3, column max-h/],
    ['below a sep= line', `sep=,\n\n${withHealth('0')}`, /^fighters.csv:5: row 4, column max-health/],
    ['once for a wrong heading', CLEAN.replace('name', 'nmae'), /^fighters.csv:1: row 1, column B: .*mean "name".*$/],
    ['for two like headings', CLEAN.replace('drops', 'Name'), /row 1, column D: Column B is name already/],
    ['for an id used twice', CLEAN.replace('ogre', 'Wolf'), /row 3, column id: "wolf" is already the id of row 2/],
    ['for a missing id', CLEAN.replace('ogre', ''), /row 3, column id: This row has no id/],
    ['for an id of two words', CLEAN.replace('ogre', 'big ogre'), /row 3, column id: "big ogre" cannot be an id/],
    ['for a list with no quotes', CLEAN.replaceAll('"', ''), /row 2, column E: .* must be in quotes/],
    ['for one that moves only blanks', 'id,has,name\nwolf,mail, helm,', /row 2, column D: .* must be in quotes/],
    ['for an open quote', CLEAN.replace('ogre,', 'ogre,"Big'), /row 3, column name: A quote is never closed/],
    ['for a number with two readings', withHealth('1.200'), /row 3, column max-health: "1.200" may mean 1200 or 1.2/],
    ['for a date', withHealth('01/02/2024'), /row 3, column max-health: .* is a date/],
    ['for a failed formula', CLEAN.replace('Zoë', '#NAME?'), /row 2, column name: #NAME\? is the spreadsheet's/],
    ['for a row of totals', `${CLEAN}Total,,1209,`, /row 4, column id: This looks like a row of totals/],
    ['for rows that are like each other', 'id,like\na,b\nb,a', /row 2, column like: .*circle/],
    ['with no headings', 'wolf,9', /^fighters.csv:1: no column is headed "id"/],
    ['when empty', '', /^fighters.csv:1: this table is empty/],
    ['in Windows-1252', Buffer.from(CLEAN, 'latin1'), /^fighters.csv:2: .*Windows-1252.*"CSV UTF-8"/],
    ['past its size', ',,,\n'.repeat(1_400_000), /^fighters.csv: a table may be at most 5 MB/],
    [
      'past the most rows',
      `id\n${Array.from({ length: MOST.rows + 1 }, (_, row) => `foe-${row}`).join('\n')}`,
      /row 20002: .* 20000 rows in all/,
    ],
    ['with only the first of many mistakes', `id,health\n${'a b,1\n'.repeat(500)}`, /^(.*\n){20}.*more mistakes.*$/],
  ];
  test.for(refused)('%s', async ([, contents, message]) => {
    expect(await refusalOf({ 'fighters.csv': contents })).toMatch(message);
  });

  test('for an id that another table has', async () => {
    expect(await refusalOf({ 'a/gear.csv': 'id\naxe', 'b/gear.csv': 'id\n\naxe' })).toMatch(
      /b.gear.csv:3: row 3, column id: "axe" is already the id of row 2 of .a.gear.csv/,
    );
  });
});

test('what looks like a table and is not read gets a warning', async () => {
  const files = { 'monsters.csv': CLEAN, 'gear.xlsx': 'PK', 'fighters.ods': 'PK', 'fighters.csv': CLEAN };
  const { warnings } = await readStory(folderWith({ ...START, ...files }));
  expect(warnings.map(formatProblem)).toEqual([
    expect.stringMatching(/gear.xlsx:1: this file is left out. Save it as CSV/),
    expect.stringMatching(/monsters.csv:1: this file is left out.* name it .*fighters.csv/),
  ]);
});
