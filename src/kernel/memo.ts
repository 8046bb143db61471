/** Works something out once for each fight. A config never changes, so this alters no result. */
export function oncePerFight<Config extends object, T>(workOut: (config: Config) => T): (config: Config) => T {
  const known = new WeakMap<Config, T>();
  // Simulation asks about one fight millions of times in a row.
  let lastConfig: Config | undefined;
  let last: T;
  return (config) => {
    if (config !== lastConfig) {
      if (!known.has(config)) known.set(config, workOut(config));
      last = known.get(config) as T;
      lastConfig = config;
    }
    return last;
  };
}

const notesOn = oncePerFight(() => new Map<string, unknown>());

/** Works a figure out once for each fight and key. */
export function remembered<T>(config: object, key: string, workOut: () => T): T {
  return cached(notesOn(config), key, workOut) as T;
}

/** The map's value for `key`, which is made and added if it has none. */
export function cached<Key, Value>(map: Map<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make(key)));
  return value;
}
