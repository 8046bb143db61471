/** Checks the parts of `$haymaker` that outlast a fight. The fight and the tournament have seals instead. */
import * as v from 'valibot';
import type { Defined } from '../../kernel/fighter';
import { getOwn, isRecord } from '../../kernel/json';
import { readOptions, type Options, type OptionTable } from '../../kernel/options';
import type { App } from '../app';
import type { MacroTable } from '../call';
import { eachWithChanges } from '../kinds';
import { macroTables } from '../tables';
import type { Saved } from './format';

type Fields = Record<string, unknown>;

export const tableOf = <Entry extends v.GenericSchema>(entry: Entry): v.GenericSchema => v.record(v.string(), entry);
const ANY_OBJECT = v.object({});
const ANY_LIST = v.array(v.unknown());
const PAST = v.object({ key: v.string() });

/** The shapes that the code relies on. A field that is not here is kept as it is. */
const SHAPES: Record<string, v.GenericSchema> = {
  answers: tableOf(ANY_OBJECT),
  past: PAST,
  waiting: tableOf(PAST),
  undone: tableOf(v.object({ variables: ANY_OBJECT, fields: ANY_OBJECT })),
  muted: ANY_LIST,
  read: ANY_LIST,
  lately: tableOf(v.string()),
  terms: v.object({ fighters: ANY_LIST }),
};

const keepIf = (fields: Fields, keep: (name: string, value: unknown) => boolean): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name, value]) => keep(name, value)));

/** Saved objects are replaced, never changed, so each is checked once, however often the others change. */
function passesOnce(app: App, value: unknown, test: () => boolean): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (!app.validated.has(value) && test()) app.validated.add(value);
  return app.validated.has(value);
}

function hasItsShape(app: App, field: string, value: unknown): boolean {
  const shape = getOwn(SHAPES, field) ?? getOwn(app.savedShapes, field);
  return !shape || passesOnce(app, value, () => v.is(shape, value));
}

/** An option that the table lacks may be an author's own. A value that it refuses may be a left-out game's. */
function isReadable({ leftOut }: App, options: OptionTable, keyword: string, value: unknown): boolean {
  if (leftOut && !isRecord(value) && value !== null) return true;
  try {
    return !getOwn(options, keyword) || typeof readOptions(options, { [keyword]: value })[keyword] === typeof value;
  } catch {
    return false;
  }
}

/** By id, the definitions of a kind that are objects at all. */
function recordsOf(app: App, saved: Fields, kind: string): Record<string, Options> {
  const definitions = saved[app.kinds[kind].field];
  return keepIf(isRecord(definitions) ? definitions : {}, (_, options) => isRecord(options)) as Record<string, Options>;
}

/** What each macro takes, given a `$haymaker` that may be damaged. It is made again only if what it read has changed. */
export function tablesWith(app: App, saved: unknown): Record<string, MacroTable> {
  const read = app.tables?.read ?? new Set<string>();
  const defined: Defined = (kind) => {
    read.add(kind);
    const changes = getOwn(app.kinds, kind) && isRecord(saved) ? recordsOf(app, saved, kind) : {};
    return { ...app.defined[kind], ...eachWithChanges(app.defined[kind], changes) };
  };
  const key = (): string => JSON.stringify([...read].map(defined));
  if (app.tables?.key !== key()) app.tables = { byMacro: macroTables(app, defined), read, key: key() };
  return app.tables.byMacro;
}

function validOptions(app: App, saved: Fields, kind: string, options: Fields): Fields {
  const known = tablesWith(app, saved)[kind].options;
  return keepIf(options, (keyword, value) => isReadable(app, known, keyword, value));
}

export function validPartsOf(app: App, saved: unknown): Fields {
  const fields = isRecord(saved) ? keepIf(saved, (field, value) => hasItsShape(app, field, value)) : {};
  const definitions = Object.entries(app.kinds).map(([kind, { field }]) => {
    const byId = Object.entries(recordsOf(app, fields, kind));
    return [field, Object.fromEntries(byId.map(([id, options]) => [id, validOptions(app, fields, kind, options)]))];
  });
  return { ...fields, ...Object.fromEntries(definitions) };
}

function areValid(app: App, saved: Fields, kind: string): boolean {
  const byId = saved[app.kinds[kind].field];
  const isWhole = (options: unknown): boolean =>
    isRecord(options) &&
    passesOnce(
      app,
      options,
      () => Object.keys(validOptions(app, saved, kind, options)).length === Object.keys(options).length,
    );
  return byId === undefined || (isRecord(byId) && passesOnce(app, byId, () => Object.values(byId).every(isWhole)));
}

export const isValidSave = (app: App, saved: unknown): saved is Saved =>
  isRecord(saved) &&
  Object.entries(saved).every(([field, value]) => hasItsShape(app, field, value)) &&
  Object.keys(app.kinds).every((kind) => areValid(app, saved, kind));
