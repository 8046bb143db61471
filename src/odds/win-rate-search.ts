import { subtask, type Work } from './slices';

/** How near 0 or 1 a chance must come to count as there. */
const NEAR_ENOUGH = 1e-9;
const SHARE_LEFT = 0.85;

export interface Try {
  value: number;
  win: number;
  /** Differences smaller than this may be luck. */
  margin?: number;
}

export interface Range {
  start: number;
  min: number;
  max: number;
  /** How far from `start` the first tries are: 1, unless given. */
  stride?: number;
}

const between = (one: number, other: number): number => Math.floor((one + other) / 2);

/**
 * Looks for the whole number whose win rate is nearest `target`, and returns all that it tried, lowest value first.
 * It takes the rate to move one way only as the value rises. `attempt` returns nothing for a value it cannot judge.
 * It is also told the values that may be tried next, the likeliest first, so that idle threads can start on them.
 */
export function* searchForWinRate<T extends Try>(
  { start, min, max, stride: firstStride = 1 }: Range,
  target: number,
  attempt: (value: number, next: number[]) => Work<T | undefined>,
): Work<T[]> {
  const tries = new Map<number, T | undefined>();
  function* at(value: number, next: number[]): Work<T | undefined> {
    // How many tries it will take is not known, so each counts for a share of what is left.
    const doneAfter = (count: number): number => 1 - SHARE_LEFT ** count;
    const untried = next.filter((other) => other !== value && !tries.has(other));
    if (!tries.has(value))
      tries.set(value, yield* subtask(attempt(value, untried), doneAfter(tries.size), doneAfter(tries.size + 1)));
    return tries.get(value);
  }
  const within = (value: number): number => Math.max(min, Math.min(max, value));
  const stridesFrom = (stride: number, signs: number[]): number[] =>
    [1, 2, 4].flatMap((times) => signs.map((sign) => within(start + sign * stride * times)));
  const first = yield* at(start, stridesFrom(firstStride, [1, -1]));
  if (!first) return [];
  const side = Math.sign(target - first.win);
  const arrives = ({ win }: Try): boolean => (win - target) * side >= -NEAR_ENOUGH;

  /** `short` falls short of the target, and `past` does not, or cannot be judged. */
  function* bisect(short: number, past: number): Work<void> {
    while (Math.abs(past - short) > 1) {
      const middle = between(short, past);
      const [toShort, toPast] = [short, past].map((end) => Math.abs((tries.get(end)?.win ?? 2) - target));
      const next = (toShort < toPast ? [short, past] : [past, short]).map((end) => between(end, middle));
      const tried = yield* at(middle, next);
      if (!tried || arrives(tried)) past = middle;
      else short = middle;
    }
  }

  // Both directions are tried in doubling strides, each until it proves to lead away from the target.
  let directions = arrives(first) ? [] : [1, -1].map((sign) => ({ sign, reached: start }));
  for (let stride = firstStride; directions.length; stride *= 2) {
    for (const direction of directions) {
      const value = within(start + direction.sign * stride);
      const signs = directions.map(({ sign }) => sign);
      const tried: T | undefined = value === direction.reached ? first : yield* at(value, stridesFrom(stride, signs));
      if (!tried || arrives(tried)) {
        yield* bisect(direction.reached, value);
        directions = tried ? [] : directions.filter((other) => other !== direction);
        break;
      }
      const leadsAway = (first.win - tried.win) * side > 2 * (tried.margin ?? 0) + NEAR_ENOUGH;
      if (leadsAway || value === direction.reached) directions = directions.filter((other) => other !== direction);
      direction.reached = value;
    }
  }
  return [...tries.values()].filter((tried) => tried !== undefined).sort((a, b) => a.value - b.value);
}

/** Of values that do equally well, the one that changes the story least. */
export function closestTry<T extends Try>(tries: T[], start: number, target: number): T {
  return tries.reduce((best, tried) => {
    const gain = Math.abs(best.win - target) - Math.abs(tried.win - target);
    const isNearer = Math.abs(tried.value - start) < Math.abs(best.value - start);
    return gain > NEAR_ENOUGH || (gain >= -NEAR_ENOUGH && isNearer) ? tried : best;
  });
}
