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

function soundDefinitions(macro: string, definitions: unknown): Fields {
  const table = macroTables(catalog)[macro].options;
  const entries = Object.entries(isRecord(definitions) ? keepIf(definitions, (_, options) => isRecord(options)) : {});
  return Object.fromEntries(
    entries.map(([id, options]) => [
      id,
      keepIf(options as Fields, (keyword, value) => isReadable(table, keyword, value)),
    ]),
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

// Definitions are replaced, never changed, so each is checked once.
const checked = new WeakSet<object>();

function areSound(macro: string, definitions: unknown): boolean {
  if (!isRecord(definitions)) return false;
  if (checked.has(definitions)) return true;
  const sound = JSON.stringify(soundDefinitions(macro, definitions)) === JSON.stringify(definitions);
  if (sound) checked.add(definitions);
  return sound;
}

export function isSound(saved: unknown): saved is Fields {
  return (
    isRecord(saved) &&
    Object.entries(saved).every(([field, value]) => hasItsShape(field, value)) &&
    areSound('fighter', saved.fighters) &&
    areSound('maneuver', saved.maneuvers)
  );
}
