/** Checks the parts of `$haymaker` that outlast a fight. The fight and the tournament have seals instead. */
import { isRecord, own } from '../../src/core/json';
import { readOptions, type OptionTable } from '../../src/core/options';
import { catalog } from '../registry';
import { macroTables } from '../tables';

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

function soundOptions(macro: string, options: Fields): Fields {
  const table = macroTables(catalog)[macro].options;
  return keepIf(options, (keyword, value) => isReadable(table, keyword, value));
}

function soundDefinitions(macro: string, definitions: unknown): Fields {
  const entries = Object.entries(isRecord(definitions) ? definitions : {});
  return Object.fromEntries(
    entries.flatMap(([id, options]) => (isRecord(options) ? [[id, soundOptions(macro, options)]] : [])),
  );
}

const SHAPES: Record<string, (value: unknown) => boolean> = {
  answers: (value) => isRecord(value) && Object.values(value).every(isRecord),
  muted: Array.isArray,
  prelude: (value) => isRecord(value) && Array.isArray(value.fighters),
};

const hasItsShape = (field: string, value: unknown): boolean => own(SHAPES, field)?.(value) ?? true;

export function soundPartsOf(saved: unknown): Fields {
  const fields = isRecord(saved) ? keepIf(saved, hasItsShape) : {};
  return {
    ...fields,
    fighters: soundDefinitions('fighter', fields.fighters),
    maneuvers: soundDefinitions('maneuver', fields.maneuvers),
  };
}

// Definitions are replaced, never changed, so each is checked once, however often the others change.
const passed = new WeakSet<object>();

function passesOnce(value: unknown, test: (fields: Fields) => boolean): boolean {
  if (!isRecord(value)) return false;
  if (!passed.has(value) && test(value)) passed.add(value);
  return passed.has(value);
}

function areSound(macro: string, definitions: unknown): boolean {
  const isWhole = (options: Fields): boolean =>
    Object.keys(soundOptions(macro, options)).length === Object.keys(options).length;
  return passesOnce(definitions, (byId) => Object.values(byId).every((options) => passesOnce(options, isWhole)));
}

export function isSound(saved: unknown): saved is Fields {
  return (
    isRecord(saved) &&
    Object.entries(saved).every(([field, value]) => hasItsShape(field, value)) &&
    areSound('fighter', saved.fighters) &&
    areSound('maneuver', saved.maneuvers)
  );
}
