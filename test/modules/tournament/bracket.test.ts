import { expect, test } from 'vitest';
import {
  boutsDue,
  BYE,
  championOf,
  drawBracket,
  placesOf,
  roundsOf,
  withWinner,
} from '../../../src/modules/tournament/bracket';

test.each(Array.from({ length: 31 }, (_, index) => index + 2))(
  '%i entrants need one bout fewer, and nobody meets twice',
  (entrants) => {
    let bracket = drawBracket(entrants);
    const firstRound = roundsOf(bracket)[0].flatMap(({ sides }) => sides);
    expect(firstRound.filter((side) => side !== BYE).sort((a, b) => a - b)).toEqual([...Array(entrants).keys()]);
    const fought: number[][] = [];
    for (let bout; (bout = boutsDue(bracket)[0]);) {
      expect(Math.min(...bout.sides)).toBeGreaterThanOrEqual(0);
      fought.push(bout.sides);
      bracket = withWinner(bracket, bout, Math.min(...bout.sides));
    }
    expect([fought.length, fought.at(-1), championOf(bracket)]).toEqual([entrants - 1, [0, 1], 0]);
    expect(placesOf(bracket).slice(0, 5)).toEqual([1, 2, 3, 3, 5].slice(0, entrants));
  },
);
