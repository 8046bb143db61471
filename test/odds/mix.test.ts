import { expect, test } from 'vitest';
import { drawWeighted, nextFraction, seedStream } from '../../src/kernel/dice';
import { mixed } from '../../src/tools/odds/mix';

const stream = seedStream(1, 'mix');
const count = (times: number, happens: () => boolean) => Array.from({ length: times }, happens).filter(Boolean).length;

test.each([
  ['two even ways', [0.5, 0.5], [0.2, 0.9], 40, 0],
  ['a rare way', [0.9, 0.1], [0.9, 0.1], 40, 0],
  ['few runs', [0.3, 0.3, 0.4], [0.1, 0.5, 0.8], 8, 0],
  ['simulated ways', [0.2, 0.2, 0.3, 0.3], [0.4, 0.5, 0.55, 0.7], 40, 10],
])('the margin holds the true rate 19 times in 20, with %s', (_name, shares, wins, runs, fightsEach) => {
  const truth = wins.reduce((sum, win, way) => sum + win * shares[way], 0);
  const held = count(1000, () => {
    const drawn = Array.from({ length: runs }, () => drawWeighted(stream, shares));
    const ways = [...new Set(drawn)].map((subject) => ({
      subject,
      runs: drawn.filter((way) => way === subject).length,
    }));
    const figures = ways.map(({ subject, runs: own }) => {
      const fights = own * fightsEach || undefined;
      const win = fights ? count(fights, () => nextFraction(stream) < wins[subject]) / fights : wins[subject];
      return { win, lose: 1 - win, draw: 0, turns: 1, endless: 0, exact: !fights, fights };
    });
    const { win, margin = 0 } = mixed({ ways, runs, of: runs }, figures);
    return Math.abs(win - truth) <= margin;
  });
  expect(held).toBeGreaterThan(935);
  expect(held).toBeLessThan(1000);
});
