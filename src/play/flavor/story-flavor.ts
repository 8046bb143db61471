import { libraryOf, type Library } from '../../flavor/library';
import { isFlavorTag, vocabularyOf, type TagTable, type Vocabulary } from '../../flavor/tags';
import type { Passage } from '../../flavor/variants';
import type { App } from '../app';
import { rulesetsOf } from '../catalog';
import { definedIn, definitionsOf } from '../definitions';
import { whileReading } from '../reading';

const NEW_MANEUVER = /<<(?:haymaker-)?maneuver\s+["'“‘](\S+?)["'”’][^>]*?\bkind\W+(attack|defense|item)/gi;

const NEW_IN_BATTLES =
  /<<(?:haymaker-)?(maneuver|status|gear)\s+["'“‘](\S+?)["'”’](?:[^>]*?\btype\s+["'“‘]([^\s"'”’]+))?/gi;

/** By name, as SugarCube's versions list passages in different orders, and a seed must give the same lines in each. */
const flavorPassages = (app: App): Passage[] =>
  (app.flavor.passages ??= app.host
    .passages()
    .filter(({ tags }) => tags.some(isFlavorTag))
    .sort((a, b) => (a.name < b.name ? -1 : 1)));

/** Until the story reaches a definition, its id would pass for the writer's own tag, and fit every attack. */
function tagsDefinedLater(app: App): { brawls: TagTable; battles: TagTable } {
  const brawls: Record<string, string[]> = {};
  const battles: Record<string, string[]> = { attack: [], status: [], type: [] };
  for (const { tags, text } of app.host.passages()) {
    if (tags.some((tag) => isFlavorTag(tag) || tag.startsWith('Twine.'))) continue;
    for (const [, id, kind] of text.matchAll(NEW_MANEUVER)) (brawls[kind.toLowerCase()] ??= []).push(id);
    for (const [, macro, id, type] of text.matchAll(NEW_IN_BATTLES)) {
      battles[/^m/i.test(macro) ? 'attack' : 'status'].push(id);
      if (type) battles.type.push(type);
    }
  }
  return { brawls, battles };
}

/** The words of every ruleset, as they read under `rules`. Any other is a writer's own label. */
export function vocabularyFor(app: App, rules: string): Vocabulary {
  const given = definitionsOf(app, 'maneuver');
  const tables = [app.catalog[rules], ...rulesetsOf(app.catalog)].map((ruleset) => ruleset.tags(given, definedIn(app)));
  const { brawls, battles } = (app.flavor.tagsDefinedLater ??= tagsDefinedLater(app));
  return vocabularyOf([...tables, ...(app.catalog[rules].family ? [battles, brawls] : [brawls, battles])]);
}

export function libraryFor(app: App, rules: string): Library {
  // A story may add maneuvers and rulesets as it goes, and they bring new tags. A changed fighter is not worth a new library.
  const key = whileReading(app, () =>
    Object.keys(app.kinds).map((kind) => (kind === 'fighter' ? rules : definitionsOf(app, kind))),
  );
  if (!app.flavor.latest?.key.every((part, place) => part === key[place]))
    app.flavor.latest = { key, library: libraryOf(flavorPassages(app), vocabularyFor(app, rules)) };
  return app.flavor.latest.library;
}
