import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { SUGARCUBE_NAMES } from '../../src/packing/link';

test("a restartable pack is handed each of SugarCube's names that it uses", () => {
  const folder = inRoot('src', 'sugarcube', 'globals');
  const source = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
  const declared = Array.from(source.join('\n').matchAll(/^declare \w+ (\w+)/gm), ([, name]) => name);
  expect(SUGARCUBE_NAMES.split(',')).toEqual([...new Set(declared)].sort());
});
