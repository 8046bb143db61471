import { expect, test } from 'vitest';
import { stances } from '../../../src/modules/stances';
import { readPick } from '../../../src/modules/stances/picks';
import { duel } from './duel';

test.each([0, 1, 2])('with %i EP, no pick holds more powers than that', (ep) => {
  const picks = duel([{ ep }, {}]).options(0);
  expect(Math.max(...picks.map((pick) => readPick(pick).powers.length))).toBe(ep);
});

test('levels already taken, of either kind, are not offered again', () => {
  const { config, state } = duel([{ xp: 28, 'hp-levels': 2, 'ep-levels': 1 }, {}]);
  expect(stances.view(config, state, 0).fighters[0].unspent).toBe(1);
});

test('one who leaves a free-for-all no longer stands, and it is over only when one does', () => {
  const { config, state, concede } = duel([{}, {}, {}]);
  const isOver = () => stances.view(config, state, null).over;
  concede(1);
  expect([[0, 1, 2].map((seat) => stances.standing!(state, seat)), isOver()]).toEqual([[true, false, true], false]);
  concede(2);
  expect([isOver(), stances.tally(state).health[0]]).toEqual([true, 8]);
});
