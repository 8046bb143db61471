import { expect } from 'vitest';
import type { Dice } from '../../src/kernel/dice';
import type { Ruleset } from '../../src/kernel/ruleset';
import { sayFrom } from '../../src/kernel/words';

export { setupOf } from './setup';

/** Dice that show the given faces in order. Call `expectAllUsed` afterwards. */
export function scriptedDice(...script: number[]): Dice & { expectAllUsed(): void } {
  const left = [...script];
  return {
    roll(count, sides, faces) {
      const rolled = left.splice(0, count);
      expect(rolled, 'the script has too few dice').toHaveLength(count);
      expect(Math.max(...rolled), 'a scripted face is not on this die').toBeLessThanOrEqual(sides);
      faces?.push(...rolled);
      return rolled.reduce((sum, face) => sum + face, 0);
    },
    expectAllUsed: () => expect(left, 'scripted dice were left over').toEqual([]),
  };
}

export function tellingOf(ruleset: Pick<Ruleset, 'words'>) {
  return { say: sayFrom(ruleset.words ?? {}), names: [...'ABCDEFGH'] };
}
