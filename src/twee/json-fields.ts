import { isRecord } from '../kernel/json';

/** The fields of a JSON object, with names in small letters: Tweego takes any capitals. It throws if this is not JSON. */
export function jsonFields(json: string): Record<string, unknown> | undefined {
  const value: unknown = JSON.parse(json);
  if (!isRecord(value)) return undefined;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name.toLowerCase(), field]));
}
