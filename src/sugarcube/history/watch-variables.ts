/** Finds out which story variables a click changes, without reading those that it never touches. */
import type { Variables } from '../../play/host';

const DEEPEST = 200;

/** Every key and leaf of a value, in order. Text is held and not copied, so its length costs nothing. */
function leavesOf(value: unknown, leaves: unknown[] = [], depth: number = 0): unknown[] {
  if (typeof value !== 'object' || value === null) leaves.push(value);
  // What goes this deep goes round in a circle. It cannot be compared, and so counts as changed.
  else if (depth > DEEPEST) throw new RangeError();
  else if (value instanceof Date) leaves.push(value.getTime());
  else if (Array.isArray(value) || value instanceof Map || value instanceof Set) {
    for (const item of value) leavesOf(item, leaves, depth + 1);
    leaves.push(']');
  } else {
    for (const key of Object.keys(value)) {
      leaves.push(key);
      leavesOf(Reflect.get(value, key), leaves, depth + 1);
    }
    // A class may keep its data out of sight.
    if ('toJSON' in value && typeof value.toJSON === 'function') leaves.push(JSON.stringify(value));
    leaves.push('}');
  }
  return leaves;
}

function snapshotOf(value: unknown): unknown[] {
  try {
    return leavesOf(value);
  } catch {
    return [{}];
  }
}

const areAlike = (first: unknown[], second: unknown[]): boolean =>
  first.length === second.length && first.every((leaf, index) => Object.is(leaf, second[index]));

export const isAlike = (first: unknown, second: unknown): boolean => areAlike(snapshotOf(first), snapshotOf(second));

export interface Watch {
  /** Stands in for the variables, and notes each one as it is first reached. */
  proxy: Variables;
  /** Notes them all, ahead of code that may hold one already and so need not go through `proxy`. */
  noteAll(): void;
  changed(): string[];
  stop(): void;
}

export function watchVariables(variables: Variables): Watch {
  const before = new Map<string, unknown[]>();
  let scope: 'reached' | 'all' | 'none' = 'reached';
  const snapshot = (name: string): unknown[] => (name in variables ? snapshotOf(variables[name]) : []);
  const note = (name: string | symbol): void => {
    if (scope === 'reached' && typeof name === 'string' && name !== 'haymaker' && !before.has(name))
      before.set(name, snapshot(name));
  };
  return {
    proxy: new Proxy(variables, {
      get: (target, name) => (note(name), Reflect.get(target, name)),
      set: (target, name, value) => (note(name), Reflect.set(target, name, value)),
      deleteProperty: (target, name) => (note(name), Reflect.deleteProperty(target, name)),
    }),
    noteAll() {
      if (scope !== 'reached') return;
      Object.keys(variables).forEach(note);
      scope = 'all';
    },
    changed() {
      const names = new Set([...before.keys(), ...(scope === 'all' ? Object.keys(variables) : [])]);
      return [...names].filter((name) => name !== 'haymaker' && !areAlike(before.get(name) ?? [], snapshot(name)));
    },
    stop: () => void (scope = 'none'),
  };
}
