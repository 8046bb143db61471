import { expect, test } from 'vitest';
import { table } from './table';

const POOLS = [
  [1, 1, 2],
  [6, 4, 5],
];

test('the Hand that Bait rerolls is shown to its owner as a change from the die they picked', () => {
  const played = table(['bait', 'juke'], POOLS).choose('play:0:bait', 'play:0').plain(5, 2);
  expect(played.view(0).own?.changed).toEqual([1, 5]);
});

test.each([
  [['southpaw', 'none'], ['play:0:southpaw', 'play:0'], [null, 'swap:1'], 1],
  [['none', 'southpaw'], ['play:0', 'play:0:southpaw'], ['swap:1', null], 0],
])('with %j, the event of the swap names the fighter who had to make it', (techniques, picks, swaps, seat) => {
  const played = table(techniques, POOLS).choose(picks[0], picks[1]).choose(swaps[0], swaps[1]);
  expect(played.events).toContainEqual({ type: 'swap', seat });
});

test.each([
  ['take', [6, 4, 5]],
  ['tie', [1, 4, 5]],
])('a round can end as a %s', (ending, pool) => {
  expect(table(['none', 'none'], [POOLS[0], pool]).plain().state.showdown?.ending).toBe(ending);
});
