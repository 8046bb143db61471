/** A checksum that shows when a saved fight has been damaged or edited. It guards against accidents, not cheats. */
import { isRecord } from '../../core/json';
import type { Sealed } from './format';

/** The sums that are known already. Saved objects never change, so a turn sums only what is new. */
export type Sums = WeakMap<object, number>;

function sumOfText(text: string, start: number): number {
  let sum = start;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 16777619);
  return sum;
}

/** Blind to the order of keys, which SugarCube's history does not keep. */
function sumOfFields(value: object, sums: Sums): number {
  let sum = 1;
  for (const [key, field] of Object.entries(value)) {
    if (key !== 'seal' && field !== undefined) sum = (sum + sumOfText(key, sumOf(field, sums))) | 0;
  }
  return sum;
}

export function sumOf(value: unknown, sums: Sums = new WeakMap()): number {
  if (typeof value !== 'object' || value === null) return sumOfText(String(value), (typeof value).charCodeAt(0));
  // A story's own variables may hold these, which have no fields.
  if (value instanceof Map || value instanceof Set) return sumOf([...value], sums);
  if (value instanceof Date) return sumOf(value.getTime());
  let sum = sums.get(value);
  if (sum === undefined) sums.set(value, (sum = sumOfFields(value, sums)));
  return sum;
}

export function sealed<T extends Sealed>(value: T, sums: Sums): T {
  return { ...value, seal: sumOfFields(value, sums) };
}

export function isIntact(value: unknown, sums: Sums): boolean {
  return isRecord(value) && value.seal === sumOf(value, sums);
}
