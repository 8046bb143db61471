import type { SavedEntry, SavedFight } from '../saving/format';

/** The latest finished round, which the players may still tell in their own words. */
export function tellableEntry({ log }: SavedFight): SavedEntry | undefined {
  return [...log].reverse().find(({ turn }) => turn);
}

/** Moves what has been typed into the log. An emptied box brings the flavor back. */
export function withTypingKept(fight: SavedFight): SavedFight {
  const entry = tellableEntry(fight);
  if (fight.typed === undefined || !entry) return fight;
  const { number, turn, lines, summary, dice } = entry;
  const told = fight.typed.trim();
  const kept = { number, turn, lines, summary, dice, ...(told && { told }) };
  return { ...fight, typed: undefined, log: fight.log.map((other) => (other === entry ? kept : other)) };
}

/** Whether the players have told any of it in their own words. */
export const hasWords = (fight: SavedFight | undefined): boolean =>
  Boolean(fight && (fight.typed?.trim() || fight.log.some(({ told }) => told)));
