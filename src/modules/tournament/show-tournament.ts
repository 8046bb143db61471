import { STOPPED } from '../../kernel/match';
import { required } from '../../kernel/mistake';
import type { App } from '../../play/app';
import type { FightCall } from '../../play/call';
import { endingActions } from '../../play/fight/exits';
import { setEndingAside } from '../../play/fight/past-fights';
import { loadFight, storeFight } from '../../play/fight/saved-fight';
import { showFight } from '../../play/fight/show-fight';
import { buttonAction, type Outlet } from '../../play/outlet';
import type { SavedTournament } from '../../play/saving/format';
import { loadTournament, readSaved, storeTournament } from '../../play/saving/saved';
import type { FightPlan } from '../../play/session';
import { boutSetup, nextBout, seatsOf } from './bouts';
import { bracketPageOf } from './bracket-page';
import { bracketView } from './bracket-view';
import { beginTournament, isForPrize, playOn, tournamentResult } from './progress';

/** Resumes the tournament with this key, or starts it. It shows the bout in hand, or else the bracket. */
export function showTournament(app: App, outlet: Outlet, key: string, call: FightCall): void {
  const current = (): SavedTournament => required(loadTournament(app, key));

  const pressed = (step: () => void): (() => void) => buttonAction(app, outlet, step);

  const plan: FightPlan = {
    key,
    options: call.setup.options,
    setup: () => boutSetup(app, current(), seatsOf(required(nextBout(current()))), call.options),
    ended: () => ({}),
    exits(result) {
      const drawn = current().draws > 0 && result.reason !== STOPPED;
      const run = pressed(() => {
        storeFight(app, undefined);
        (drawn ? showBout : showBracket)();
      });
      return [{ id: 'continue', label: app.say(drawn ? 'tournament.again' : 'fight.continue'), run }];
    },
  };

  function showBout(): void {
    const { bout, untouched, ...tournament } = current();
    if (bout || untouched) storeTournament(app, tournament);
    if (bout) setEndingAside(app, key);
    if (bout) storeFight(app, bout);
    showFight(app, outlet, plan);
  }

  function begin(): void {
    beginTournament(app, key, call);
    showBracket();
  }

  function showBracket(): void {
    playOn(app, current(), call);
    // A handler of `:tournamentend` may have left the passage.
    if (!outlet.live()) return;
    const result = tournamentResult(current());
    const restart = { id: 'rematch', label: app.say('tournament.restart'), run: pressed(begin) };
    const actions = result
      ? endingActions(app, call, result, () => storeTournament(app, undefined), restart)
      : [{ id: 'fight', label: app.say('tournament.fight'), run: pressed(showBout) }];
    const page = bracketPageOf(app, current(), isForPrize(app, call) ? readSaved(app).prize : undefined, actions);
    outlet.openSheet('bracket', { verdict: result?.outcome })(bracketView(page, app.say));
  }

  if (!loadTournament(app, key)) begin();
  else if (loadFight(app, key) ?? current().bout) showBout();
  else showBracket();
}
