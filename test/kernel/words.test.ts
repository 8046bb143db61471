import { expect, test } from 'vitest';
import { sayFrom, type Say, type Words } from '../../src/kernel/words';

test.each([
  ['{name}: 4.', 'the ogre', 'The ogre: 4.'],
  ['You: 6. {name}: 4.', 'the ogre', 'You: 6. The ogre: 4.'],
  ['Pass to {name}: now.', 'the ogre', 'Pass to the ogre: now.'],
  ['{name} 2', 'the ogre', 'the ogre 2'],
  ['{name}: 4.', "d'Artagnan", "d'Artagnan: 4."],
])('"%s" with %s reads "%s"', (pattern, name, expected) => {
  expect(sayFrom({ pattern })('pattern', { name })).toBe(expected);
});

const ENGLISH = { turns: '{count} turns', 'turns.one': 'a turn', 'battle.and.last': '{first} and {last}' };
const sayIn = (language: string, words: Words = {}): Say => sayFrom({ ...ENGLISH, ...words, language }, ENGLISH);
const counted = (say: Say, counts: number[]): string => counts.map((count) => say('turns', { count })).join('; ');

test('a count takes the plural form of the language', () => {
  const words = { 'turns.one': '{count} ход', 'turns.few': '{count} хода', 'turns.many': '{count} ходов' };
  expect(counted(sayIn('ru', words), [0, 1, 2, 5, 11, 21, 22])).toBe(
    '0 ходов; 1 ход; 2 хода; 5 ходов; 11 ходов; 21 ход; 22 хода',
  );
  const arabic = { turns: '{count} دور', 'turns.two': 'دوران', 'turns.few': '{count} أدوار' };
  expect(counted(sayIn('ar', arabic), [2, 3, 100])).toBe('دوران; 3 أدوار; 100 دور');
});

test('a form with no figure in it is only for its own number', () => {
  const words = { turns: 'ходов: {count}', 'turns.one': 'один ход' };
  expect(counted(sayIn('ru', words), [1, 2, 21])).toBe('один ход; ходов: 2; ходов: 21');
  expect(counted(sayIn('ja', words), [1])).toBe('один ход');
});

test('a translated string never takes an English form, and an untranslated one keeps them', () => {
  expect(counted(sayIn('ja', { turns: '{count}ターン' }), [1, 2])).toBe('1ターン; 2ターン');
  expect(counted(sayIn('fr'), [0, 1, 2])).toBe('0 turns; a turn; 2 turns');
  expect(counted(sayIn('en', { turns: '{count} rounds' }), [1, 2])).toBe('a turn; 2 rounds');
});

test.each([
  ['', 'and', 'a, b and c'],
  ['en', 'or', 'a, b or c'],
  ['en-US', 'and', 'a, b, and c'],
  ['pl', 'and', 'a, b i c'],
  ['pl', 'comma', 'a, b, c'],
  ['ja', 'comma', 'a、b、c'],
  ['not a tag', 'and', 'a, b and c'],
] as const)('in "%s" a list with %s reads "%s"', (language, style, expected) => {
  expect(sayIn(language).list(['a', 'b', 'c'], style)).toBe(expected);
});

test("a story's own words for a list win", () => {
  const say = sayIn('pl', { 'battle.and.last': '{first} oraz {last}', 'list.comma': '; ' });
  expect(say.list(['a', 'b', 'c'])).toBe('a; b oraz c');
});
