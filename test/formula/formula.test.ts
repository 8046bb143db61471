import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileFormula, type Bindings, type Scope } from '../../src/formula/compile';
import { compileCondition } from '../../src/formula/condition';
import { meanOf, distributionOf } from '../../src/formula/distribution';
import { runWithTrace } from '../../src/formula/trace';
import { seededDice, seedStream } from '../../src/kernel/dice';
import { everyRoll } from '../../src/kernel/every-roll';
import { LIMITS } from '../../src/kernel/limits';
import { Mistake } from '../../src/kernel/mistake';
import type { StoryValues } from '../../src/kernel/fight';

const NAMES: Record<string, number> = { str: 3, armor: 1, 'max-health': 30, health: 10, 'rat-2.health': 4 };
const bindings: Bindings<Scope> = {
  has: (name) => Object.hasOwn(NAMES, name),
  near: () => Object.keys(NAMES),
  reader: (name) => () => NAMES[name],
  variable: () => undefined,
};
const scope = (story: StoryValues = {}, seed = 1): Scope => ({
  dice: seededDice(seedStream(seed, 'test')),
  story,
  diceTimes: 1,
  kept: undefined,
  faces: undefined,
});
const compiled = (text: string) => compileFormula(text, bindings);

test.each<[string, number]>([
  ['1d1+10', 11],
  ['2 + 3 * 4', 14],
  ['(2 + 3) * 4', 20],
  ['7 / 2', 3],
  ['7 / 2 + 7 / 2', 7],
  ['-7 / 2', -4],
  ['49 * (1 / 49)', 1],
  ['5 / 0', 0],
  ['4d1+-1', 3],
  ['str-armor', 2],
  ['max-health-health', 20],
  ['rat-2.health-1', 3],
  ['STR × 2 − 1', 5],
  ['min(str, 2, 9) + max(1, 4) + abs(-2) + floor(1.5) + ceil(1.5)', 11],
  ['if(str gt 2 and not armor is 0, 5, 6)', 5],
  ['str >= 4 || armor !== 1', 0],
  ['count(str, 1, 1) + dice(str, 1)', 6],
  ['2d1!=3', 1],
])('%s is %d', (text, value) => {
  expect(compiled(text).run(scope())).toBe(value);
});

test("the story's expressions are asked whole, and text that looks like dice is rolled", () => {
  const formula = compiled(
    "$pc.weapon.dmg + if($bag.has('a)b') and $class is 'mage', setup.rank(), 0) - visited('Crypt')",
  );
  expect(formula.asks).toEqual(['$pc.weapon.dmg', "$bag.has('a)b')", '$class', 'setup.rank()', "visited('Crypt')"]);
  const values = ['3d1 + 1', true, 'mage', 10, 2];
  expect(formula.run(scope(Object.fromEntries(formula.asks.map((ask, place) => [ask, values[place]]))))).toBe(12);
});

test.each(['$a ? $b : $c', '$list.some(x => x.hp > 0)', 'def $knife', '$a + $b gt 3', 'hasKnife()'])(
  'the condition %s goes to the story whole',
  (text) => {
    expect(compileCondition(text, bindings).asks).toEqual([text]);
  },
);

test.each<[string, number]>([
  ['4d6kh3', 15869 / 1296],
  ['d6!', 4.2],
  ['d4!', 10 / 3],
  ['2d20kh1 >= 15', 0.51],
  ['2d20kl1 >= 15', 0.09],
  ['d%', 50.5],
  ['count(6, 6, 5)', 2],
])('%s has the mean %d, worked out and rolled', (text, mean) => {
  const formula = compiled(text);
  const rolling = scope();
  expect(meanOf(distributionOf(formula, rolling))).toBeCloseTo(mean, 5);
  const rolled = Array.from({ length: 20_000 }, () => formula.run(rolling)).reduce((sum, each) => sum + each) / 20_000;
  expect(Math.abs(rolled - mean)).toBeLessThan(0.01 + mean / 50);
});

test('dice with too many ways to list are sampled, and say so', () => {
  expect(distributionOf(compiled('100d1000 * 100d1000'), scope()).estimated).toBe(true);
});

test.each<[string, string]>([
  ['2d', 'Write dice as the number'],
  ['0d6', 'Roll from 1 to 100 dice'],
  ['1000000d6', 'Roll from 1 to 100 dice'],
  ['2d6kh3', 'Keep from 1 to 2'],
  ['1 +', 'at the end: A number, dice or a name is needed'],
  ['(1 + 2', 'A closing bracket is missing'],
  ['str = 3', 'at character 5: To compare two things, write "=="'],
  ['str ? 1 : 2', 'write if(test, a, b)'],
  ['1 < str < 5', 'Join two comparisons'],
  ['1d6 + srt', 'at character 7: There is no name "srt". Did you mean "str"?'],
  ['mx(1, 2)', 'Did you mean "max"?'],
  ['if(1, 2)', 'if takes 3'],
  ["'fire' + 1", 'text can only be compared'],
  ['constructor', 'There is no name'],
  [`${'('.repeat(60)}1${')'.repeat(60)}`, `at most ${LIMITS.formulaDepth}`],
  ['1+'.repeat(300), `at most ${LIMITS.formula} characters`],
])('%s is refused with its fix', (text, message) => {
  expect(() => compiled(text)).toThrow(message);
});

test('any text is either a formula with a whole result, or a Mistake', () => {
  const pieces = [
    ...'()+-*/,<>=!.\'"$_ 0169d%k',
    'str',
    'max',
    'if(',
    'count(',
    ' and ',
    'not ',
    '2d6',
    'kh',
    '$a',
    '[',
    ']',
    '\n',
  ];
  fc.assert(
    fc.property(
      fc.oneof(
        fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((all) => all.join('')),
        fc.string(),
      ),
      (text) => {
        try {
          expect(Number.isSafeInteger(compiled(text).run(scope({ $a: 2 })))).toBe(true);
        } catch (error) {
          expect(error).toBeInstanceOf(Mistake);
        }
      },
    ),
    { seed: 1, numRuns: 5000 },
  );
});

const { formula: anyFormula } = fc.letrec<{ formula: string }>((tie) => ({
  formula: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom('2', 'str', '1d3', '2d2', '2d3kh1', '3d2kl2', 'count(2, 3, 2)', '$dice'),
    fc
      .tuple(tie('formula'), fc.constantFrom('+', '-', '*', '/', '>=', '==', 'and', 'or'), tie('formula'))
      .map((parts) => `(${parts.join(' ')})`),
    fc.tuple(tie('formula'), tie('formula')).map(([test, then]) => `if(${test}, ${then}, 1d2)`),
    fc.tuple(tie('formula'), tie('formula')).map((parts) => `max(${parts})`),
  ),
}));

test("a formula's chances are those of rolling it every way, and its working rolls what it rolls", () => {
  const story = { $dice: '1d2 + 1' };
  fc.assert(
    fc.property(anyFormula, fc.nat(), (text, seed) => {
      const formula = compiled(text);
      const listed = new Map<number, number>();
      everyRoll(
        (dice) => formula.run({ ...scope(story), dice }),
        (value, chance) => listed.set(value, (listed.get(value) ?? 0) + chance),
      );
      const { values, chances } = distributionOf(formula, scope(story));
      expect(values).toEqual([...listed.keys()].sort((a, b) => a - b));
      values.forEach((value, place) => expect(chances[place]).toBeCloseTo(listed.get(value)!, 9));
      const [plain, watched] = [scope(story, seed), scope(story, seed)];
      expect([runWithTrace(formula, watched).result, watched.dice.roll(1, 1000)]).toEqual([
        formula.run(plain),
        plain.dice.roll(1, 1000),
      ]);
    }),
    { seed: 2, numRuns: 150 },
  );
});

test('a name that can have one value alone changes neither the result nor the dice that are rolled', () => {
  const story = { $dice: '1d2 + 1' };
  fc.assert(
    fc.property(anyFormula, fc.constantFrom(0, 3), fc.constantFrom('figure', 'test'), (text, str, use) => {
      const everyWay = (reader: Bindings<Scope>['reader'], typed: string) => {
        const formula = compileFormula(typed, { ...bindings, reader }, use);
        const ways: number[][] = [];
        everyRoll(
          (dice) => formula.run({ ...scope(story), dice }),
          (value, chance) => ways.push([value, chance]),
        );
        return ways;
      };
      const varying = (name: string) => () => (name === 'str' ? str : 2);
      const withName = text.replace(/\b2\b(?=[ )]|$)/g, 'armor');
      expect(everyWay((name) => (name === 'str' ? str : varying(name)), withName)).toEqual(everyWay(varying, withName));
    }),
    { seed: 3, numRuns: 300 },
  );
});
