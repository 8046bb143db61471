import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copy } from '../../src/kernel/json';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

test('a copy is what a trip through JSON gives', () => {
  const anything = fc.anything({ withDate: true, withMap: true, withSparseArray: true, withNullPrototype: true });
  fc.assert(
    fc.property(anything, (value) => {
      expect(copy({ value })).toStrictEqual(throughJson({ value }));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a field named __proto__ stays a field', () => {
  expect(Object.keys(copy(JSON.parse('{"__proto__":{"a":1}}')))).toEqual(['__proto__']);
});

test('a copy shares nothing with the original', () => {
  const original = { health: [40, 40] };
  copy(original).health[0] = 1;
  expect(original.health).toEqual([40, 40]);
});
