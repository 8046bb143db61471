/** The order in which readers come to the passages, and the usual way through. */
import type { PassageFigures, PlaytestReport } from '../report';
import { commonestFirst, groupsOf } from './blocks';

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

/** The way to the commonest end, with every other passage that most runs saw. */
export function usualWay(report: PlaytestReport): PassageFigures[] {
  const stops = inOrder(report);
  const last = commonestFirst<{ passage: string; runs: number }>(
    report.endings.length ? report.endings : report.unfinished,
  ).at(0)?.passage;
  const line = new Set<string>();
  for (let passage = last; passage !== undefined; passage = stops.get(passage)?.parent) line.add(passage);
  const way = [...stops.values()]
    .map(({ figures }) => figures)
    .filter(({ passage, runs }) => line.has(passage) || runs > report.runs / 2);
  return report.endings.length
    ? [...way.filter(({ passage }) => passage !== last), ...way.filter(({ passage }) => passage === last)]
    : way;
}
