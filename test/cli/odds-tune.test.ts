import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readChance } from '../../src/cli/odds/flags';
import { withProgress } from '../../src/cli/terminal';
import { finish } from '../../src/odds/slices';
import { closestTry, searchForWinRate as searchInSlices } from '../../src/odds/win-rate-search';
import { percent } from '../../src/tools/format';
import { call, json, storyWith } from '../odds/command';

const search = (range, target: number, attempt) =>
  finish(
    searchInSlices(range, target, function* (value) {
      yield 0;
      return attempt(value);
    }),
  );

test('tune finds the Health that gives the reference win rate', async () => {
  const found = await json(storyWith(), 'tune you dinah --vary dinah.health --target 25.13%');
  expect(found).toMatchObject({ vary: 'dinah.health', value: 60, reached: true, exact: true });
  expect(found.win.toFixed(6)).toBe('0.251338');
});

test('tune says so when one point is too big a step', async () => {
  const { status, stdout } = await call(storyWith(), 'tune you dinah --vary dinah.skill --target 0.3');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^No value of dinah.skill gives 30.0%. The closest is dinah.skill=7, which wins 22.9%.\nOne point/,
  );
});

test('tune says so when the target is out of reach', async () => {
  const { stdout } = await call(storyWith(), 'tune you dinah --vary dinah.toughness --target 0.99');
  expect(stdout).toMatch(/^No value of dinah.toughness gives 99.0%. The closest is dinah.toughness=0.*\nFrom 0 to/);
});

test.each([
  ['', 1, 'No value comes within --tolerance 2.0% of the target.'],
  [' --tolerance 0.1', 0, ''],
])('tune fails unless it reaches its target, and still prints its JSON:%s', async (more, status, stderr) => {
  const run = await call(storyWith(), `tune you dinah --vary dinah.skill --target 0.3 --json${more}`);
  expect([run.status, run.stderr, JSON.parse(run.stdout).reached]).toEqual([status, stderr, !status]);
});

test('The search finds the nearest value on any curve that moves one way, in few tries', () => {
  const value = fc.integer({ min: -300, max: 300 });
  fc.assert(
    fc.property(
      value,
      value,
      fc.constantFrom(-1, -0.02, 0.02, 1),
      fc.integer({ min: 1, max: 99 }),
      (start, middle, slope, wanted) => {
        const target = wanted / 100;
        const win = (at: number) => 0.8 / (1 + Math.exp(slope * (middle - at)));
        const tries = search({ start, min: -300, max: 300 }, target, (at) => ({ value: at, win: win(at) }));
        const least = Math.min(...Array.from({ length: 601 }, (_, index) => Math.abs(win(index - 300) - target)));
        expect(Math.abs(closestTry(tries, start, target).win - target)).toBeCloseTo(least, 7);
        expect(tries.length).toBeLessThan(35);
      },
    ),
    { seed: 8, numRuns: 500 },
  );
});

test('The search keeps to the values that can be judged', () => {
  const tries = search({ start: 10, min: 1, max: 1000 }, 0.9, (value) =>
    value > 100 ? undefined : { value, win: value / 200 },
  );
  expect(closestTry(tries, 10, 0.9).value).toBe(100);
});

test.each(['0.7', '.7', '0,7', '70%', '70 %', ' 0.70 '])('The target %j is seven in ten', (typed) => {
  expect(readChance(typed)).toBe(0.7);
});

test('A percentage never rounds a doubt to a certainty', () => {
  expect([0, 1e-6, 0.5, 0.99999, 1].map((chance) => percent(chance))).toEqual([
    '0.0%',
    '<0.1%',
    '50.0%',
    '>99.9%',
    '100.0%',
  ]);
});

test.each([
  [true, 1000, /^(\r\[#*-*\] +\d+% Solving){2}\r +\r$/],
  [true, 1, /^$/],
  [false, 1000, /^$/],
])('The progress bar needs a terminal (%s) and long work (%i ms a slice)', (isTTY, slice, expected) => {
  let [written, clock] = ['', 0];
  function* work() {
    for (const done of [0.25, 0.5]) {
      clock += slice;
      yield done;
    }
    return 'result';
  }
  expect(withProgress({ isTTY, write: (text) => (written += text) }, () => clock)('Solving', work())).toBe('result');
  expect(written).toMatch(expected);
});
