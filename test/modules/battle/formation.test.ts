import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Card } from '../../../src/kernel/screen';
import { formationOf, NARROW, WIDE } from '../../../src/modules/battle/stage/formation';
import { placesOf } from '../../../src/modules/battle/stage/places';

const stander = fc.record({ back: fc.boolean(), size: fc.constantFrom(0.25, 1, 1, 1, 1.5, 4) });
const side = fc.array(stander, { minLength: 1, maxLength: 8 });
const SLACK = 1e-6;

test('any two sides stand in cells that are on the stage and apart, with the back row behind', () => {
  const holds = fc.property(side, side, fc.constantFrom(NARROW, WIDE), (ours, theirs, frame) => {
    const { cells } = formationOf([ours, theirs], frame);
    const boxes = [...ours, ...theirs].map((each) => {
      const { x, y, width, height } = cells.get(each)!;
      const left = ours.includes(each) ? x : 100 - x - width;
      return { left, right: left + width - SLACK, top: y - height + SLACK, bottom: y };
    });
    for (const a of boxes) {
      expect(Math.min(a.left, a.top, 100 - a.right, 100 - a.bottom)).toBeGreaterThan(-SLACK);
      const met = boxes.filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
      expect(met).toEqual([a]);
    }
    const depths = (isBack: boolean) => ours.filter(({ back }) => back === isBack).map((each) => cells.get(each)!.x);
    expect(Math.max(...depths(true))).toBeLessThan(Math.min(...depths(false)));
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

const cardsWith = (fallen: number[]): Card[] =>
  Array.from({ length: 10 }, (_, seat) => ({ meters: [], stats: [], states: [], out: fallen.includes(seat) }));

test('a reserve takes the place that was left', () => {
  expect(placesOf([1, 2, 3], cardsWith([]), [0, 1, 2])).toEqual([3, 1, 2]);
});

test('on a full stage a newcomer takes the place of one of the fallen, who does not come back for it', () => {
  const seats = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  const places = placesOf(seats, cardsWith([2, 5]), seats.slice(0, 8));
  expect(places).toEqual([0, 1, 8, 3, 4, 5, 6, 7]);
  expect(placesOf(seats, cardsWith([2, 5]), places)).toEqual(places);
});
