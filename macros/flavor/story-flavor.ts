import { libraryOf, type Library } from '../../src/flavor/library';
import { isFlavorTag, vocabularyOf, type Vocabulary } from '../../src/flavor/tags';
import type { Passage } from '../../src/flavor/variants';
import { maneuvers } from '../definitions';
import { passages } from '../host';
import { catalog } from '../registry';

let flavor: Passage[] | undefined;
let latest: { key: string; library: Library } | undefined;

/** Found when first needed, so that start-up does not pay for them. */
export const flavorPassages = (): Passage[] => (flavor ??= passages().filter(({ tags }) => tags.some(isFlavorTag)));

/** The words of every ruleset, as they read under `rules`. */
export function vocabularyFor(rules: string): Vocabulary {
  const given = maneuvers();
  return vocabularyOf([rules, ...Object.keys(catalog)].map((id) => catalog[id].tags(given)));
}

export function libraryFor(rules: string): Library {
  // A story may add maneuvers and rulesets as it goes, and they bring new tags.
  const key = JSON.stringify([rules, Object.keys(catalog), maneuvers()]);
  if (latest?.key !== key) latest = { key, library: libraryOf(flavorPassages(), vocabularyFor(rules)) };
  return latest.library;
}
