/** What `<<prematch>>` settled. It belongs to the next fight between its fighters, and to that fight's rematches. */
import type { Person } from '../../kernel/fighter';
import type { App } from '../app';
import type { Saved } from '../saving/format';
import { readSaved, writeSaved } from '../saving/saved';

export function termsFor(app: App, key: string, people: readonly Person[]): Saved['terms'] {
  const { terms } = readSaved(app);
  const ids = people.map(({ id }) => id).sort();
  const theirs = terms && String([...terms.fighters].sort()) === String(ids);
  return theirs && (terms.key ?? key) === key ? terms : undefined;
}

/** The terms of a fight that is starting, which from now on are that fight's alone. */
export function claimTerms(app: App, key: string, people: readonly Person[]): Saved['terms'] {
  const terms = termsFor(app, key, people);
  if (terms) writeSaved(app, { terms: { ...terms, key } });
  return terms;
}
