/** The order in which readers come to the passages, and the usual way through. */
import type { PassageFigures, PlaytestReport } from '../report';
import { commonestFirst, groupsOf } from './blocks';

/** Of the runs that come to the commonest end. */
const FAIR_SHARE = 0.2;

export interface Stop {
  figures: PassageFigures;
  /** The earlier passage from which most runs came. */
  parent?: string;
}

/** The report's order, but that each passage comes after one that leads to it. A median can put it sooner. */
export function inOrder({ passages, ways }: PlaytestReport): Map<string, Stop> {
  const waysFrom = groupsOf(ways, ({ from }) => from);
  const best = new Map<string, { from: string; runs: number }>();
  const waiting = [...passages];
  const stops = new Map<string, Stop>();
  while (waiting.length) {
    const next = waiting.findIndex(({ passage }) => best.has(passage));
    const [figures] = waiting.splice(Math.max(0, next), 1);
    stops.set(figures.passage, { figures, parent: best.get(figures.passage)?.from });
    for (const way of waysFrom.get(figures.passage) ?? [])
      if (way.runs > (best.get(way.to)?.runs ?? 0)) best.set(way.to, way);
  }
  return stops;
}

/** Of the ends that a fair share of runs come to, the furthest: the commonest may be an early defeat. */
function usualEnd({ endings, unfinished, passages }: PlaytestReport): string | undefined {
  const ends = commonestFirst<{ passage: string; runs: number }>(endings.length ? endings : unfinished);
  const usual = new Set(ends.filter(({ runs }) => runs >= ends[0].runs * FAIR_SHARE).map(({ passage }) => passage));
  return passages.filter(({ passage }) => usual.has(passage)).at(-1)?.passage;
}

/** The way to the usual end, with the detours that most runs take. */
export function usualWay(report: PlaytestReport): PassageFigures[] {
  const stops = inOrder(report);
  const last = usualEnd(report);
  if (last === undefined) return [];
  const line = new Set<string>();
  for (let passage: string | undefined = last; passage !== undefined; passage = stops.get(passage)?.parent)
    line.add(passage);
  const waysInto = groupsOf(report.ways, ({ to }) => to);
  const leadThere = new Set([last]);
  for (const passage of leadThere) for (const { from } of waysInto.get(passage) ?? []) leadThere.add(from);
  return [...stops.values()]
    .map(({ figures }) => figures)
    .filter(({ passage, runs }) => line.has(passage) || (runs > report.runs / 2 && leadThere.has(passage)))
    .sort((a, b) => Number(a.passage === last) - Number(b.passage === last));
}
