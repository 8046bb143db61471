/** What each macro takes, joined from the modules and the rulesets. */
import type { Defined } from '../kernel/fighter';
import { LIMITS } from '../kernel/limits';
import {
  choice,
  flag,
  integer,
  joinTables,
  PASSAGE,
  text,
  type Options,
  type OptionTable,
  type OptionValue,
} from '../kernel/options';
import type { Ruleset } from '../kernel/ruleset';
import { PACES } from '../view/fight-page';
import type { Registry } from './app';
import type { MacroTable } from './call';
import { rulesetsOf } from './catalog';

export const addedTo = ({ modules }: Registry, macro: string): (OptionTable | undefined)[] =>
  modules.map(({ options }) => options?.[macro]);

/** The options of `<<fight>>` under any rules. */
export function commonFightOptions(registry: Registry): OptionTable {
  const base: OptionTable = {
    rules: choice(Object.keys(registry.catalog), registry.defaultRules.plain),
    win: PASSAGE,
    lose: PASSAGE,
    draw: PASSAGE,
    surrender: PASSAGE,
    result: { type: 'variable' },
    rematch: flag(),
    'give-up': flag(true),
    scene: { type: 'id' },
    seed: text(),
    humans: integer(0, LIMITS.entrants, 1),
    music: text(),
    pace: { ...choice(PACES), yields: true },
    sound: { ...flag(), yields: true },
    assume: text(LIMITS.text),
  };
  return joinTables([base, ...addedTo(registry, 'fight')]);
}

/** What one ruleset takes in the macro that defines a `kind`, if it has any use for it. */
export function ownTable(ruleset: Ruleset, kind: string, defined: Defined): OptionTable | undefined {
  const table = ruleset.definitionOptions?.(kind, defined);
  return kind === 'fighter' ? { ...ruleset.fighterOptions, ...table } : table;
}

/** What any ruleset takes. Which will be in play is not known until a fight starts. */
export function definitionTable(registry: Registry, kind: string, defined: Defined): OptionTable {
  const ofRulesets = rulesetsOf(registry.catalog).map((ruleset) => ownTable(ruleset, kind, defined));
  return joinTables([registry.kinds[kind].options, ...ofRulesets, ...addedTo(registry, kind)]);
}

/** `defined` is what the story has defined so far, on which a ruleset's options may depend. */
export function macroTables(registry: Registry, defined: Defined = () => ({})): Record<string, MacroTable> {
  const rulesets = rulesetsOf(registry.catalog);
  const fight = joinTables([commonFightOptions(registry), ...rulesets.map((ruleset) => ruleset.fightOptions)]);
  const tables: Record<string, MacroTable> = {};
  for (const [name, { unknownFix }] of Object.entries(registry.kinds))
    tables[name] = { ids: [1, 1], options: definitionTable(registry, name, defined), unknownFix };
  tables.fight = { ids: [2, Math.max(2, ...rulesets.map((ruleset) => ruleset.seats))], options: fight, sided: true };
  for (const [name, macro] of Object.entries(registry.macros)) {
    const table = macro.table({ fight, rules: choice(Object.keys(registry.catalog)) });
    tables[name] = { ...table, options: joinTables([table.options, ...addedTo(registry, name)]) };
  }
  return tables;
}

/** The value of an option that `yields`, unless the fight's rules have taken its keyword. */
export const yieldingOption = ({ catalog }: Registry, options: Options, keyword: string): OptionValue | undefined =>
  catalog[String(options.rules)]?.fightOptions?.[keyword] ? undefined : options[keyword];
