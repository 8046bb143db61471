import type { FightSetup } from './core/fighter';
import { own } from './core/json';
import type { Game } from './core/match';
import { unknownName } from './core/nearest';
import type { Ruleset } from './core/ruleset';
import { uniform, type Tactics } from './core/tactics';
import { perfect } from './odds/best-play';
import { brawl } from './rulesets/brawl';
import { closedFists } from './rulesets/closed-fists';
import { stances } from './rulesets/stances';

/** The rulesets that a story can use, by id. Each carries its tactics. */
export type Catalog = Record<string, Ruleset>;

/** A fresh catalog of the built-in rulesets, which an author may add to. */
export function builtInCatalog(): Catalog {
  const catalog: Catalog = {};
  for (const ruleset of [brawl, stances, closedFists]) addRuleset(catalog, ruleset as Ruleset);
  return catalog;
}

export function addRuleset(catalog: Catalog, ruleset: Ruleset): void {
  // Rulesets may not import the solver, so `perfect` is added here to any that it can solve.
  const solved = ruleset.solvable && { perfect: perfect(ruleset) };
  catalog[ruleset.id] = { ...ruleset, tactics: { random: uniform, ...solved, ...ruleset.tactics } };
}

export function rulesetNamed(catalog: Catalog, id: string): Ruleset {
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
