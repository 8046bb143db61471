import type { App } from '../../play/app';
import type { SavedTournament } from '../../play/saving/format';
import { loadSealed, storeSealed } from '../../play/saving/sealed-parts';

export function loadTournament(app: App, key: string): SavedTournament | undefined {
  return loadSealed(app, 'tournament', key);
}

export function storeTournament(app: App, tournament: SavedTournament | undefined): void {
  storeSealed(app, 'tournament', tournament);
}
