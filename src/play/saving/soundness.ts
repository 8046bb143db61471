/** Checks the parts of `$haymaker` that outlast a fight. The fight and the tournament have seals instead. */
import type { Defined } from '../../kernel/fighter';
import { isRecord, own } from '../../kernel/json';
import { readOptions, type Options, type OptionTable } from '../../kernel/options';
import type { App } from '../app';
import { ALL_KINDS, allWithChanges, isKind, KINDS, type Kind } from '../kinds';
import { definitionTable } from '../tables';
import type { Saved } from './format';

type Fields = Record<string, unknown>;

const keepIf = (fields: Fields, keep: (name: string, value: unknown) => boolean): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name, value]) => keep(name, value)));

/** An option that the table lacks is kept: it may belong to a ruleset of the author's own. */
function isReadable(table: OptionTable, keyword: string, value: unknown): boolean {
  try {
    return !own(table, keyword) || typeof readOptions(table, { [keyword]: value })[keyword] === typeof value;
  } catch {
    return false;
  }
}

/** By id, the definitions of a kind that are objects at all. */
function recordsOf(saved: Fields, kind: Kind): Record<string, Options> {
  const definitions = saved[KINDS[kind]];
  return keepIf(isRecord(definitions) ? definitions : {}, (_, options) => isRecord(options)) as Record<string, Options>;
}

/** The story's definitions with those of a `$haymaker` that may be damaged. */
export const definedBy =
  (app: App, saved: unknown): Defined =>
  (kind) =>
    isKind(kind) ? allWithChanges(app.defined[kind], isRecord(saved) ? recordsOf(saved, kind) : {}) : {};

function soundOptions(app: App, saved: Fields, kind: Kind, options: Fields): Fields {
  const table = definitionTable(app.catalog, kind, definedBy(app, saved));
  return keepIf(options, (keyword, value) => isReadable(table, keyword, value));
}

function soundDefinitions(app: App, saved: Fields, kind: Kind): Fields {
  const entries = Object.entries(recordsOf(saved, kind));
  return Object.fromEntries(entries.map(([id, options]) => [id, soundOptions(app, saved, kind, options)]));
}

const SHAPES: Record<string, (value: unknown) => boolean> = {
  answers: (value) => isRecord(value) && Object.values(value).every(isRecord),
  past: (value) => isRecord(value) && typeof value.key === 'string',
  waiting: (value) => isRecord(value) && Object.values(value).every(SHAPES.past),
  undone: (value) =>
    isRecord(value) &&
    Object.values(value).every((game) => isRecord(game) && isRecord(game.variables) && isRecord(game.fields)),
  muted: Array.isArray,
  read: Array.isArray,
  terms: (value) => isRecord(value) && Array.isArray(value.fighters),
};

const hasItsShape = (field: string, value: unknown): boolean => own(SHAPES, field)?.(value) ?? true;

export function soundPartsOf(app: App, saved: unknown): Fields {
  const fields = isRecord(saved) ? keepIf(saved, hasItsShape) : {};
  const definitions = ALL_KINDS.map((kind) => [KINDS[kind], soundDefinitions(app, fields, kind)]);
  return { ...fields, ...Object.fromEntries(definitions) };
}

/** Definitions are replaced, never changed, so each is checked once, however often the others change. */
function passesOnce(app: App, value: unknown, test: (fields: Fields) => boolean): boolean {
  if (!isRecord(value)) return false;
  if (!app.sound.has(value) && test(value)) app.sound.add(value);
  return app.sound.has(value);
}

function areSound(app: App, saved: Fields, kind: Kind): boolean {
  const isWhole = (options: Fields): boolean =>
    Object.keys(soundOptions(app, saved, kind, options)).length === Object.keys(options).length;
  return passesOnce(app, saved[KINDS[kind]], (byId) =>
    Object.values(byId).every((options) => passesOnce(app, options, isWhole)),
  );
}

export function isSound(app: App, saved: unknown): saved is Saved {
  return (
    isRecord(saved) &&
    Object.entries(saved).every(([field, value]) => hasItsShape(field, value)) &&
    ALL_KINDS.every((kind) => saved[KINDS[kind]] === undefined || areSound(app, saved, kind))
  );
}
