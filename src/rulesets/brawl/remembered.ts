import type { Config } from './types';

const byConfig = new WeakMap<Config, Map<string, unknown>>();

/** Works a figure out once for each fight. A config never changes, so this alters no result. */
export function remembered<T>(config: Config, key: string, workOut: () => T): T {
  let known = byConfig.get(config);
  if (!known) byConfig.set(config, (known = new Map()));
  let value = known.get(key) as T | undefined;
  if (value === undefined) known.set(key, (value = workOut()));
  return value;
}
