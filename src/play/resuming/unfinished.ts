import type { UnfinishedGame } from '../api-types';
import type { App } from '../app';
import { allGames, isUnfinished, keyOf, passageOf, type SavedGame } from './games';

/** With a `passage`, only the game that is played there. */
export function unfinishedGame(app: App, passage?: string): SavedGame | undefined {
  return allGames(app).find(
    (game) => isUnfinished(game) && (passage ?? passageOf(keyOf(game))) === passageOf(keyOf(game)),
  );
}

export function summaryOf(game: SavedGame): UnfinishedGame {
  const { fight, tournament } = game;
  return {
    kind: tournament ? 'tournament' : 'fight',
    passage: passageOf(keyOf(game)),
    fighters: (tournament ?? fight)?.people.map(({ id }) => id) ?? [],
    turns: tournament?.fought ?? fight?.match.state.turns ?? 0,
  };
}
