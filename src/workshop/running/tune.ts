import { cached } from '../../kernel/memo';
import { required } from '../../kernel/mistake';
import type { Work } from '../../odds/slices';
import { closestTry, searchForWinRate, type Range, type Try } from '../../odds/win-rate-search';
import { startEstimate, startOdds, startSimulation } from '../../tools/odds/start-odds';
import { follow, subjectUntil, type Side } from './plans';
import { guessing, startWith, type Trial, type TrialParts } from './trials';
import type { WinChance } from './weigh';

export interface TuningRequest extends Trial {
  /** The wanted chance of a win, from 0 to 1. */
  target: number;
}

type Attempt = Try & WinChance;

export interface Tuned {
  best: Attempt;
  /** Lowest value first. */
  tries: Attempt[];
}

export interface TuningParts extends TrialParts {
  /** `done` is from 0 to 1. */
  trying(value: number, done: number): void;
}

/** A number is tried up to this many times its size. */
const SEARCH_LIMIT = { times: 20, least: 100 };

/** By value, the fight or the wait for it. */
type Sides = (value: number) => Promise<Side>;

/** Runs the search, which is a generator: it pauses at each try, and goes on once that is done. */
async function search(
  range: Range,
  target: number,
  tryValue: (value: number, next: number[]) => Promise<Attempt | undefined>,
): Promise<Attempt[]> {
  let pending: Promise<unknown> | undefined;
  function* attempt(value: number, next: number[]): Work<Attempt | undefined> {
    let tried: Attempt | undefined;
    pending = tryValue(value, next).then((found) => (tried = found));
    yield 0;
    return tried;
  }
  for (const searching = searchForWinRate(range, target, attempt); ; await pending) {
    const step = searching.next();
    if (step.done) return step.value;
  }
}

/** The values on which the verdict rests: those on either side of the target, or else the nearest and the ends. */
function decisiveValues(tries: Attempt[], asked: number[], start: number, target: number): number[] {
  const { value: nearest, win } = closestTry(tries, start, target);
  const across = tries.find((other) => Math.abs(other.value - nearest) === 1 && other.win > target !== win > target);
  const refused = asked.filter((value) => !tries.some((tried) => tried.value === value));
  const ends = [tries[0].value, tries[tries.length - 1].value];
  const pastEnds = refused.filter((value) => ends.some((end) => Math.abs(end - value) === 1));
  return [...new Set([nearest, ...(across ? [across.value] : [...ends, ...pastEnds])])];
}

/**
 * Looks for the value of a number that comes nearest a win rate. Starting the story takes longer than most odds, so the
 * search runs on guesses of what the story does with each value. Then the story is started with those that decide it.
 */
export async function tune(request: TuningRequest, parts: TuningParts): Promise<Tuned> {
  const { fight, number, reader, target } = request;
  const start = number.value;
  const max = Math.max(SEARCH_LIMIT.least, Math.abs(start) * SEARCH_LIMIT.times);
  const range = { start, min: number.isSigned ? -max : 0, max };
  const best = reader === 'best';
  const asWritten = fight.sides?.[reader];
  const started = new Map(asWritten && !asWritten.staysInFrame ? [[start, Promise.resolve(asWritten)]] : []);
  const real: Sides = (value) => cached(started, value, () => startWith(value, request, parts));
  const known = fight.figures[reader];
  // Trying to solve a fight that has proved too large would take most of the time.
  let isTooLarge = known.stage === 'final' && known.chance?.margin !== undefined;
  let steps = 0;
  const tell = (value: number): void => parts.trying(value, 1 - 0.88 ** ++steps);

  /** An estimate will do for a value that is plainly off the target, unless it must be `full`. */
  async function chanceWith(value: number, sides: Sides, next: number[], full?: boolean): Promise<Attempt> {
    const side = await sides(value);
    const subject = subjectUntil(parts.signal, side, true);
    const estimate = isTooLarge && !full ? startEstimate(subject, best) : undefined;
    const first = estimate ?? (isTooLarge ? startSimulation : startOdds)(subject, { best, quick: true });
    const ahead = new AbortController();
    if (!side.staysInFrame)
      next.slice(0, sides === real ? 1 : undefined).forEach((other) => foresee(other, sides, ahead));
    try {
      const { win, margin, lowerBound } = await follow(first.wait(), parts.signal);
      if (value === start) isTooLarge = margin !== undefined;
      const isNear = estimate && Math.abs(win - target) <= required(margin);
      return isNear ? await chanceWith(value, sides, [], true) : { value, win, margin, lowerBound };
    } finally {
      // The next try claims its own first.
      setTimeout(() => ahead.abort());
    }
  }

  function foresee(value: number, sides: Sides, ahead: AbortController): void {
    const begin = (side: Side): void => {
      const subject = subjectUntil(ahead.signal, side, true);
      if (isTooLarge) startEstimate(subject, best);
      else subject.start('solve', { best, quick: true });
    };
    sides(value).then(begin, () => undefined);
  }

  /** Nothing, if the story proves a guess wrong. */
  async function tuneBy(sides: Sides): Promise<Tuned | undefined> {
    const asked: number[] = [];
    const tryValue = (value: number, next: number[], full?: boolean): Promise<Attempt | undefined> =>
      // The fight as it is written must be playable. Other values may be out of bounds.
      chanceWith(value, sides, next, full).catch((error) => (value === start ? Promise.reject(error) : undefined));
    const found = await search(range, target, (value, next) => (asked.push(value), tell(value), tryValue(value, next)));
    const decisive = decisiveValues(found, asked, start, target);
    const settle = async (value: number): Promise<{ tried?: Attempt; holds: boolean }> => {
      const [tried, truth] = await Promise.all([tryValue(value, [], true), real(value).catch(() => undefined)]);
      tell(value);
      return { tried, holds: sides === real || (truth ? truth.json === (await sides(value)).json : !tried) };
    };
    const settled = await Promise.all(decisive.map(settle));
    if (!settled.every(({ holds }) => holds)) return undefined;
    const sure = settled.flatMap(({ tried }) => tried ?? []);
    const tries = found.map((tried) => sure.find(({ value }) => value === tried.value) ?? tried);
    return { tries, best: closestTry(sure, start, target) };
  }

  tell(start);
  const step = start < 0 ? -1 : 1;
  const [atStart, atNext] = await Promise.all([real(start), real(start + step).catch(() => undefined)]);
  const guess = atNext && guessing(atStart, atNext);
  const guessed = guess && (await tuneBy(async (value) => (value === start ? atStart : guess((value - start) * step))));
  return guessed ?? required(await tuneBy(real));
}
