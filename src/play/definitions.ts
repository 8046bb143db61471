/** Fighters, maneuvers and the like. What StoryInit says stays out of the saves; later changes are saved on top of it. */
import type { Defined, Definitions } from '../kernel/fighter';
import { getOwn } from '../kernel/json';
import { readOptions, type Options } from '../kernel/options';
import { unknownName } from '../kernel/unknown-name';
import type { App } from './app';
import type { MacroTable } from './call';
import { eachWithChanges, withChanges } from './kinds';
import type { DefinitionsById } from './saving/format';
import { readSaved } from './saving/saved';
import { tablesWith } from './saving/validate-save';

/** Always the same object, so that `definitionsOf` sees that nothing has changed. */
const NO_CHANGES: DefinitionsById = {};

/** What has been defined or changed of one kind since the story started up. */
export const savedOf = (app: App, kind: string): DefinitionsById => readSaved(app)[app.kinds[kind].field] ?? NO_CHANGES;

/** Only the options that were given, without defaults. */
export function optionsOf(app: App, kind: string, id: string): Options | undefined {
  return withChanges(getOwn(app.defined[kind] ?? {}, id), getOwn(savedOf(app, kind), id));
}

export const idsOf = (app: App, kind: string): string[] => Object.keys(definitionsOf(app, kind));

/**
 * By id, the options that were given, without defaults. The table and each entry are never changed, and stay the same
 * objects for as long as they say the same, though each new passage clones the save.
 */
export function definitionsOf(app: App, kind: string): Record<string, Options> {
  const base = (app.defined[kind] ??= {});
  const changes = savedOf(app, kind);
  const merged = app.merged[kind];
  const last = merged?.base === base ? merged : { changes: {}, all: base };
  if (last.changes === changes) return last.all;
  const changed = eachWithChanges(base, changes, last.all);
  const isSame = Object.keys({ ...last.changes, ...changes }).every((id) => last.all[id] === (changed[id] ?? base[id]));
  return (app.merged[kind] = { base, changes, all: isSame ? last.all : { ...base, ...changed } }).all;
}

export const definedIn =
  (app: App): Defined =>
  (kind) =>
    getOwn(app.kinds, kind) ? definitionsOf(app, kind) : {};

/** What each macro takes in this story, as it stands now. A fight's arguments must be read before it can offer a way past damage. */
export const tablesOf = (app: App): Record<string, MacroTable> => tablesWith(app, app.host.variables().haymaker);

/** A save may give a maneuver an option whose module a new edition of the story has no more use for. */
export function playableManeuvers(app: App): Record<string, Options> {
  const all = definitionsOf(app, 'maneuver');
  const table = tablesOf(app).maneuver.options;
  const saved = app.leftOut ? Object.keys(savedOf(app, 'maneuver')) : [];
  const known = (id: string): Options =>
    Object.fromEntries(Object.entries(all[id]).filter(([keyword]) => keyword in table));
  return saved.length ? { ...all, ...Object.fromEntries(saved.map((id) => [id, known(id)])) } : all;
}

export const allDefinitions = (app: App): Definitions =>
  app.modules.reduce(
    (all, module) => module.deriveDefinitions?.(app, all) ?? all,
    Object.fromEntries(Object.keys(app.kinds).map((kind) => [kind, definitionsOf(app, kind)])),
  );

/** Only the options that were given, without defaults. */
export function fighterOptions(app: App, id: string): Options {
  const options = optionsOf(app, 'fighter', id);
  if (options) return options;
  const fix =
    id === 'party'
      ? 'For the party, write party with no quotes.'
      : `To define one, put <<fighter "${id}">> in StoryInit.`;
  throw unknownName('fighter', id, idsOf(app, 'fighter'), fix);
}

/** `changes` with any `like` copied in and any `add-` option added up. */
export function expandChanges(app: App, id: string, changes: Options): Options {
  const table = tablesOf(app).fighter.options;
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
