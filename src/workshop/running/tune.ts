import { cached } from '../../kernel/memo';
import { required } from '../../kernel/mistake';
import { closestTry } from '../../odds/win-rate-search';
import type { Side } from './plans';
import { guessing, startWith, type Trial, type TrialParts } from './trials';
import { tryInFull, tryValues, type Attempt, type Search, type Searched } from './try-values';

export interface TuningRequest extends Trial {
  /** The wanted chance of a win, from 0 to 1. */
  target: number;
}

export interface Tuned {
  best: Attempt;
  /** Lowest value first. */
  tries: Attempt[];
}

export interface TuningParts extends TrialParts {
  /** `done` is from 0 to 1. */
  trying(value: number, done: number): void;
}

/** A number is tried up to this many times its size, starting with a stride of this share of it. */
const SEARCH = { times: 20, least: 100, stride: 0.25 };
/** How many tries it will take is not known, so each leaves this share of what was left. */
const SHARE_LEFT = 0.82;

/** The values on which the verdict rests: those on either side of the target, or else the nearest and the ends. */
function decisiveValues({ tries, refused, nearEnough }: Searched, { range, target }: Search): number[] {
  if (nearEnough !== undefined) return [nearEnough];
  const { value: nearest, win } = closestTry(tries, range.start, target);
  const across = tries.find((other) => Math.abs(other.value - nearest) === 1 && other.win > target !== win > target);
  const ends = [tries[0].value, tries[tries.length - 1].value];
  const pastEnds = refused.filter((value) => ends.some((end) => Math.abs(end - value) === 1));
  return [...new Set([nearest, ...(across ? [across.value] : [...ends, ...pastEnds])])];
}

/** Nothing, if the story as it really starts with a decisive value is other than the search took it to be. */
async function tuneBy(search: Search, real: Search['sideWith']): Promise<Tuned | undefined> {
  const searched = await tryValues(search);
  const orNothing = <T>(promise: Promise<T>): Promise<T | undefined> => promise.catch(() => undefined);
  const settled = await Promise.all(
    decisiveValues(searched, search).map(async (value) => {
      const asked = [orNothing(search.sideWith(value)), orNothing(real(value))];
      const tried = await orNothing(tryInFull(value, search));
      const [taken, truth] = await Promise.all(asked);
      search.trying(value);
      return { tried, holds: truth ? truth.json === taken?.json : !tried };
    }),
  );
  if (!settled.every(({ holds }) => holds)) return undefined;
  const sure = settled.flatMap(({ tried }) => tried ?? []);
  const tries = searched.tries.map((tried) => sure.find(({ value }) => value === tried.value) ?? tried);
  return { tries, best: closestTry(sure, search.range.start, search.target) };
}

/**
 * Looks for the value of a number that comes nearest a win rate. Starting the story takes longer than most odds, so the
 * search runs on guesses of what the story does with each value. Then the story is started with those that decide it.
 */
export async function tune(request: TuningRequest, parts: TuningParts): Promise<Tuned> {
  const { fight, number, reader, target } = request;
  const start = number.value;
  const max = Math.max(SEARCH.least, Math.abs(start) * SEARCH.times);
  const asWritten = fight.sides?.[reader];
  const started = new Map(asWritten ? [[start, Promise.resolve(asWritten)]] : []);
  const real = (value: number): Promise<Side> => cached(started, value, () => startWith(value, request, parts));
  const { stage, chance } = fight.figures[reader];
  let steps = 0;
  const search: Search = {
    range: { start, min: number.isSigned ? -max : 0, max, stride: Math.ceil(Math.abs(start) * SEARCH.stride) || 1 },
    target,
    best: reader === 'best',
    isTooLarge: stage === 'final' && chance?.margin !== undefined,
    sideWith: real,
    foresight: 1,
    trying: (value) => parts.trying(value, 1 - SHARE_LEFT ** ++steps),
    signal: parts.signal,
  };

  search.trying(start);
  const step = start < 0 ? -1 : 1;
  const [atStart, atNext] = await Promise.all([real(start), real(start + step).catch(() => undefined)]);
  // The fault may be no number's. Then this throws it.
  if (!atNext && asWritten) await startWith(start, request, parts);
  const guess = atNext && guessing(atStart, atNext);
  const sideWith = async (value: number): Promise<Side> =>
    value === start ? atStart : required(guess)((value - start) * step);
  const guessed = guess && (await tuneBy({ ...search, sideWith, foresight: Infinity }, real));
  return guessed ?? required(await tuneBy(search, real));
}
