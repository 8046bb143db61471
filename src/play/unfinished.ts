/** What there is to lose: a fight, or a tournament with the bout that it has in hand. */
import type { UnfinishedGame } from './api-types';
import type { App } from './app';
import { undoChanges } from './fight/aftermath';
import { loadFight, storeFight } from './fight/saved-fight';
import { passageOf, type Saved } from './saving/format';
import { loadSealed, loadTournament, readSaved, storeTournament, withoutEntry, writeSaved } from './saving/saved';
import { refund } from './story-values';

export type SavedGame = Pick<Saved, 'fight' | 'tournament'>;

export const keyOf = ({ fight, tournament }: SavedGame): string => (tournament ?? fight)?.key ?? '';

/** The fight first, where there is one apart from the tournament. */
export function gamesIn({ fight, tournament }: SavedGame): SavedGame[] {
  if (!tournament) return fight ? [{ fight }] : [];
  return !fight || fight.key === tournament.key ? [{ fight, tournament }] : [{ fight }, { tournament }];
}

export const isUnfinished = ({ fight, tournament }: SavedGame): boolean =>
  tournament ? tournament.untilLeaving === undefined : !fight?.result;

/** Every game of the story, those that the reader left by Back included. */
function allGames(app: App): SavedGame[] {
  const present = gamesIn({ fight: loadFight(app), tournament: loadSealed(app, 'tournament') });
  return [...present, ...Object.values(readSaved(app).undone ?? {})];
}

/** Gives back what the game with this key has used up, if it is unfinished, so that to start it again costs nothing. */
export function refundGame(app: App, key: string): void {
  const [fight, tournament] = [loadFight(app, key), loadTournament(app, key)];
  if (!isUnfinished({ fight, tournament })) return;
  undoChanges(app, tournament?.undo);
  refund(app, (fight ?? tournament?.bout)?.written);
}

/** Drops the game with this key, wherever it is, with no result. */
export function discardGame(app: App, key: string): void {
  if (loadFight(app, key)) storeFight(app, undefined);
  if (loadTournament(app, key)) storeTournament(app, undefined);
  forgetUndone(app, key);
}

export function forgetUndone(app: App, key: string): void {
  writeSaved(app, { undone: withoutEntry(readSaved(app).undone, key) });
}

/** Drops all that waits in a passage: a game that is over, with its Continue; a roll; a form that is partly filled in. */
export function forgetPassage(app: App, passage: string): void {
  const isHere = (key?: string): boolean => key !== undefined && passageOf(key) === passage;
  const elsewhere = <Value>(table: Record<string, Value> = {}): Record<string, Value> | undefined => {
    const others = Object.entries(table).filter(([key]) => !isHere(key));
    return others.length ? Object.fromEntries(others) : undefined;
  };
  for (const key of allGames(app).map(keyOf).filter(isHere)) discardGame(app, key);
  const { past, waiting, answers } = readSaved(app);
  if ([past?.key, ...Object.keys({ ...waiting, ...answers })].some(isHere))
    writeSaved(app, {
      past: isHere(past?.key) ? undefined : past,
      waiting: elsewhere(waiting),
      answers: elsewhere(answers),
    });
}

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

/** Leads into the game with no question, or to the interrupt in it that the reader has yet to answer. */
export function resumeGame(app: App, key: string): void {
  const unanswered = loadFight(app, key)?.unanswered;
  const isAway = unanswered !== undefined && unanswered !== app.host.passageName();
  app.resuming = isAway ? undefined : key;
  app.host.goTo(isAway ? unanswered : passageOf(key));
}
