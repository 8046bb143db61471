import type { Variables } from '../host-types';

function fingerprint(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  try {
    return JSON.stringify(value, (_key, part: unknown) =>
      part instanceof Map || part instanceof Set ? [...part] : part,
    );
  } catch {
    // What cannot be compared counts as changed.
    return {};
  }
}

/** Notes the story's variables, and returns a function that names those that have changed since. */
export function watchVariables(variables: Variables): () => string[] {
  const names = (): string[] => Object.keys(variables).filter((name) => name !== 'haymaker');
  const before = new Map(names().map((name) => [name, fingerprint(variables[name])]));
  return () =>
    [...new Set([...before.keys(), ...names()])].filter(
      (name) => !Object.is(before.get(name), fingerprint(variables[name])),
    );
}
