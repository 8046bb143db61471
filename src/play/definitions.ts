/** Fighters, maneuvers and the like. What StoryInit says stays out of the saves; later changes are saved on top of it. */
import type { Defined, Definitions } from '../kernel/fighter';
import { getOwn } from '../kernel/json';
import { readOptions, type Options } from '../kernel/options';
import { unknownName } from '../kernel/unknown-name';
import type { App } from './app';
import type { MacroTable } from './call';
import { allWithChanges, withChanges } from './kinds';
import type { DefinitionsById } from './saving/format';
import { readSaved } from './saving/saved';
import { definedBy } from './saving/validate-save';
import { definitionTable, macroTables } from './tables';

/** What has been defined or changed of one kind since the story started up. */
export const savedOf = (app: App, kind: string): DefinitionsById => readSaved(app)[app.kinds[kind].field] ?? {};

/** Only the options that were given, without defaults. */
export function optionsOf(app: App, kind: string, id: string): Options | undefined {
  return withChanges(getOwn(app.defined[kind] ?? {}, id), getOwn(savedOf(app, kind), id));
}

export const idsOf = (app: App, kind: string): string[] => Object.keys({ ...app.defined[kind], ...savedOf(app, kind) });

/** By id, the options that were given, without defaults. */
export function definitionsOf(app: App, kind: string): Record<string, Options> {
  return allWithChanges(app.defined[kind], savedOf(app, kind));
}

export const definedIn =
  (app: App): Defined =>
  (kind) =>
    getOwn(app.kinds, kind) ? definitionsOf(app, kind) : {};

/** What each macro takes in this story, as it stands now. A fight's arguments must be read before it can offer a way past damage. */
export const tablesOf = (app: App): Record<string, MacroTable> =>
  macroTables(app, definedBy(app, app.host.variables().haymaker));

/** A save may give a maneuver an option whose module a new edition of the story has no more use for. */
export function playableManeuvers(app: App): Record<string, Options> {
  const table = definitionTable(app, 'maneuver', definedIn(app));
  const known = (options: Options): Options =>
    Object.fromEntries(Object.entries(options).filter(([keyword]) => !app.leftOut || keyword in table));
  return Object.fromEntries(
    Object.entries(definitionsOf(app, 'maneuver')).map(([id, options]) => [id, known(options)]),
  );
}

export const allDefinitions = (app: App): Definitions =>
  Object.fromEntries(Object.keys(app.kinds).map((kind) => [kind, definitionsOf(app, kind)]));

/** Only the options that were given, without defaults. */
export function fighterOptions(app: App, id: string): Options {
  const options = optionsOf(app, 'fighter', id);
  if (!options)
    throw unknownName('fighter', id, idsOf(app, 'fighter'), `To define one, put <<fighter "${id}">> in StoryInit.`);
  return options;
}

/** `changes` with any `like` copied in and any `add-` option added up. */
export function expandChanges(app: App, id: string, changes: Options): Options {
  const table = definitionTable(app, 'fighter', definedIn(app));
  const original = changes.like ? fighterOptions(app, String(changes.like)) : undefined;
  const expanded = { ...original, ...changes };
  for (const [keyword, amount] of Object.entries(changes)) {
    const addsTo = getOwn(table, keyword)?.addsTo;
    if (!addsTo) continue;
    const before =
      expanded[addsTo] ?? (original ?? optionsOf(app, 'fighter', id))?.[addsTo] ?? table[addsTo].default ?? 0;
    Object.assign(expanded, readOptions(table, { [addsTo]: Number(before) + Number(amount) }));
  }
  return Object.fromEntries(Object.entries(expanded).filter(([keyword]) => !table[keyword]?.addsTo));
}
