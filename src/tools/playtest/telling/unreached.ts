/** Sorts the passages that no run saw by why that may be. */
import { cached } from '../../../kernel/memo';
import type { PlaytestReport } from '../report';

export interface Door {
  passage: string;
  /** The reached passages that name it. */
  from: string[];
  /** What can be reached only by way of a door. Each passage is under one door. */
  behind: string[];
  /** Only fights name it, which were won and not also both lost and fled. It may well be for such an end. */
  followsFight: boolean;
}

export interface Unreached {
  doors: Door[];
  /** Tagged `playtest-skip`, or behind one that is. */
  skipped: string[];
  /** No passage names them. */
  unnamed: string[];
  /** Named only by the unnamed, by each other, by an ending, or by what is no story passage. */
  adrift: string[];
}

export function sortUnreached({ unreached, linkedFrom, tagged, passages, fights }: PlaytestReport): Unreached {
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
  // A run stops at an ending, whatever it links to.
  for (const passage of tagged.ending) reached.delete(passage);
  const oneSided = new Set(fights.flatMap(({ passage, won, lost, fled }) => (won && !(lost && fled) ? passage : [])));
  const skips = tagged.skip.filter((passage) => left.delete(passage));
  const doors = [...left]
    .map((passage) => ({ passage, from: namersOf(passage).filter((from) => reached.has(from)) }))
    .filter(({ passage, from }) => from.length > 0 && left.delete(passage))
    .map((door) => ({
      ...door,
      behind: takeBehind([door.passage]),
      followsFight: door.from.every((from) => oneSided.has(from)),
    }))
    .sort((a, b) => b.behind.length - a.behind.length);
  const skipped = [...skips, ...takeBehind(skips)];
  const unnamed = [...left].filter((passage) => namersOf(passage).length === 0 && left.delete(passage));
  return { doors, skipped, unnamed, adrift: [...left] };
}
