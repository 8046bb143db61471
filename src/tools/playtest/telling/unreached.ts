/** Sorts the passages that no run saw by why that may be. */
import { cached } from '../../../kernel/memo';
import type { PlaytestReport } from '../report';

export interface Door {
  passage: string;
  /** The reached passages that name it. */
  from: string[];
  /** What can be reached only by way of a door. Each passage is under one door. */
  behind: string[];
}

export interface Unreached {
  doors: Door[];
  /** Tagged `playtest-skip`, or behind one that is. */
  skipped: string[];
  /** No passage names them. */
  unnamed: string[];
  /** Named only by the unnamed, by each other, or by what is no story passage. */
  adrift: string[];
}

export function sortUnreached({ unreached, linkedFrom, tagged, passages }: PlaytestReport): Unreached {
  const namers = new Map(Object.entries(linkedFrom));
  const namersOf = (passage: string): string[] => (namers.get(passage) ?? []).filter((from) => from !== passage);
  const named = new Map<string, string[]>();
  for (const passage of unreached) for (const from of namersOf(passage)) cached(named, from, () => []).push(passage);

  const left = new Set(unreached);
  const takeBehind = (starts: string[]): string[] => {
    const found = [...starts];
    for (const from of found) found.push(...(named.get(from) ?? []).filter((next) => left.delete(next)));
    return found.slice(starts.length);
  };
  const reached = new Set(passages.map(({ passage }) => passage));
  const skips = tagged.skip.filter((passage) => left.delete(passage));
  const doors = [...left]
    .map((passage) => ({ passage, from: namersOf(passage).filter((from) => reached.has(from)) }))
    .filter(({ passage, from }) => from.length > 0 && left.delete(passage))
    .map((door) => ({ ...door, behind: takeBehind([door.passage]) }))
    .sort((a, b) => b.behind.length - a.behind.length);
  const skipped = [...skips, ...takeBehind(skips)];
  const unnamed = [...left].filter((passage) => namersOf(passage).length === 0 && left.delete(passage));
  return { doors, skipped, unnamed, adrift: [...left] };
}
