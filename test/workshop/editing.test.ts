import { describe, expect, test } from 'vitest';
import { readManual, readRecipes } from '../../build/workshop-manual';
import { builtInRegistry } from '../../src/built-in';
import { macroTables } from '../../src/play/tables';
import { parseTwee } from '../../src/twee/parse-twee';
import { writeTwee } from '../../src/twee/write-twee';
import { openFiles } from '../../src/workshop/draft/open-files';
import { completionsAt } from '../../src/workshop/editor/complete';
import { helpAt } from '../../src/workshop/editor/help';
import { numbersIn } from '../../src/workshop/editor/numbers';

const macros = macroTables(builtInRegistry(), (kind) => (kind === 'stat' ? { grit: {} } : {}));
const ids = { fighter: ['rat'], maneuver: ['bite'], stat: ['grit'], status: ['poison'], gear: ['mail'] };
const reference = { macros, ids, tags: { hit: 'moment' }, manual: readManual() };

/** The bar marks the cursor. */
const at = (typed: string) => {
  const text = `:: Dark Hall\n<<set $gold to 1>>\n${typed}`;
  return [text.replace('¦', ''), text.indexOf('¦'), reference] as const;
};
const offered = (typed: string) => completionsAt(...at(typed))?.options.map(({ label }) => label);

describe('completion', () => {
  test('offers every macro and every option in the tables', () => {
    expect(offered('<<¦')).toEqual(expect.arrayContaining(Object.keys(macros)));
    for (const [macro, { options }] of Object.entries(macros)) {
      expect(offered(`<<${macro} "rat" ¦`)).toEqual(expect.arrayContaining(Object.keys(options)));
    }
  });

  test.each([
    ['<<fight "you" vs "3 r¦', 'rat'],
    ['<<haymaker-fight "you" v¦>>', 'vs'],
    ['<<fighter "rat"\n  health 5 gr¦', 'grit'],
    ['<<fighter "rat" name "has >>" has "¦">>', 'mail'],
    ['<<maneuver "a" damage "1d6 + g¦', 'grit'],
    ['<<fight "a" "b" win [[Da¦', 'Dark Hall'],
    ['<<fight "a" "b" rules ¦', 'd20'],
    ['<<maneuver "a" supply "$g¦', '$gold'],
    [':: Line [flavor by¦', 'by-rat'],
  ])('at %j offers %s', (typed, label) => expect(offered(typed)).toContain(label));

  test('offers no option twice, and nothing in prose', () => {
    expect(offered('<<fighter "rat" health 5 ¦')).not.toContain('health');
    expect(offered('<<fighter "rat">> he¦')).toBeUndefined();
  });
});

describe('help', () => {
  test("gives the manual's meaning and the table's bounds, on a keyword and on its value", () => {
    for (const typed of ['<<fight "a" "b" ro¦om 4>>', '<<fight "a" "b" room 4¦>>']) {
      expect(helpAt(...at(typed))?.text).toMatch(/^Steps from the middle.* from 1 to 50; by default 3\.$/);
    }
  });

  test('gives a default once, whether the table or only the manual has it', () => {
    expect(helpAt(...at('<<fight "a" "b" hu¦mans 2>>'))?.text.match(/default 1/g)).toHaveLength(1);
    expect(helpAt(...at('<<shop "a" se¦lls 2>>'))?.text.match(/default 50/g)).toHaveLength(1);
  });

  test('reads by itself, and names other rules only where the meaning differs', () => {
    const { fighter, fight } = reference.manual;
    expect(fighter.options.health).toBe('Their starting Health. In the brawl: Their Health when unhurt.');
    expect(fighter.options.wounds).toBe('Health already lost.');
    expect(fight.options['crowd-one-in']).toBe('The crowd spots one cheat in this many.');
  });

  test('finds something in the manual for every macro', () => {
    expect(Object.keys(macros).filter((macro) => macro !== 'gear' && !reference.manual[macro])).toEqual([]);
  });
});

test('the numbers that can be tuned are named, and those that are names or prose are left out', () => {
  const text = `3 rats /* <<fighter "old" health 1>> */
<<set $player to { hp: 30, rate: 1.5 }>>
<<maneuver "cut-2" name "Form 7" damage "2d6 - 1" bonus -2>>
<<fight "you" vs "3 rat" seed 5 rules "d20" win [[Room 9]]>>`;
  const numbers = numbersIn(text, ['set', ...Object.keys(macros)]);
  expect(numbers.map(({ label }) => label)).toEqual([
    '$player: hp: ‹30›',
    'cut-2: damage "‹2›d6 - 1"',
    'cut-2: damage "2d‹6› - 1"',
    'cut-2: damage "2d6 - ‹1›"',
    'cut-2: bonus ‹-2›',
    'fight: vs "‹3› rat"',
  ]);
  for (const { from, to, value } of numbers) expect(text.slice(from, to)).toBe(String(value));
});

test('passages with awkward names and lines are written as Twee that reads back the same', () => {
  const passages = [{ name: 'A [b] {c} \\', tags: ['x]'], layout: { position: '1,2' }, text: 'One\n::selection {}' }];
  expect(parseTwee(writeTwee(passages), 'a.twee')).toMatchObject(passages);
});

test('several files make one story, with scripts as passages', async () => {
  const { text } = await openFiles([new File([':: B\r\nb'], 'b.twee'), new File(['go();'], 'a.js')]);
  expect(parseTwee(text!, '')).toMatchObject([
    { name: 'a.js', tags: ['script'], text: 'go();' },
    { name: 'B', text: 'b' },
  ]);
});

test('each recipe has a title of its own, and says what it shows', () => {
  const recipes = readRecipes();
  expect(new Set(recipes.map(({ title }) => title)).size).toBe(recipes.length);
  expect(recipes.filter(({ about }) => !about)).toEqual([]);
});
