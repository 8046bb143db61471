/** The difference between two plain objects. It is saved, so it cannot be SugarCube's own, whose form may change. */
import { isRecord } from '../../core/json';
import type { Variables } from '../../play/host';
import { isAlike } from './watch-variables';

export interface Patch {
  set?: Variables;
  drop?: string[];
  within?: Record<string, Patch>;
}

const isPlain = (value: unknown): value is Variables =>
  isRecord(value) && Object.getPrototypeOf(value) === Object.prototype;

export function patchOf(before: Variables, after: Variables): Patch {
  const patch: Patch = {};
  for (const key of Object.keys(before)) if (!(key in after)) (patch.drop ??= []).push(key);
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (isPlain(old) && isPlain(value)) {
      const inner = patchOf(old, value);
      if (Object.keys(inner).length) (patch.within ??= {})[key] = inner;
    } else if (!(key in before) || !isAlike(old, value)) (patch.set ??= {})[key] = value;
  }
  return patch;
}

export function patched(before: unknown, { set, drop = [], within = {} }: Patch): Variables {
  const after = { ...(isRecord(before) && before), ...set };
  for (const key of drop) Reflect.deleteProperty(after, key);
  for (const [key, inner] of Object.entries(within)) after[key] = patched(after[key], inner);
  return after;
}
