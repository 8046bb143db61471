/** Which passages and ways the map shows. */
import type { PlaytestReport } from '../report';
import { commonestFirst } from './blocks';
import type { Fix } from './fixes';
import { inOrder } from './route';
import { sortUnreached } from './unreached';

/** Where more than `behind` passages lie behind one that was never reached, they are counted and not drawn. */
const MOST = { places: 150, flagged: 20, unseen: 30, behind: 3 };
/** Ways beyond the one into each passage. With more, the map is a tangle. */
const MOST_OTHER_WAYS = 50;

export type Mark = 'error' | 'trap' | 'hard' | 'loop' | 'fight' | 'ending';

export interface Place {
  passage: string;
  /** 0 if it was never reached. */
  runs: number;
  /** The gravest first. */
  marks: Mark[];
  /** How many unseen passages lie behind it, if they are too many to draw. */
  behind?: number;
}

/** It leads from an earlier place to a later. One with no runs either way is a link that was never taken. */
export interface Way {
  from: number;
  to: number;
  down: number;
  up: number;
  /** The way by which most come to `to`. */
  isMain: boolean;
  /** It stands for passages that the map leaves out. */
  isIndirect?: boolean;
}

export interface MapPlan {
  places: Place[];
  ways: Way[];
  /** Of those that runs saw, or that they took between the places shown. */
  leftOut: { passages: number; ways: number };
}

function marksIn(report: PlaytestReport, fixes: Fix[]): (passage: string) => Mark[] {
  const fixed = (kind: Fix['kind']): Set<string> =>
    new Set(fixes.flatMap((fix) => (fix.kind === kind ? fix.passages : [])));
  const [traps, hard] = [fixed('trap'), fixed('fight')];
  const endings = report.endings.map(({ passage }) => passage).filter((passage) => !traps.has(passage));
  const marked: [Mark, Set<string>][] = [
    ['error', fixed('error')],
    ['trap', traps],
    ['hard', hard],
    ['loop', fixed('loop')],
    ['fight', new Set(report.fights.map(({ passage }) => passage).filter((passage) => !hard.has(passage)))],
    ['ending', new Set([...endings, ...report.tagged.ending])],
  ];
  return (passage) => marked.flatMap(([mark, passages]) => (passages.has(passage) ? mark : []));
}

export function planMap(report: PlaytestReport, fixes: Fix[]): MapPlan {
  const stops = inOrder(report);
  const { doors } = sortUnreached(report);
  const behind = doors.flatMap((door) => (door.behind.length > MOST.behind ? [] : door.behind));
  const missed = fixes.flatMap(({ kind, passages }) => (kind === 'ending' ? passages : []));
  const unseen = [...new Set([...doors.map(({ passage }) => passage), ...behind, ...missed])].slice(0, MOST.unseen);
  const hidden = new Map(
    doors.map((door) => [door.passage, door.behind.length > MOST.behind ? door.behind.length : 0]),
  );

  const figures = [...stops.values()].map((stop) => stop.figures);
  const flagged = [...fixes, ...report.endings].flatMap(({ passage }) =>
    passage && stops.has(passage) ? passage : [],
  );
  const wanted = new Set([
    ...[...new Set(flagged)].slice(0, MOST.flagged),
    ...commonestFirst(figures).map(({ passage }) => passage),
  ]);
  const kept = new Set([...wanted].slice(0, MOST.places));
  const marksOf = marksIn(report, fixes);
  const places = [
    ...figures.filter(({ passage }) => kept.has(passage)),
    ...unseen.map((passage) => ({ passage, runs: 0 })),
  ].map(({ passage, runs }): Place => ({ passage, runs, marks: marksOf(passage), behind: hidden.get(passage) }));

  const numbers = new Map(places.map(({ passage }, number) => [passage, number]));
  const pairs = new Map<string, Way>();
  const join = (start: string, end: string, runs: number, isIndirect?: boolean): void => {
    const [a, b] = [numbers.get(start), numbers.get(end)];
    if (a === undefined || b === undefined || a === b || (!runs && a > b)) return;
    const [from, to] = a < b ? [a, b] : [b, a];
    const way = pairs.get(`${from} ${to}`) ?? { from, to, down: 0, up: 0, isMain: false };
    pairs.set(`${from} ${to}`, { ...way, isIndirect, [a < b ? 'down' : 'up']: runs });
  };
  for (const { from, to, runs } of report.ways) join(from, to, runs);
  const entries = new Set([...pairs.values()].flatMap(({ to, down }) => (down ? to : [])));
  for (const { passage, runs } of places.filter((_, number) => !entries.has(number))) {
    let from = stops.get(passage)?.parent;
    while (from !== undefined && !kept.has(from)) from = stops.get(from)?.parent;
    if (from !== undefined) join(from, passage, runs, true);
  }
  const namers = new Map(Object.entries(report.linkedFrom));
  for (const passage of unseen) for (const from of namers.get(passage) ?? []) join(from, passage, 0);
  for (const door of doors)
    for (const passage of hidden.get(door.passage) ? door.behind : []) join(door.passage, passage, 0);

  const entered = new Set<number>();
  const all = [...pairs.values()]
    .sort((a, b) => b.down - a.down)
    .map((way) => ({ ...way, isMain: !entered.has(way.to) && Boolean(entered.add(way.to)) }));
  const others = all.filter(({ isMain }) => !isMain).sort((a, b) => Math.max(b.down, b.up) - Math.max(a.down, a.up));
  return {
    places,
    ways: [...all.filter(({ isMain }) => isMain), ...others.slice(0, MOST_OTHER_WAYS)],
    leftOut: {
      passages: figures.length - kept.size,
      ways: others.slice(MOST_OTHER_WAYS).filter(({ down, up }) => down + up > 0).length,
    },
  };
}
