import type { Person } from '../../kernel/fighter';
import type { App } from '../app';
import type { Saved, SavedEntry, SavedFight } from '../saving/format';
import { readSaved, writeSaved } from '../saving/saved';

/** The latest finished round, which the players may still tell in their own words. */
export function narratableEntry({ log }: SavedFight): SavedEntry | undefined {
  return [...log].reverse().find(({ turn }) => turn);
}

/** Moves what has been typed into the log. An emptied box brings the flavor back. */
export function withTypingKept(fight: SavedFight): SavedFight {
  const entry = narratableEntry(fight);
  if (fight.typed === undefined || !entry) return fight;
  const { number, turn, lines, summary, dice } = entry;
  const told = fight.typed.trim();
  const kept = { number, turn, lines, summary, dice, ...(told && { told }) };
  return { ...fight, typed: undefined, log: fight.log.map((other) => (other === entry ? kept : other)) };
}

/** Whether the players have told any of it in their own words. */
export const hasNarration = (fight: SavedFight | undefined): boolean =>
  Boolean(fight && (fight.typed?.trim() || fight.log.some(({ told }) => told)));

/** What `<<prematch>>` settled. It belongs to the next fight between its fighters, and to that fight's rematches. */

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
