/** What the reader is asked on coming to a game, so that nothing is lost unasked. */
import { getOwn } from '../../kernel/json';
import type { App } from '../../play/app';
import { setEndingAside } from '../../play/fight/past-fights';
import { hasNarration } from '../../play/fight/players-words';
import { loadFight, storeFight, upToDate } from '../../play/fight/saved-fight';
import { buttonAction, type Arrival, type Outlet } from '../../play/outlet';
import { passageOf } from '../../play/saving/format';
import { loadSealed, loadTournament, readSaved, storeTournament, writeSaved } from '../../play/saving/saved';
import { showChanges } from '../../play/story-values';
import {
  discardGame,
  forgetUndone,
  gamesIn,
  isUnfinished,
  keyOf,
  refundGame,
  resumeGame,
  type SavedGame,
} from '../../play/unfinished';
import type { Action } from '../../view/fight-page';
import { canRedo, isBegunTournament, narratedFight, redo, undoneGame } from './undone';

const kindOf = ({ tournament }: SavedGame): string => (tournament ? 'tournament' : 'fight');

function describeGame({ say }: App, game: SavedGame): string {
  const names = (game.tournament ?? game.fight)?.people.map(({ name }) => name) ?? [];
  const title = say.list(names, 'comma', names.length > 2 ? undefined : say('fight.versus'));
  const state = say(`ask.${isUnfinished(game) ? 'unfinished' : 'finished'}.${kindOf(game)}`, { title });
  return narratedFight(game) ? `${state} ${say('ask.has-words')}` : state;
}

/** A fight takes only the place of a tournament's bout, which waits in the tournament. */
function setBoutAside(app: App, key: string): void {
  const bout = loadFight(app);
  const tournament = bout && bout.key !== key ? loadTournament(app, bout.key) : undefined;
  // One that is over has counted already.
  if (!tournament || (bout?.result && !hasNarration(bout))) return;
  storeTournament(app, { ...tournament, bout });
  storeFight(app, undefined);
}

export function arrive(app: App, outlet: Outlet, { key, isTournament, offersChoice, show }: Arrival): void {
  const { host, say } = app;
  const isAskedFor = app.resuming === key;
  // An interrupt sent the reader away, so coming back is part of the fight.
  const isResuming = isAskedFor || Boolean(loadFight(app, key)?.match.pause?.followed);
  app.resuming = undefined;
  let wasAsked = false;
  const present = (): SavedGame[] =>
    gamesIn({ fight: loadSealed(app, 'fight'), tournament: loadSealed(app, 'tournament') });

  function answer(id: string, change: () => void, next: () => void): Action {
    const step = (): void => {
      wasAsked = true;
      change();
      next();
      showChanges(app);
    };
    return { id, label: say(`ask.${id}`), run: buttonAction(app, outlet, step) };
  }

  function ask(game: SavedGame, question: string, actions: Action[], notice?: string): void {
    writeSaved(app, { asking: key });
    const fight = narratedFight(game);
    const notify = (text: string): void =>
      void (outlet.live() && outlet.keepingFocus(() => ask(game, question, actions, text)));
    const exports =
      fight && getOwn(app.catalog, fight.rules)
        ? app.modules.flatMap((module) => module.exportFight?.(app, () => upToDate(app, fight), notify) ?? [])
        : [];
    outlet.showMessage(`${describeGame(app, game)} ${say(question)}`, [...actions, ...exports], { notice });
  }

  function drop(dropped: string): void {
    refundGame(app, dropped);
    if (dropped !== key) setEndingAside(app, key);
    discardGame(app, dropped);
  }

  function askAboutOthers(): void {
    const game = present().find(
      (other) => keyOf(other) !== key && (isTournament || !other.tournament) && isWorthAsking(other),
    );
    if (!game) return askAboutUndone();
    const passage = passageOf(keyOf(game));
    const canReturn = passage !== host.passageName() && host.passages().some(({ name }) => name === passage);
    const back = { id: 'go-back', label: say('ask.go-back'), run: () => outlet.live() && resumeGame(app, keyOf(game)) };
    const discard = answer('discard', () => drop(keyOf(game)), askAboutOthers);
    ask(game, 'ask.displace', canReturn ? [back, discard] : [discard]);
  }

  function askAboutUndone(): void {
    const game = undoneGame(app, key);
    if (!game) return askAboutThis();
    const forget = (): void => forgetUndone(app, key);
    const resume = (): void => {
      setBoutAside(app, key);
      redo(app, game);
    };
    if (!canRedo(app, game)) {
      if (narratedFight(game)) return ask(game, 'ask.cannot-resume', [answer('discard', forget, askAboutThis)]);
      forget();
      return askAboutThis();
    }
    // The game as it stood before the reader went on from there is still theirs to play, so they choose.
    const isEarlierHere = present().some((other) => keyOf(other) === key);
    if (isAskedFor && !isEarlierHere) {
      resume();
      return goOn();
    }
    askToResume(game, resume, isEarlierHere ? answer('discard', forget, askAboutThis) : undefined);
  }

  function askAboutThis(): void {
    const game = present().find((other) => keyOf(other) === key && isUnfinished(other));
    if (game && offersChoice && !isResuming && (!host.isRevisit() || readSaved(app).asking === key))
      askToResume(game, () => undefined);
    else goOn();
  }

  function askToResume(game: SavedGame, resume: () => void, decline?: Action): void {
    const accept = answer(isUnfinished(game) ? 'resume' : 'reopen', resume, goOn);
    const actions = [accept, decline ?? answer('anew', () => drop(key), goOn)];
    ask(game, decline ? 'ask.later-or-earlier' : 'ask.resume-or-not', actions);
  }

  function goOn(): void {
    if (readSaved(app).asking) writeSaved(app, { asking: undefined });
    if (!isTournament) setBoutAside(app, key);
    show(wasAsked);
  }

  askAboutOthers();
}

/** Whether the reader must be asked before another game takes its place. */
function isWorthAsking(game: SavedGame): boolean {
  const { fight, tournament } = game;
  const isGuarded = !tournament && !!fight?.guarded && fight.match.state.turns > 0 && !fight.result;
  return isGuarded || isBegunTournament(game) || !!narratedFight(game);
}
