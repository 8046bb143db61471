/** The rules' only source of chance. */
export interface Dice {
  /** Rolls `count` dice and returns their total. Each face is added to `faces`, when someone is watching. */
  roll(count: number, sides: number, faces?: number[]): number;
  /** Only dice that try every way have this. It chooses one of several results that have these chances. */
  pick?(chances: readonly number[], estimated: boolean): number;
}

/** Advances `stream` in place. Scaling 32 bits favours no face of a d1000 by as much as one part in four million. */
export function seededDice(stream: Stream | Int32Array): Dice {
  return {
    roll(count, sides, faces) {
      let total = 0;
      for (let i = 0; i < count; i++) {
        const face = ((nextFraction(stream) * sides) | 0) + 1;
        faces?.push(face);
        total += face;
      }
      return total;
    },
  };
}

/**
 * The state of an sfc32 generator. It is saved with a fight, so the algorithm is part of the save format
 * and lives here, where no library upgrade can change it.
 */
export type Stream = number[];

const WARM_UP = 12;

/** Different `purpose`s give unrelated streams from one seed. */
export function seedStream(seed: string | number, purpose: string): Stream {
  const stream = [0x243f6a88, 0x13198a2e, 0x299f31d0, 1];
  const text = `${purpose}:${seed}`;
  for (let i = 0; i < text.length; i++) {
    stream[i % 3] ^= text.charCodeAt(i);
    nextWord(stream);
  }
  for (let i = 0; i < WARM_UP; i++) nextWord(stream);
  return stream;
}

/** Advances the stream and returns 32 random bits. An Int32Array is the fast form, for simulation. */
function nextWord(stream: Stream | Int32Array): number {
  const b = stream[1];
  const c = stream[2];
  const word = (stream[0] + b + stream[3]) | 0;
  stream[0] = b ^ (b >>> 9);
  stream[1] = (c + (c << 3)) | 0;
  stream[2] = (((c << 21) | (c >>> 11)) + word) | 0;
  stream[3] = (stream[3] + 1) | 0;
  return word >>> 0;
}

/** From 0 up to, but never, 1. */
export function nextFraction(stream: Stream | Int32Array): number {
  return nextWord(stream) / 2 ** 32;
}

/** The index of one weight, drawn in proportion to its size. */
export function drawWeighted(stream: Stream | Int32Array, weights: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < weights.length; i++) total += weights[i];
  let left = nextFraction(stream) * total;
  let last = 0;
  for (let i = 0; i < weights.length; i++) {
    if (weights[i] > 0) last = i;
    if ((left -= weights[i]) < 0) break;
  }
  return last;
}
