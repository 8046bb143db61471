/** The search for a value, given the fight with each. */
import type { Work } from '../../odds/slices';
import { searchForWinRate, type Range, type Try } from '../../odds/win-rate-search';
import { startEstimate, startOdds, startSimulation } from '../../tools/odds/start-odds';
import { follow, subjectUntil, type Side } from './plans';
import type { WinChance } from './weigh';

export type Attempt = Try & WinChance;

export interface Search {
  range: Range;
  /** The wanted chance of a win, from 0 to 1. */
  target: number;
  best: boolean;
  /** Trying to solve a fight that has proved too large would take most of the time. */
  isTooLarge: boolean;
  sideWith(value: number): Promise<Side>;
  /** How many of the values that may come next are begun meanwhile. */
  foresight: number;
  trying(value: number): void;
  signal: AbortSignal;
}

export interface Searched {
  /** Lowest value first. */
  tries: Attempt[];
  /** Values with which the fight cannot be played. */
  refused: number[];
  /** The value that ended the search early, as a simulation could not tell a nearer one from it. */
  nearEnough?: number;
}

/** As a share of a figure's margin, and at the most. */
const NEAR_ENOUGH = { ofMargin: 0.5, most: 0.01 };

/** Whether the tries differ by more than luck. */
export function hasEffect(tries: readonly Attempt[]): boolean {
  const highest = Math.max(...tries.map(({ win, margin = 1e-9 }) => win - margin));
  return tries.some(({ win, margin = 1e-9 }) => win + margin < highest);
}

export async function tryInFull(value: number, { sideWith, signal, best, isTooLarge }: Search): Promise<Attempt> {
  const subject = subjectUntil(signal, await sideWith(value), true);
  const task = (isTooLarge ? startSimulation : startOdds)(subject, { best, quick: true });
  const { win, margin, lowerBound } = await follow(task.wait(), signal);
  return { value, win, margin, lowerBound };
}

/** An estimate will do for a value that is plainly off the target. Idle workers begin on the `next`. */
async function tryValue(value: number, next: number[], search: Search): Promise<Attempt> {
  const { sideWith, best, isTooLarge, signal } = search;
  const ahead = new AbortController();
  const begin = (side: Side, until: AbortSignal): unknown => {
    const subject = subjectUntil(until, side, true);
    return isTooLarge ? startEstimate(subject, best) : subject.start('solve', { best, quick: true });
  };
  const side = await sideWith(value);
  begin(side, signal);
  signal.addEventListener('abort', () => ahead.abort());
  const foreseen = side.staysInFrame ? [] : next.slice(0, search.foresight).map(sideWith);
  for (const each of foreseen) each.then((other) => begin(other, ahead.signal)).catch(() => undefined);
  try {
    if (!isTooLarge) return await tryInFull(value, search);
    const estimate = startEstimate(subjectUntil(signal, side, true), best);
    const { win, margin = 0, lowerBound } = await follow(estimate.wait(), signal);
    if (Math.abs(win - search.target) > margin) return { value, win, margin, lowerBound };
    ahead.abort();
    return await tryInFull(value, search);
  } finally {
    // After the next try has claimed what was begun for it.
    setTimeout(() => ahead.abort());
  }
}

export async function tryValues(search: Search): Promise<Searched> {
  const { range, target } = search;
  const searched: Searched = { tries: [], refused: [] };
  let asked: [value: number, next: number[]] = [range.start, []];
  // The search is a generator: it pauses at each try, and goes on once that is done.
  function* attempt(value: number, next: number[]): Work<Attempt | undefined> {
    asked = [value, next];
    yield 0;
    return searched.tries.find((tried) => tried.value === value);
  }
  for (const searching = searchForWinRate(range, target, attempt); !searching.next().done;) {
    const [value, next] = asked;
    search.trying(value);
    try {
      const tried = await tryValue(value, next, search);
      searched.tries = [...searched.tries, tried].sort((a, b) => a.value - b.value);
      if (value === range.start) search.isTooLarge = tried.margin !== undefined;
      const isNear =
        Math.abs(tried.win - target) < Math.min(NEAR_ENOUGH.most, NEAR_ENOUGH.ofMargin * (tried.margin ?? 0));
      if (isNear && (value === range.start || hasEffect(searched.tries))) return { ...searched, nearEnough: value };
    } catch (error) {
      // The fight as it is written must be playable. Other values may be out of bounds.
      if (value === range.start) throw error;
      searched.refused.push(value);
    }
  }
  return searched;
}
