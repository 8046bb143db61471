import type { Person } from '../../src/core/fighter';
import type { Options } from '../../src/core/options';
import type { Bracket } from '../../src/tournament/bracket';
import type { Undo } from '../fight/aftermath';
import type { Sealed } from '../saving/seal';
import { loadSealed, storeSealed } from '../saving/sealed-parts';

export interface SavedTournament extends Sealed {
  /** Its passage, rules and entrants. Its bouts are saved as the fight with the same key. */
  key: string;
  people: Person[];
  /** The first this many entrants are played by people. */
  humans: number;
  seed: string;
  /** What a new tournament in the same place puts back, such as the wounds that the entrants came with. */
  undo?: Undo;
  /** By entrant, what the bouts have changed in those who share an id. */
  doubles?: Record<number, Options>;
  bracket: Bracket;
  /** Bouts fought so far, drawn ones included. */
  fought: number;
  /** How often the bout that is due has been drawn. */
  draws: number;
  /** The entrants who went through by lot. */
  byLot: number[];
  /** Absent until the champion is made known. Then true if there is no Continue: it lasts until the reader leaves. */
  fleeting?: boolean;
}

export function loadTournament(key: string): SavedTournament | undefined {
  return loadSealed('tournament', key);
}

export function storeTournament(tournament: SavedTournament | undefined): void {
  storeSealed('tournament', tournament);
}
