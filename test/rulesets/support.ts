import { expect } from 'vitest';
import type { Dice } from '../../src/core/dice';
import type { FightSetup } from '../../src/core/fighter';
import { readOptions, withDefaults, type Options } from '../../src/core/options';
import type { Ruleset } from '../../src/core/ruleset';
import { sayFrom } from '../../src/core/words';

type Tables = Pick<Ruleset, 'id' | 'fighterOptions' | 'fightOptions' | 'words'>;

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

/** Fighters are "a", "b", "c"… and are named "A", "B", "C"… */
export function setupOf(
  ruleset: Tables,
  fighters: Record<string, unknown>[] = [{}, {}],
  options: Record<string, unknown> = {},
  maneuvers: Record<string, Options> = {},
): FightSetup {
  const read = (table = {}, given: Record<string, unknown>) => withDefaults(table, readOptions(table, given));
  return {
    fighters: fighters.map(({ tactics = 'random', ...given }, seat) => {
      const id = String.fromCharCode(97 + seat);
      return {
        id,
        name: id.toUpperCase(),
        pronouns: 'they',
        options: { tactics: String(tactics), ...read(ruleset.fighterOptions, given) },
      };
    }),
    options: { rules: ruleset.id, ...read(ruleset.fightOptions, options) },
    maneuvers,
  };
}

export function tellingOf(ruleset: Tables) {
  return { say: sayFrom(ruleset.words ?? {}), names: [...'ABCDEFGH'] };
}
