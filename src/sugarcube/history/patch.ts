/** The difference between two sets of variables. It is saved, so it cannot be SugarCube's own, whose form may change. */
import { isRecord } from '../../kernel/json';
import type { Variables } from '../../play/host';
import { cloneValue } from '../globals/state';

export interface Patch {
  set?: Variables;
  drop?: string[];
  within?: Record<string, Patch>;
}

const isObject = (value: unknown): value is Variables => typeof value === 'object' && value !== null;
const isPlain = (value: object): boolean => Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
const isSameKind = (first: object, second: object): boolean =>
  Object.getPrototypeOf(first) === Object.getPrototypeOf(second);

/** An array's length is one of its fields here, so that adding to a long list makes a short patch. */
const keysOf = (value: object): string[] =>
  Array.isArray(value) ? ['length', ...Object.keys(value)] : Object.keys(value);

/** From 2.37, SugarCube teaches JSON these only while it saves. */
function jsonReplacer(_: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  return value instanceof RegExp || typeof value === 'bigint' ? String(value) : value;
}

/** A Date or a class may keep its data out of sight, but must show it to JSON, or it could not be saved. */
function isAlike(first: unknown, second: unknown): boolean {
  if (Object.is(first, second)) return true;
  if (!isObject(first) || !isObject(second) || !isSameKind(first, second)) return false;
  return JSON.stringify(first, jsonReplacer) === JSON.stringify(second, jsonReplacer);
}

/** Undefined if there is no difference. */
export function patchOf(before: Variables, after: Variables): Patch | undefined {
  let patch: Patch | undefined;
  for (const key of Object.keys(before)) if (!(key in after)) ((patch ??= {}).drop ??= []).push(key);
  for (const key of keysOf(after)) {
    const [old, value] = [before[key], after[key]];
    if (old === value && key in before) continue;
    if (isObject(old) && isObject(value) && isPlain(old) && isSameKind(old, value)) {
      const inner = patchOf(old, value);
      if (inner) ((patch ??= {}).within ??= {})[key] = inner;
    } else if (!(key in before) || !isAlike(old, value)) ((patch ??= {}).set ??= {})[key] = value;
  }
  return patch;
}

/** Shares what is unchanged with `before`, and the rest with the patch. */
export function patched(before: unknown, { set, drop = [], within = {} }: Patch = {}): Variables {
  const after: Variables = Object.assign(Array.isArray(before) ? [] : {}, isObject(before) && before, set);
  for (const key of drop) Reflect.deleteProperty(after, key);
  for (const [key, inner] of Object.entries(within)) after[key] = patched(after[key], inner);
  return after;
}

function overwriteFields(target: Variables, source: Variables): void {
  for (const key of Object.keys(target)) if (!(key in source)) Reflect.deleteProperty(target, key);
  for (const key of keysOf(source)) {
    const [old, value] = [target[key], source[key]];
    if (old === value && key in target) continue;
    const isReused = isObject(old) && isObject(value) && isSameKind(old, value) && !Object.isFrozen(old);
    if (isReused) overwriteFields(old, value);
    if (!isReused || !(isPlain(old) || isAlike(old, value))) target[key] = cloneValue(value);
  }
}

/** Gives `live` these values. Its objects stay the same objects, since the passage's links may hold them. */
export function overwrite(live: Variables, values: Variables): void {
  // `$haymaker` is replaced whole and never changed in place, so it can be shared.
  if (isRecord(values.haymaker)) live.haymaker = values.haymaker;
  overwriteFields(live, values);
}

/**
 * A deep copy, but for `$haymaker`. What is the same in `unchanging` is shared with that instead, since to compare is
 * quicker than to copy.
 */
export function copyOf({ haymaker, ...story }: Variables, unchanging: Variables = {}): Variables {
  return {
    ...patched(unchanging, cloneValue(patchOf(unchanging, story))),
    ...(haymaker !== undefined && { haymaker }),
  };
}

/** `variables`, but with those that are named as they are in `other`. One that it lacks is left out. */
export function withValuesFrom(variables: Variables, names: readonly string[], other: Variables): Variables {
  const where = (each: Variables, isNamed: boolean): [string, unknown][] =>
    Object.entries(each).filter(([name]) => names.includes(name) === isNamed);
  return Object.fromEntries([...where(variables, false), ...where(other, true)]);
}
