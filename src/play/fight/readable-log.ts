import type { App } from '../app';
import { withoutMuted } from '../flavor/topics';
import type { SavedEntry, SavedFight } from '../saving/format';
import { termsFor } from './prematch-terms';

/** The log as it is shown and exported: opened by what the players wrote beforehand, and with no muted lines. */
export function readableLog(app: App, { key, people, log }: SavedFight): SavedEntry[] {
  const told = termsFor(app, key, people)?.told?.join('\n');
  const preface = told && log[0]?.number === 1 ? [{ number: 0, turn: 0, lines: [], summary: [], dice: [], told }] : [];
  return [...preface, ...withoutMuted(app, log)];
}
