import type { App } from '../app';
import type { SavedTournament } from '../saving/format';
import { loadSealed, storeSealed } from '../saving/sealed-parts';

export function loadTournament(app: App, key: string): SavedTournament | undefined {
  return loadSealed(app, 'tournament', key);
}

export function storeTournament(app: App, tournament: SavedTournament | undefined): void {
  storeSealed(app, 'tournament', tournament);
}
