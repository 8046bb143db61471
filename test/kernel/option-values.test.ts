import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/kernel/limits';
import { quote } from '../../src/kernel/mistake';
import { parseRoll } from '../../src/kernel/notation';
import { flag, integer, readOptions, text, type OptionTable } from '../../src/kernel/options';
import { pronounForms } from '../../src/kernel/pronouns';
import { editDistance } from '../../src/kernel/unknown-name';

const TABLE: OptionTable = {
  count: integer(1, 9),
  on: flag(),
  name: text(5),
  like: { type: 'id' },
  pair: { type: 'ids', min: 1, max: 2 },
  supply: { type: 'variable' },
  damage: { type: 'dice' },
  pronouns: { type: 'pronouns' },
};
const read = (keyword: string, value: unknown) => readOptions(TABLE, { [keyword]: value })[keyword];

describe('an option', () => {
  test.each([
    ['count', '1', 1],
    ['count', 9, 9],
    ['on', 'TRUE', true],
    ['on', false, false],
    ['name', 'Dinah', 'Dinah'],
    ['like', ' Old-Tom ', 'old-tom'],
    ['pair', 'punch, Kick punch', ['punch', 'kick']],
    ['pair', ['punch'], ['punch']],
    ['supply', '$potions', '$potions'],
    ['supply', '$bag.red.small', '$bag.red.small'],
    ['supply', '$haymakers', '$haymakers'],
  ])('%s reads %j as %j', (keyword, value, expected) => {
    expect(read(keyword, value)).toEqual(expected);
  });

  test.each<[string, unknown[]]>([
    ['count', [0, 10, 1.5, ' ', {}, null]],
    ['on', ['trueish', 'untrue', 1]],
    ['name', [' ', 'Dinah!']],
    ['like', ['old tom', '-tom', 'constructor', 'x'.repeat(61)]],
    ['pair', ['', 'a b c']],
    ['supply', ['potions', '_potions', '$a + 1', 'x$a', '$haymaker', '$haymaker.fight', '$bag.__proto__']],
    ['damage', ['lots']],
    ['pronouns', ['nobody', 'a/b/c/d/']],
  ])('%s refuses %j, and names itself', (keyword, values) => {
    for (const value of values) expect(() => read(keyword, value), String(value)).toThrow(keyword);
  });
});

test('pronouns may be a known word, the usual pair, or five forms', () => {
  expect(pronounForms('he')).toEqual(['he', 'him', 'his', 'his', 'himself']);
  expect(pronounForms('She / Her')).toEqual(['she', 'her', 'her', 'hers', 'herself']);
  expect(pronounForms('ey/em/eir/eirs/emself')).toEqual(['ey', 'em', 'eir', 'eirs', 'emself']);
});

test('a roll may reach the limits of dice, sides, parts and size, and not pass them', () => {
  const { dice, sides, diceTerms, health } = LIMITS;
  const ones = (parts: number) => Array(parts).fill(1).join('+');
  expect(parseRoll(`${dice}d${sides}`).dice).toEqual([[dice, sides]]);
  expect([parseRoll(ones(diceTerms)).flat, parseRoll(`${health}`).flat]).toEqual([diceTerms, health]);
  for (const past of [`${dice}d6+1d6`, `1d${sides + 1}`, ones(diceTerms + 1), `${health + 1}`])
    expect(() => parseRoll(past)).toThrow('is not a roll');
});

test.each([
  ['dinah', 'Dinah', 0],
  ['dinah', 'dianh', 1],
  ['ab', 'bc', 2],
  ['ab', 'ca', 2],
  ['', 'you', 3],
])('"%s" and "%s" are %i slips apart', (first, second, slips) => {
  expect(editDistance(first, second)).toBe(slips);
});

test('a long value is cut short in a message', () => {
  const longest = 'x'.repeat(60);
  expect([quote(longest), quote(`${longest}x`)]).toEqual([`"${longest}"`, `"${longest}…"`]);
});
