/** What `<<prematch>>` settled. It belongs to the next fight between its fighters, and to that fight's rematches. */
import type { Person } from '../../src/core/fighter';
import { readSaved, writeSaved, type Saved } from '../saving/saved';

export function preludeFor(key: string, people: readonly Person[]): Saved['prelude'] {
  const { prelude } = readSaved();
  const ids = people.map(({ id }) => id).sort();
  const theirs = prelude && String([...prelude.fighters].sort()) === String(ids);
  return theirs && (prelude.key ?? key) === key ? prelude : undefined;
}

/** The prelude of a fight that is starting, which from now on is that fight's alone. */
export function claimPrelude(key: string, people: readonly Person[]): Saved['prelude'] {
  const prelude = preludeFor(key, people);
  if (prelude) writeSaved({ prelude: { ...prelude, key } });
  return prelude;
}
