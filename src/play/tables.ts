/** What each macro takes. The same tables check the macros and describe them to editors. */
import { DEFAULT_RULES, effectOptions, rulesetsOf, type Catalog } from '../catalog';
import type { Defined } from '../kernel/fighter';
import { own } from '../kernel/json';
import { LIMITS } from '../kernel/limits';
import { choice, flag, integer, joinTables, text, type OptionSpec, type OptionTable } from '../kernel/options';
import type { Ruleset } from '../kernel/ruleset';
import { HIDEABLE, LOOKS } from '../kernel/screen';
import { INTERRUPT_OPTIONS } from './interrupt-options';
import { ALL_KINDS, type Kind } from './kinds';

export interface MacroTable {
  /** How many ids come first. */
  ids: [least: number, most: number];
  options: OptionTable;
  /** Its ids may be counted, and parted by `vs`. */
  sided?: boolean;
  /** What to do about a keyword that it does not have. */
  unknownFix?: string;
}

const passage: OptionSpec = { type: 'passage' };

const OWN_STAT_FIX = 'A stat of your own needs its <<stat>> or <<ruleset>> ahead of this fighter.';

export const PREMATCH_STEPS = ['safety', 'rules', 'music', 'scene', 'introduction', 'fighters'];

/** The options of `<<fight>>` under any rules. */
export function commonFightOptions(catalog: Catalog): OptionTable {
  return {
    rules: choice(Object.keys(catalog), DEFAULT_RULES),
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
    look: choice(LOOKS, 'panel'),
    hide: { type: 'ids', values: HIDEABLE },
    interrupts: { type: 'ids' },
    assume: text(LIMITS.text),
    resume: choice(['always', 'ask'], 'always'),
  };
}

/** The options of `<<fighter>>` under any rules. */
export const COMMON_FIGHTER_OPTIONS: OptionTable = {
  name: { ...text(), mayBeBlank: true },
  pronouns: { type: 'pronouns', mayBeBlank: true },
  like: { type: 'id' },
  tactics: { type: 'id', default: 'random' },
  portrait: { type: 'image', mayBeBlank: true },
};

/** What one ruleset takes in the macro that defines a `kind`, if it has any use for it. */
export function ownTable(ruleset: Ruleset, kind: Kind, defined: Defined): OptionTable | undefined {
  const table = ruleset.definitionOptions?.(kind, defined);
  return kind === 'fighter' ? { ...ruleset.fighterOptions, ...table } : table;
}

/** What any ruleset takes. Which will be in play is not known until a fight starts. */
export function definitionTable(catalog: Catalog, kind: Kind, defined: Defined): OptionTable {
  const common = own({ fighter: COMMON_FIGHTER_OPTIONS, interrupt: INTERRUPT_OPTIONS }, kind);
  return joinTables([common, ...rulesetsOf(catalog).map((ruleset) => ownTable(ruleset, kind, defined))]);
}

/** `defined` is what the story has defined so far, on which a ruleset's options may depend. */
export function macroTables(catalog: Catalog, defined: Defined = () => ({})): Record<string, MacroTable> {
  const rulesets = rulesetsOf(catalog);
  const definitions = ALL_KINDS.map((kind): [Kind, MacroTable] => [
    kind,
    {
      ids: [1, 1],
      options: definitionTable(catalog, kind, defined),
      unknownFix: kind === 'fighter' ? OWN_STAT_FIX : undefined,
    },
  ]);
  const rules = choice(Object.keys(catalog));
  const fight = joinTables([commonFightOptions(catalog), ...rulesets.map((ruleset) => ruleset.fightOptions)]);
  return {
    ...Object.fromEntries(definitions),
    fight: { ids: [2, Math.max(...rulesets.map((ruleset) => ruleset.seats))], options: fight, sided: true },
    tournament: { ids: [2, LIMITS.entrants], options: fight },
    affect: { ids: [1, 1], options: { ...effectOptions, joins: { type: 'id' }, rules } },
    endfight: { ids: [0, 1], options: { reason: text() } },
    skillcheck: {
      ids: [1, 1],
      options: {
        test: { type: 'formula' },
        cost: { type: 'list' },
        pass: passage,
        fail: passage,
        result: { type: 'variable' },
        name: text(),
        seed: text(),
        rules,
      },
    },
    fightercard: { ids: [1, 1], options: { rules } },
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
