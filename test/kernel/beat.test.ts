import { expect, test } from 'vitest';
import { woundTags } from '../../src/kernel/beat';

test.each([
  [0, []],
  [1, ['light']],
  [4, ['light']],
  [5, []],
  [9, []],
  [10, ['heavy']],
])('a blow of %i against 40 Health is tagged %j', (damage, force) => {
  expect(woundTags(damage, 30, 40).force).toEqual(force);
});

test('a fighter is desperate with a quarter of their Health or less', () => {
  expect([11, 10, 0].map((left) => woundTags(1, left, 40).state)).toEqual([[], ['desperate'], ['desperate']]);
});
