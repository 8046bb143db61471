// This file and the habits beside it do not import vitest, so that the benchmarks can use them too.
import type { FightSetup } from '../../src/kernel/fighter';
import { readOptions, withDefaults, type Options, type OptionTable } from '../../src/kernel/options';
import type { Ruleset } from '../../src/kernel/ruleset';

type Given = Record<string, unknown>;

/** Fighters are "a", "b", "c"… and are named "A", "B", "C"… */
export function setupOf(
  ruleset: Pick<Ruleset, 'id' | 'fighterOptions' | 'fightOptions'>,
  fighters: Given[] = [{}, {}],
  options: Given = {},
  maneuvers: Record<string, Options> = {},
): FightSetup {
  const read = (table: OptionTable = {}, given: Given) => withDefaults(table, readOptions(table, given));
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
