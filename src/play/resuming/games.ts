/** What there is to lose: a fight, or a tournament with the bout that it has in hand. */
import type { App } from '../app';
import { hasWords } from '../fight/narration';
import { loadFight, storeFight } from '../fight/saved-fight';
import type { Saved, SavedFight } from '../saving/format';
import { readSaved, writeSaved } from '../saving/saved';
import { loadSealed } from '../saving/sealed-parts';
import { loadTournament, storeTournament } from '../tournament/saved-tournament';

export type SavedGame = Pick<Saved, 'fight' | 'tournament'>;

export const keyOf = ({ fight, tournament }: SavedGame): string => (tournament ?? fight)?.key ?? '';
/** A key lists the passage first. */
export const passageOf = (key: string): string => String(JSON.parse(key)[0]);

/** The fight first, where there is one apart from the tournament. */
export function gamesIn({ fight, tournament }: SavedGame): SavedGame[] {
  if (!tournament) return fight ? [{ fight }] : [];
  return !fight || fight.key === tournament.key ? [{ fight, tournament }] : [{ fight }, { tournament }];
}

export const isUnfinished = ({ fight, tournament }: SavedGame): boolean =>
  tournament ? tournament.untilLeaving === undefined : !fight?.result;

/** Its fight, if the players have told any of it in their own words. */
export function toldFight({ fight, tournament }: SavedGame): SavedFight | undefined {
  return [fight, tournament?.bout].find(hasWords);
}

/** Whether the reader must be asked before it is discarded. */
export function isWorthAsking(game: SavedGame): boolean {
  const { fight, tournament } = game;
  const begun = tournament ? !tournament.untouched : !!fight?.guarded && fight.match.state.turns > 0;
  return (begun && isUnfinished(game)) || !!toldFight(game);
}

/** Every game of the story, those that the reader left by Back included. */
export function allGames(app: App): SavedGame[] {
  const present = gamesIn({ fight: loadFight(app), tournament: loadSealed(app, 'tournament') });
  return [...present, ...Object.values(readSaved(app).undone ?? {})];
}

/** Drops the game with this key, wherever it is, with no result. */
export function discardGame(app: App, key: string): void {
  if (loadFight(app, key)) storeFight(app, undefined);
  if (loadTournament(app, key)) storeTournament(app, undefined);
  forgetUndone(app, key);
}

export function forgetUndone(app: App, key: string): void {
  const others = Object.entries(readSaved(app).undone ?? {}).filter(([other]) => other !== key);
  writeSaved(app, { undone: others.length ? Object.fromEntries(others) : undefined });
}
