/** A checksum that shows when a saved fight has been damaged or edited. It guards against accidents, not cheats. */
import { isRecord } from '../../kernel/json';
import type { Sealed } from './format';

/** The checksums that are known already. Saved objects never change, so a turn checksums only what is new. */
export type Checksums = WeakMap<object, number>;

function checksumOfText(text: string, start: number): number {
  let sum = start;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 16777619);
  return sum;
}

/** Blind to the order of keys, which SugarCube's history does not keep. */
function checksumOfFields(value: object, checksums: Checksums): number {
  let sum = 1;
  for (const [key, field] of Object.entries(value)) {
    if (key !== 'seal' && field !== undefined) sum = (sum + checksumOfText(key, checksum(field, checksums))) | 0;
  }
  return sum;
}

export function checksum(value: unknown, checksums: Checksums = new WeakMap()): number {
  if (typeof value !== 'object' || value === null) return checksumOfText(String(value), (typeof value).charCodeAt(0));
  // A story's own variables may hold these, which have no fields.
  if (value instanceof Map || value instanceof Set) return checksum([...value], checksums);
  if (value instanceof Date) return checksum(value.getTime());
  let sum = checksums.get(value);
  if (sum === undefined) checksums.set(value, (sum = checksumOfFields(value, checksums)));
  return sum;
}

export function sealed<T extends Sealed>(value: T, checksums: Checksums): T {
  return { ...value, seal: checksumOfFields(value, checksums) };
}

export function isIntact(value: unknown, checksums: Checksums): boolean {
  return isRecord(value) && value.seal === checksum(value, checksums);
}
