/** What the reader is asked on coming to a game, so that nothing is lost unasked. */
import { own } from '../../core/json';
import type { Action } from '../../ui/fight-page';
import type { App } from '../app';
import { undoChanges } from '../fight/aftermath';
import { accountOf, exportActions } from '../fight/export';
import { hasWords } from '../fight/narration';
import { loadFight, storeFight, upToDate } from '../fight/saved-fight';
import type { Outlet } from '../outlet';
import { pressIn } from '../press';
import { readSaved } from '../saving/saved';
import { loadSealed } from '../saving/sealed-parts';
import { refund } from '../story-values';
import { loadTournament, storeTournament } from '../tournament/saved-tournament';
import {
  allGames,
  discardGame,
  gamesIn,
  isUnfinished,
  isWorthAsking,
  keyOf,
  passageOf,
  toldFight,
  type SavedGame,
} from './games';
import { redo } from './undone';

interface Arrival {
  key: string;
  isTournament: boolean;
  /** The author wants the reader to choose between resuming and starting anew. */
  offersChoice: boolean;
  /** Resumes the game with this key if it is saved, and starts it otherwise. */
  show(): void;
}

const kindOf = ({ tournament }: SavedGame): string => (tournament ? 'tournament' : 'fight');

function describeGame({ say }: App, game: SavedGame): string {
  const names = (game.tournament ?? game.fight)?.people.map(({ name }) => name) ?? [];
  const title = names.join(names.length > 2 ? ', ' : say('fight.versus'));
  const state = say(`ask.${isUnfinished(game) ? 'unfinished' : 'finished'}.${kindOf(game)}`, { title });
  return toldFight(game) ? `${state} ${say('ask.has-words')}` : state;
}

/** Leads to the game's passage, and on into the game with no question. */
export function resumeGame(app: App, key: string): void {
  app.resuming = key;
  app.host.goTo(passageOf(key));
}

/** A fight takes only the place of a tournament's bout, which waits in the tournament. */
function setBoutAside(app: App, key: string): void {
  const bout = loadFight(app);
  const tournament = bout && bout.key !== key ? loadTournament(app, bout.key) : undefined;
  // One that is over has counted already.
  if (!tournament || (bout?.result && !hasWords(bout))) return;
  app.host.recording(() => {
    storeTournament(app, { ...tournament, bout });
    storeFight(app, undefined);
  });
}

export function arrive(app: App, outlet: Outlet, { key, isTournament, offersChoice, show }: Arrival): void {
  const { host, say } = app;
  // An interrupt sent the reader away, so coming back is part of the fight.
  const isResuming = app.resuming === key || Boolean(loadFight(app, key)?.match.pause?.followed);
  app.resuming = undefined;

  function answer(id: string, change: () => void, next: () => void): Action {
    const step = (): void => {
      host.recording(change);
      next();
    };
    return { id, label: say(`ask.${id}`), run: pressIn(app, outlet, step) };
  }

  function ask(game: SavedGame, question: string, actions: Action[], notice?: string): void {
    const fight = toldFight(game);
    const notify = (text: string): void =>
      void (outlet.live() && outlet.keepingFocus(() => ask(game, question, actions, text)));
    const exports = fight ? exportActions(app, () => accountOf(app, upToDate(app, fight)), notify) : [];
    outlet.showMessage(`${describeGame(app, game)} ${say(question)}`, [...actions, ...exports], { notice });
  }

  function askAboutOthers(): void {
    const others = gamesIn({ fight: loadFight(app), tournament: loadSealed(app, 'tournament') });
    const game = others.find(
      (other) => keyOf(other) !== key && (isTournament || !other.tournament) && isWorthAsking(other),
    );
    if (!game) return askAboutThis();
    const passage = passageOf(keyOf(game));
    const canReturn = passage !== host.passageName() && host.passages().some(({ name }) => name === passage);
    const back = { id: 'go-back', label: say('ask.go-back'), run: () => outlet.live() && resumeGame(app, keyOf(game)) };
    const discard = answer('discard', () => discardGame(app, keyOf(game)), askAboutOthers);
    ask(game, 'ask.displace', canReturn ? [back, discard] : [discard]);
  }

  function askAboutThis(): void {
    const undone = own(readSaved(app).undone ?? {}, key);
    const game = undone ?? allGames(app).find((other) => offersChoice && keyOf(other) === key && isUnfinished(other));
    if (!game || (host.isRevisit() && !undone)) return goOn();
    const resume = (): void => {
      setBoutAside(app, key);
      if (undone) redo(app, undone);
    };
    const startAnew = (): void => {
      undoChanges(app, loadTournament(app, key)?.undo);
      if (isUnfinished(game)) refund(app, loadFight(app, key)?.written);
      discardGame(app, key);
    };
    if (!isResuming)
      return ask(game, 'ask.resume-or-not', [
        answer(isUnfinished(game) ? 'resume' : 'reopen', resume, goOn),
        answer('anew', startAnew, goOn),
      ]);
    host.recording(resume);
    goOn();
  }

  function goOn(): void {
    if (!isTournament) setBoutAside(app, key);
    show();
  }

  askAboutOthers();
}
