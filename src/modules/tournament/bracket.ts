/**
 * A knockout bracket, as a binary heap: slot 1 is the champion's, and slot N goes to the winner of 2N against 2N + 1.
 * A slot holds an entrant's index, or BYE, or OPEN while its bout is still to be fought.
 */
export type Bracket = readonly number[];

export const BYE = -1;
export const OPEN = -2;

export interface Bout {
  slot: number;
  sides: [number, number];
  /** OPEN until it has been fought. */
  winner: number;
}

/** Entrants are seeded in the order listed: the first get the byes, and the first two can meet only in the final. */
export function drawBracket(entrants: number): Bracket {
  let seeds = [0];
  while (seeds.length < entrants) {
    const last = seeds.length * 2 - 1;
    seeds = seeds.flatMap((seed) => [seed, last - seed]);
  }
  const slots = [...seeds.map(() => OPEN), ...seeds.map((seed) => (seed < entrants ? seed : BYE))];
  return slots.map((held, slot) => (slots[2 * slot + 1] === BYE ? slots[2 * slot] : held));
}

/** From the first round to the final. */
export function roundsOf(bracket: Bracket): Bout[][] {
  const rounds: Bout[][] = [];
  for (let first = bracket.length / 4; first >= 1; first /= 2) {
    const slots = Array.from({ length: first }, (_, index) => first + index);
    rounds.push(
      slots.map((slot) => ({ slot, sides: [bracket[2 * slot], bracket[2 * slot + 1]], winner: bracket[slot] })),
    );
  }
  return rounds;
}

/** The bouts left in the earliest round that is not finished. */
export function boutsDue(bracket: Bracket): Bout[] {
  const open = roundsOf(bracket).map((round) => round.filter(({ winner }) => winner === OPEN));
  return open.find((round) => round.length) ?? [];
}

export function withWinner(bracket: Bracket, bout: Bout, winner: number): Bracket {
  return bracket.map((held, slot) => (slot === bout.slot ? winner : held));
}

export function championOf(bracket: Bracket): number | null {
  return bracket[1] === OPEN ? null : bracket[1];
}

/** By entrant, in a finished bracket. Those who go out in the same round share a place. */
export function placesOf(bracket: Bracket): number[] {
  const places: number[] = [];
  for (const round of roundsOf(bracket)) {
    for (const { sides, winner } of round)
      for (const side of sides) if (side >= 0) places[side] = side === winner ? 1 : round.length + 1;
  }
  return places;
}
