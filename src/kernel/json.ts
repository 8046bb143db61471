export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

function jsonOf(value: unknown): unknown {
  // JSON has no NaN, Infinity or -0.
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : null;
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  if (typeof value !== 'object') return undefined;
  if (Array.isArray(value)) return Array.from(value, (item) => jsonOf(item) ?? null);
  if (
    Object.getPrototypeOf(value) !== Object.prototype ||
    getOwn(value as Record<string, unknown>, '__proto__') !== undefined
  )
    return JSON.parse(JSON.stringify(value));
  const fields: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const field = jsonOf((value as Record<string, unknown>)[key]);
    if (field !== undefined) fields[key] = field;
  }
  return fields;
}

/** What a trip through JSON gives. SugarCube puts slower functions in place of JSON's own, so plain data goes round them. */
export const copy = <T>(value: T): T => jsonOf(value) as T;

/** Looks up a name that a user typed, so that "constructor" finds nothing. */
export function getOwn<T>(table: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.prototype.hasOwnProperty.call(table, key) ? table[key] : undefined;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether two pieces of plain data say the same, whatever the order of their fields. */
export function isSame(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (!first || !second || typeof first !== 'object' || typeof second !== 'object') return false;
  for (const key in first) if (!isSame(Reflect.get(first, key), Reflect.get(second, key))) return false;
  for (const key in second) if (!(key in first) && Reflect.get(second, key) !== undefined) return false;
  return Array.isArray(first) === Array.isArray(second);
}

/** JSON has no `undefined`, so such a field is left out. */
export function withoutUndefined<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as T;
}
