/** A checksum that shows when a saved fight has been damaged or edited. It guards against accidents, not cheats. */
import { isRecord } from '../../src/core/json';

export interface Sealed {
  seal?: number;
}

// Saved objects never change, so a turn sums only what is new.
const sums = new WeakMap<object, number>();

function sumOfText(text: string, start: number): number {
  let sum = start;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 16777619);
  return sum;
}

/** Blind to the order of keys, which SugarCube's history does not keep. */
function sumOfFields(value: object): number {
  let sum = 1;
  for (const [key, field] of Object.entries(value)) {
    if (key !== 'seal' && field !== undefined) sum = (sum + sumOfText(key, sumOf(field))) | 0;
  }
  return sum;
}

export function sumOf(value: unknown): number {
  if (typeof value !== 'object' || value === null) return sumOfText(String(value), (typeof value).charCodeAt(0));
  let sum = sums.get(value);
  if (sum === undefined) sums.set(value, (sum = sumOfFields(value)));
  return sum;
}

export function sealed<T extends Sealed>(value: T): T {
  return { ...value, seal: sumOfFields(value) };
}

export function isIntact(value: unknown): boolean {
  return isRecord(value) && value.seal === sumOf(value);
}
