import { nextFraction, type Stream } from './stream';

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
