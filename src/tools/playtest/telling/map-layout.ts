/**
 * Where the map's passages and ways lie: in rows from the start, within a width. Graph libraries set no bound on the
 * width, and a story with a few hubs drifts thousands of pixels sideways in them.
 */
import { cached } from '../../../kernel/memo';
import { groupsOf } from './blocks';
import type { MapPlan, Way } from './map-plan';

export interface Point {
  x: number;
  y: number;
}

export const BOX = { width: 140, height: 52 };
const GAP = { across: 10, down: 42 };
/** The width of a way that passes a row, the room that every row has for such ways, and the most that they take. */
const LANE = { width: 8, room: 32, most: 64 };
/** A line stops short of a box by the length of its arrowhead. */
const ARROW = 6;
const PORT_GAP = 18;
const TOP = 12;

export interface MapLayout {
  left: number;
  width: number;
  height: number;
  /** In the order of the plan's places, and of its ways. */
  centres: Point[];
  lines: Point[][];
}

/** A box, or a lane between boxes. */
interface Slot {
  width: number;
  x: number;
}

/** Ways of one sort that leave one passage share a line until they part. */
const bundleOf = ({ from, down, up }: Way): string => `${from} ${down > 0} ${up > 0}`;

/** Each place goes in the first row with room below all that lead to it. Side rooms go first, to stay by their hub. */
function rowsOf({ places, ways }: MapPlan, inARow: number): number[] {
  const into = groupsOf(ways, ({ to }) => to);
  const leadsOn = new Set(ways.map(({ from }) => from));
  const sourcesOf = (place: number): number[] => (into.get(place) ?? []).map(({ from }) => from);
  const turnOf = (place: number): number =>
    leadsOn.has(place) || !into.has(place) ? place : Math.max(...sourcesOf(place)) + 0.5;
  const [rows, counts]: number[][] = [[], []];
  for (const place of [...places.keys()].sort((a, b) => turnOf(a) - turnOf(b))) {
    // Those with no way in go side by side at the foot.
    const foot = place > 1 && !into.has(place - 1) ? rows[place - 1] : counts.length;
    let row = into.has(place) ? Math.max(...sourcesOf(place).map((from) => rows[from])) + 1 : foot;
    while (counts[row] === inARow) row++;
    counts[row] = (counts[row] ?? 0) + 1;
    rows[place] = row;
  }
  return rows;
}

/** Moves a row's slots apart, each as little as can be. Neighbours that collide move as one, and boxes move least. */
function spread(slots: Slot[], room: number): void {
  const runs: { first: number; weight: number; shift: number }[] = [];
  const offsets: number[] = [];
  let total = 0;
  slots.forEach(({ width, x }, index) => {
    offsets.push(total + width / 2);
    total += width;
    let run = { first: index, weight: width, shift: x - offsets[index] };
    for (let last = runs.at(-1); last && last.shift > run.shift; last = runs.at(-1)) {
      const weight = last.weight + run.weight;
      run = { first: last.first, weight, shift: (last.shift * last.weight + run.shift * run.weight) / weight };
      runs.pop();
    }
    runs.push(run);
  });
  const half = Math.max(room, total) / 2;
  runs.forEach(({ first, shift }, index) => {
    for (let at = first; at < (runs[index + 1]?.first ?? slots.length); at++)
      slots[at].x = offsets[at] + Math.min(half - total, Math.max(-half, shift));
  });
}

export function layOut(plan: MapPlan, inARow: number): MapLayout {
  const { places, ways } = plan;
  const rows = rowsOf(plan, inARow);
  const boxes = places.map((): Slot => ({ width: BOX.width + GAP.across, x: 0 }));
  /** By way, its slot in each row from the one that it leaves. */
  const trails = ways.map(({ from }) => [boxes[from]]);
  const aboveOf = (way: number): number => trails[way][trails[way].length - 1].x;
  const into = groupsOf([...ways.keys()], (way) => ways[way].to);
  const leadsOn = new Set(ways.flatMap(({ from, isMain }) => (isMain ? boxes[from] : [])));
  const all: Slot[] = [];

  for (let row = 0; row <= Math.max(...rows); row++) {
    const here = [...places.keys()].filter((place) => rows[place] === row);
    for (const place of here) {
      const pulls = (into.get(place) ?? []).flatMap((way) =>
        Array<number>(ways[way].isMain ? 3 : 1).fill(aboveOf(way)),
      );
      boxes[place].x = pulls.reduce((sum, x) => sum + x / pulls.length, 0);
    }
    const lanes = new Map<string, Slot>();
    ways.forEach((way, index) => {
      if (rows[way.from] < row && row < rows[way.to])
        trails[index].push(cached(lanes, bundleOf(way), () => ({ width: LANE.width, x: aboveOf(index) })));
    });
    for (const lane of lanes.values()) lane.width = Math.min(LANE.width, LANE.most / lanes.size);
    // Of those that want one spot, what leads on takes the middle, with the side rooms to either hand.
    const [onward, rooms] = [true, false].map((leads) =>
      here.map((place) => boxes[place]).filter((box) => leadsOn.has(box) === leads),
    );
    const middle = Math.ceil(rooms.length / 2);
    const slots = [...rooms.slice(0, middle), ...lanes.values(), ...onward, ...rooms.slice(middle)];
    if (slots.length === 1) slots[0].x = 0;
    spread(
      slots.sort((a, b) => Math.round(a.x) - Math.round(b.x)),
      inARow * (BOX.width + GAP.across) + LANE.room,
    );
    all.push(...slots);
  }

  const topOf = (row: number): number => TOP + row * (BOX.height + GAP.down);
  /** Ways meet a box side by side, in the order in which they lie. */
  const portOf = <Key>(place: number, key: Key, leans: [Key, number][]): number => {
    const keys = [...new Set(leans.sort(([, a], [, b]) => a - b).map(([each]) => each))];
    const gap = Math.min(PORT_GAP, (BOX.width - PORT_GAP) / keys.length);
    return boxes[place].x + (keys.indexOf(key) - (keys.length - 1) / 2) * gap;
  };
  const lines = ways.map((way, index): Point[] => {
    const { from, to, down, up } = way;
    const leaving = ways.flatMap((other, at): [string, number][] =>
      other.from === from ? [[bundleOf(other), (trails[at][1] ?? boxes[other.to]).x]] : [],
    );
    const entering = (into.get(to) ?? []).map((at): [number, number] => [at, aboveOf(at)]);
    return [
      { x: portOf(from, bundleOf(way), leaving), y: topOf(rows[from]) + BOX.height + (up > 0 ? ARROW : 0) },
      ...trails[index]
        .slice(1)
        .flatMap(({ x }, step) => [0, BOX.height].map((drop) => ({ x, y: topOf(rows[from] + 1 + step) + drop }))),
      { x: portOf(to, index, entering), y: topOf(rows[to]) - (up && !down ? 0 : ARROW) },
    ];
  });
  const left = Math.min(...all.map(({ x, width }) => x - width / 2));
  return {
    left,
    width: Math.max(...all.map(({ x, width }) => x + width / 2)) - left,
    height: topOf(Math.max(...rows)) + BOX.height + TOP,
    centres: boxes.map(({ x }, place) => ({ x, y: topOf(rows[place]) + BOX.height / 2 })),
    lines,
  };
}
