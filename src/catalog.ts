import type { FightSetup } from './kernel/fighter';
import { own } from './kernel/json';
import type { Game } from './kernel/match';
import type { Ruleset } from './kernel/ruleset';
import { uniform, type Tactics } from './kernel/tactics';
import { unknownName } from './kernel/unknown-name';
import { BATTLE_IDS, battleRuleset } from './modules/battle';
import { storyActs } from './modules/battle/acts';
import { explorable } from './modules/battle/odds';
import { brawl } from './modules/brawl';
import { solvable } from './modules/brawl/solver';
import { closedFists } from './modules/closed-fists';
import { stances } from './modules/stances';
import { perfect } from './odds/best-play';

/** The odds report has two charts that only the brawl can fill. */
export * as brawlWorkings from './modules/brawl/workings';
/** The options that `<<createfighter>>` asks about are among these. */
export const creationOptions = stances.fighterOptions ?? {};

export { effectOptions } from './modules/battle/tables';

/** The engine that plays a `<<ruleset>>`. */
export const battleRules = (id: string): Ruleset => ({ ...battleRuleset(id), explorable, storyActs });

const battles = BATTLE_IDS.map(battleRules);

/** The rules of a fight that names none. */
export const DEFAULT_RULES = brawl.id;
/** The same for a fight that has a `vs`. */
export const SIDED_RULES = battles[0].id;
/** The rules that `<<prematch>>` explains. */
export const PREMATCH_RULES = closedFists.id;
/** The rules to suggest for more fighters than a ruleset takes. */
export const FREE_FOR_ALL_RULES = stances.id;

export interface ListedRuleset extends Ruleset {
  /** The story's script added it. */
  isAuthors?: boolean;
}

/** The rulesets that a story can use, by id. Each carries its tactics. */
export type Catalog = Record<string, ListedRuleset>;

/** A fresh catalog of the built-in rulesets, which an author may add to. */
export function builtInCatalog(): Catalog {
  const catalog: Catalog = {};
  for (const ruleset of [{ ...brawl, solvable }, stances, closedFists, ...battles]) addRuleset(catalog, ruleset);
  return catalog;
}

export function addRuleset(catalog: Catalog, ruleset: ListedRuleset): void {
  // Rulesets may not import the solver, so `perfect` is added here to any that it can solve.
  const solved = ruleset.solvable && { perfect: perfect(ruleset) };
  catalog[ruleset.id] = { ...ruleset, tactics: { random: uniform, ...solved, ...ruleset.tactics } };
}

/** Every ruleset. Where several have a keyword or a tag, the first decides its meaning, so the author's lead. */
export const rulesetsOf = (catalog: Catalog): ListedRuleset[] =>
  Object.values(catalog).sort((a, b) => Number(!a.isAuthors) - Number(!b.isAuthors));

/** Whether the engine of battles plays it. */
export const isBattle = ({ family, isAuthors }: ListedRuleset): boolean => !isAuthors && family === battles[0].family;

export function rulesetNamed(catalog: Catalog, id: string): ListedRuleset {
  const ruleset = own(catalog, id);
  if (!ruleset) throw unknownName('ruleset', id, Object.keys(catalog));
  return ruleset;
}

/** `names` is each seat's tactics. */
export function gameNamed(catalog: Catalog, rules: string, names: readonly string[]): Game {
  const ruleset = rulesetNamed(catalog, rules);
  const known = ruleset.tactics ?? {};
  const tactics = names.map((name) => {
    if (!own(known, name)) throw unknownName('tactics', name, Object.keys(known), `The rules are "${rules}".`);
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
