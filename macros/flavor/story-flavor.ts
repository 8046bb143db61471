import { libraryOf, type Library } from '../../src/flavor/library';
import { isFlavorTag, vocabularyOf, type TagTable, type Vocabulary } from '../../src/flavor/tags';
import type { Passage } from '../../src/flavor/variants';
import { maneuvers } from '../definitions';
import { passages } from '../host';
import { catalog } from '../registry';

const NEW_MANEUVER = /<<(?:haymaker-)?maneuver\s+["'“‘](\S+?)["'”’][^>]*?\bkind\W+(attack|defense|item)/gi;

let flavor: Passage[] | undefined;
let toCome: TagTable | undefined;
let latest: { key: string; library: Library } | undefined;

/** Found when first needed, so that start-up does not pay for them. */
const flavorPassages = (): Passage[] => (flavor ??= passages().filter(({ tags }) => tags.some(isFlavorTag)));

/** Until the story reaches a `<<maneuver>>`, its id would pass for the writer's own tag, and fit every attack. */
function maneuversToCome(): TagTable {
  const table: Record<string, string[]> = {};
  for (const passage of passages()) {
    if (passage.tags.some((tag) => isFlavorTag(tag) || tag.startsWith('Twine.'))) continue;
    for (const [, id, kind] of passage.text.matchAll(NEW_MANEUVER)) (table[kind.toLowerCase()] ??= []).push(id);
  }
  return table;
}

/** The words of every ruleset, as they read under `rules`. */
export function vocabularyFor(rules: string): Vocabulary {
  const given = maneuvers();
  const tables = [rules, ...Object.keys(catalog)].map((id) => catalog[id].tags(given));
  return vocabularyOf([...tables, (toCome ??= maneuversToCome())]);
}

export function libraryFor(rules: string): Library {
  // A story may add maneuvers and rulesets as it goes, and they bring new tags.
  const key = JSON.stringify([rules, Object.keys(catalog), maneuvers()]);
  if (latest?.key !== key) latest = { key, library: libraryOf(flavorPassages(), vocabularyFor(rules)) };
  return latest.library;
}
