import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawWeighted, seededDice, seedStream } from '../../src/kernel/dice';
import { everyRoll } from '../../src/kernel/every-roll';
import { Mistake } from '../../src/kernel/mistake';
import { parseRoll } from '../../src/kernel/notation';
import { formatRoll, highestTotal, rollTotal } from '../../src/modules/brawl/rolls';
import { scriptedDice } from '../modules/support';

/** Chi-square at p = 0.001, by the number of faces. */
const CRITICAL = { 2: 10.83, 6: 20.52, 8: 24.32, 10: 27.88, 12: 31.26, 20: 43.82, 100: 148.23 };

function chiSquare(sides: number, rolls: number, roll: (index: number) => number) {
  const counts = Array(sides).fill(0);
  for (let index = 0; index < rolls; index++) counts[roll(index) - 1]++;
  expect(counts).toHaveLength(sides);
  return counts.reduce((sum, count) => sum + (count - rolls / sides) ** 2 / (rolls / sides), 0);
}

describe('seeded dice', () => {
  test.each(Object.entries(CRITICAL))('every face of a d%s is equally likely', (sides, critical) => {
    const dice = seededDice(seedStream('fair', sides));
    expect(chiSquare(+sides, 60_000, () => dice.roll(1, +sides))).toBeLessThan(critical);
  });

  test('the first roll is fair across the seeds 0, 1, 2…', () => {
    expect(chiSquare(6, 6000, (seed) => seededDice(seedStream(seed, 'dice')).roll(1, 6))).toBeLessThan(CRITICAL[6]);
  });

  test('one seed gives unrelated streams for different purposes', () => {
    const pair = (seed: number) =>
      ['dice', 'minds'].map((purpose) => seededDice(seedStream(seed, purpose)).roll(1, 10));
    expect(chiSquare(100, 10_000, (seed) => pair(seed)[0] * 10 - 10 + pair(seed)[1])).toBeLessThan(CRITICAL[100]);
  });

  test('a weight of 0 is never drawn, and the others are drawn in proportion', () => {
    const stream = seedStream(1, 'weights');
    const counts = [0, 0, 0, 0];
    for (let i = 0; i < 20_000; i++) counts[drawWeighted(stream, [0, 1, 3, 0])]++;
    expect([counts[0], counts[3]]).toEqual([0, 0]);
    expect(counts[2] / 20_000).toBeCloseTo(0.75, 1.7);
  });
});

test('trying every roll follows rolls that depend on earlier ones, and the chances total 1', () => {
  const chances = new Map<number, number>();
  everyRoll(
    (dice) => (dice.roll(1, 2) === 1 ? 0 : dice.roll(2, 6)),
    (total, chance) => chances.set(total, (chances.get(total) ?? 0) + chance),
  );
  expect([...chances.values()].reduce((a, b) => a + b)).toBeCloseTo(1, 12);
  expect(chances.get(0)).toBe(0.5);
  expect(chances.get(7)).toBeCloseTo(1 / 12, 12);
});

describe('dice notation', () => {
  test.each([
    ['1d1+10', [1], 11],
    ['2d6 + 3', [2, 5], 10],
    ['d20', [20], 20],
    ['2D6', [1, 6], 7],
    ['1d6+1d4', [6, 4], 10],
    ['2d6-1d4', [6, 6, 3], 9],
    [' 1d6 − 6 ', [1], -5],
    ['d%', [100], 100],
    ['5', [], 5],
  ])('%s with %j makes %i', (notation, faces, total) => {
    const dice = scriptedDice(...faces);
    expect(rollTotal(parseRoll(notation), dice)).toBe(total);
    dice.expectAllUsed();
  });

  test.each([
    ['2d', /as in "2d6"/],
    ['', /as in "2d6"/],
    ['2d6+', /as in "2d6"/],
    ['2 6', /as in "2d6"/],
    ['0d6', /from 1 to 100 dice/],
    ['1000000d6', /from 1 to 100 dice/],
    ['60d6+60d6', /from 1 to 100 dice/],
    ['1d0', /from 1 to 1000 sides/],
    ['9'.repeat(400), /at most 100000/],
  ])('%s is refused with the fix or the limit', (notation, message) => {
    expect(() => parseRoll(notation)).toThrow(message);
  });

  test('any text is a roll that prints and reads back the same, or a Mistake', () => {
    const piece = fc.oneof(
      fc.constantFrom('d', 'D', '+', '-', ' ', '%', '0'),
      fc.nat(30).map(String),
      fc.string({ maxLength: 2 }),
    );
    let read = 0;
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
        let roll;
        try {
          roll = parseRoll(pieces.join(''));
        } catch (error) {
          expect(error).toBeInstanceOf(Mistake);
          return;
        }
        read++;
        expect(parseRoll(formatRoll(roll))).toEqual(roll);
        expect(rollTotal(roll, seededDice(seedStream(read, 'any')))).toBeLessThanOrEqual(highestTotal(roll));
      }),
      { seed: 1, numRuns: 3000 },
    );
    expect(read).toBeGreaterThan(100);
  });
});
