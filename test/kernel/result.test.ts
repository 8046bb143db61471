import { expect, test } from 'vitest';
import { seatKeys, talliesOf, verdictOf } from '../../src/kernel/result';

const peopleOf = (...ids: string[]) => ids.map((id) => ({ id, name: id, pronouns: 'they' }));

test.each([
  ['wins alone', { winner: 0 }, 'win'],
  ['is beaten', { winner: 1 }, 'lose'],
  ['is on the side that wins', { winner: 1, winners: [1, 0] }, 'win'],
  ['is not on the side that wins', { winner: 1, winners: [1, 2] }, 'lose'],
  ['draws a duel', { winner: null }, 'draw'],
  ['is one of the last to fall together', { winner: null, places: [1, 3, 1] }, 'draw'],
  ['fell before the last two fell together', { winner: null, places: [3, 1, 1] }, 'lose'],
])('the verdict is right when the first fighter %s', (_, outcome, verdict) => {
  expect(verdictOf({ reason: 'knockout', ...outcome })).toBe(verdict);
});

test('a fighter who takes several seats is numbered from the second, and keeps a figure for each', () => {
  const people = peopleOf('rat', 'you', 'rat', 'rat');
  expect(seatKeys(people)).toEqual(['rat', 'you', 'rat-2', 'rat-3']);
  expect(talliesOf({ health: [1, 2, 3, 0] }, people)).toEqual({ health: { rat: 1, you: 2, 'rat-2': 3, 'rat-3': 0 } });
});
