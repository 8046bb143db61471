import type { Move } from './types';

/** One option for each die: "play:0", "play:1". */
export function eachDie(verb: string, pool: readonly number[]): string[] {
  return pool.map((_, place) => `${verb}:${place}`);
}

/** An option is `play:HAND`, `VERB:ARG:ARG…`, or the one and then the other: "play:0:cheat:2:6". */
export function readMove(option = ''): Move {
  const parts = option.split(':');
  const hand = parts[0] === 'play' ? Number(parts.splice(0, 2)[1]) : undefined;
  return { hand, verb: parts.shift(), args: parts.map(Number) };
}
