/** What each macro takes. The same tables check the macros and describe them to editors. */
import type { Catalog } from '../src/catalog';
import { LIMITS } from '../src/core/limits';
import { choice, flag, integer, text, type OptionSpec, type OptionTable } from '../src/core/options';
import { maneuverOptions } from '../src/rulesets/brawl/tables';

export interface MacroTable {
  /** How many ids come first. */
  ids: [least: number, most: number];
  options: OptionTable;
}

const passage: OptionSpec = { type: 'passage' };

export const PREMATCH_STEPS = ['safety', 'rules', 'music', 'scene', 'introduction', 'fighters'];

/** The options of `<<fight>>` under any rules. */
export function commonFightOptions(catalog: Catalog): OptionTable {
  return {
    rules: choice(Object.keys(catalog), 'brawl'),
    win: passage,
    lose: passage,
    draw: passage,
    surrender: passage,
    result: { type: 'variable' },
    rematch: flag(),
    'give-up': flag(true),
    scene: { type: 'id' },
    seed: text(),
    humans: integer(0, LIMITS.entrants, 1),
    music: text(),
    narrate: flag(false),
  };
}

export function macroTables(catalog: Catalog): Record<string, MacroTable> {
  const rulesets = Object.values(catalog);
  const fighter: OptionTable = Object.assign(
    {
      name: text(),
      pronouns: { type: 'pronouns' },
      like: { type: 'id' },
      tactics: { type: 'id', default: 'random' },
      portrait: { type: 'image' },
    } satisfies OptionTable,
    ...rulesets.map((ruleset) => ruleset.fighterOptions),
  );
  const fight: OptionTable = Object.assign(
    commonFightOptions(catalog),
    ...rulesets.map((ruleset) => ruleset.fightOptions),
  );
  return {
    fighter: { ids: [1, 1], options: fighter },
    maneuver: { ids: [1, 1], options: maneuverOptions },
    fight: { ids: [2, Math.max(...rulesets.map((ruleset) => ruleset.seats))], options: fight },
    tournament: { ids: [2, LIMITS.entrants], options: fight },
    createfighter: { ids: [1, 1], options: { next: passage } },
    prematch: {
      ids: [2, 2],
      options: { next: passage, music: text(), steps: { type: 'ids', min: 1, values: PREMATCH_STEPS } },
    },
    settingvote: {
      ids: [0, LIMITS.entrants],
      options: { next: passage, humans: integer(1, LIMITS.entrants), result: { type: 'variable' } },
    },
  };
}
