import { expect, test } from 'vitest';
import { sayFrom } from '../../src/kernel/words';

test.each([
  ['{name}: 4.', 'the ogre', 'The ogre: 4.'],
  ['You: 6. {name}: 4.', 'the ogre', 'You: 6. The ogre: 4.'],
  ['Pass to {name}: now.', 'the ogre', 'Pass to the ogre: now.'],
  ['{name} 2', 'the ogre', 'the ogre 2'],
  ['{name}: 4.', "d'Artagnan", "d'Artagnan: 4."],
])('"%s" with %s reads "%s"', (pattern, name, expected) => {
  expect(sayFrom({ pattern })('pattern', { name })).toBe(expected);
});
