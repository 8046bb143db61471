import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copy, isSame } from '../../src/kernel/json';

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

test('data is the same exactly when it is equal after a trip through JSON', () => {
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, '0', null, false),
      fc.array(tie('data'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('0', 'a'), fc.option(tie('data'), { nil: undefined }), { maxKeys: 2 }),
    ),
  }));
  fc.assert(
    fc.property(data, data, (first, second) => {
      expect(isSame(first, throughJson(first))).toBe(true);
      expect(isSame(first, second)).toBe(isDeepStrictEqual(throughJson(first), throughJson(second)));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
