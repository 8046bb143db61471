import type { Person } from '../../src/core/fighter';
import type { Bracket } from '../../src/tournament/bracket';
import { say } from '../registry';
import { Damage, readSaved, withoutUndefined, writeSaved } from '../saving/saved';
import { isIntact, sealed, type Sealed } from '../saving/seal';

export interface SavedTournament extends Sealed {
  /** Its passage, rules and entrants. Its bouts are saved as the fight with the same key. */
  key: string;
  people: Person[];
  /** The first this many entrants are played by people. */
  humans: number;
  seed: string;
  /** By entrant, the wounds they came with, if the bouts keep wounds: a new tournament starts from these. */
  wounds?: number[];
  bracket: Bracket;
  /** Bouts fought so far, drawn ones included. */
  fought: number;
  /** How often the bout that is due has been drawn. */
  draws: number;
  /** The entrants who went through by lot. */
  byLot: number[];
  /** Set once it is won, if it has no Continue: it lasts until the reader leaves. */
  fleeting?: boolean;
}

export function loadTournament(key: string): SavedTournament | undefined {
  const { tournament } = readSaved();
  if (tournament !== undefined && !isIntact(tournament)) throw new Damage(say('fight.damaged'));
  return tournament?.key === key ? tournament : undefined;
}

export function storeTournament(tournament: SavedTournament | undefined): void {
  writeSaved({ tournament: tournament && sealed(withoutUndefined(tournament)) });
}
