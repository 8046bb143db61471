import type { FightSetup } from '../kernel/fighter';
import { getOwn } from '../kernel/json';
import type { Game } from '../kernel/match';
import type { Ruleset } from '../kernel/ruleset';
import { uniform, type Tactics } from '../kernel/tactics';
import { unknownName } from '../kernel/unknown-name';

export interface ListedRuleset extends Ruleset {
  /** The story's script added it. */
  isAuthors?: boolean;
  /** The names of the tactics that the story's script added. */
  ownTactics?: string[];
  /** Set where `<<ruleset>>` gives its rules as data: makes the same engine for another id. */
  engine?(id: string): ListedRuleset;
}

/** The rulesets that a story can use, by id. Each carries its tactics. */
export type Catalog = Record<string, ListedRuleset>;

export interface RulesetExtender {
  /** Members to add to a ruleset as it is listed, such as a solver that not every story carries. */
  extendRuleset?(ruleset: ListedRuleset): Partial<Ruleset> | undefined;
}

export function addRuleset(
  { catalog, modules }: { catalog: Catalog; modules: readonly RulesetExtender[] },
  given: ListedRuleset,
): void {
  const ruleset = modules.reduce((listed, module) => ({ ...listed, ...module.extendRuleset?.(listed) }), given);
  catalog[ruleset.id] = { ...ruleset, tactics: { random: uniform, ...ruleset.tactics } };
}

/** Every ruleset. Where several have a keyword or a tag, the first decides its meaning, so the author's lead. */
export const rulesetsOf = (catalog: Catalog): ListedRuleset[] =>
  Object.values(catalog).sort((a, b) => Number(!a.isAuthors) - Number(!b.isAuthors));

/** The names of the tactics of every ruleset. */
export const tacticsIn = (catalog: Catalog): string[] =>
  Object.values(catalog).flatMap(({ tactics = {} }) => Object.keys(tactics));

export function rulesetNamed(catalog: Catalog, id: string): ListedRuleset {
  const ruleset = getOwn(catalog, id);
  if (!ruleset) throw unknownName('ruleset', id, Object.keys(catalog));
  return ruleset;
}

/** `names` is each seat's tactics. */
export function gameNamed(catalog: Catalog, rules: string, names: readonly string[]): Game {
  const ruleset = rulesetNamed(catalog, rules);
  const known = ruleset.tactics ?? {};
  const tactics = names.map((name) => {
    if (!getOwn(known, name)) throw unknownName('tactics', name, Object.keys(known), `The rules are "${rules}".`);
    return known[name] as Tactics;
  });
  return { ruleset, tactics };
}

export function gameOf(catalog: Catalog, { fighters, options }: FightSetup): Game {
  return gameNamed(
    catalog,
    String(options.rules),
    fighters.map((fighter) => String(fighter.options.tactics)),
  );
}

export const keepsPlainHealth = (ruleset: Ruleset): boolean =>
  Boolean(ruleset.changeHealth && ruleset.fighterOptions?.wounds);
