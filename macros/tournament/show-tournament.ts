import { STOPPED } from '../../src/core/match';
import type { Bout } from '../../src/tournament/bracket';
import { bracketView } from '../../src/ui/bracket/bracket-view';
import { h } from '../../src/ui/dom';
import { guardPresses } from '../../src/ui/presses';
import type { FightCall } from '../fight';
import { endingActions } from '../fight/exits';
import type { FightPlan } from '../fight/plan';
import { gameFor, loadFight, storeFight } from '../fight/saved-fight';
import { showFight } from '../fight/show-fight';
import { forgetFuture } from '../host';
import { keepingFocus, type Place } from '../place';
import { say } from '../registry';
import { recording } from '../saving/moment';
import { readSaved } from '../saving/saved';
import { afterBout, boutSetup, nextBout, seatsOf } from './bouts';
import { bracketPageOf } from './bracket-page';
import { beginTournament, isForPrize, playOn, resultOf } from './progress';
import { loadTournament, storeTournament, type SavedTournament } from './saved-tournament';

/** Resumes the tournament with this key, or starts it. It shows the bout in hand, or else the bracket. */
export function showTournament(place: Place, key: string, call: FightCall): void {
  const current = (): SavedTournament => loadTournament(key) as SavedTournament;

  /** Makes a button's action out of a step. */
  const pressed = (step: () => void) => (): void => {
    if (!place.live()) return;
    forgetFuture();
    try {
      keepingFocus(place.root, step);
    } catch (error) {
      place.fail(error);
    }
  };

  const plan: FightPlan = {
    key,
    options: call.setup.options,
    setup: () => boutSetup(current(), seatsOf(nextBout(current()) as Bout), call.options),
    // A bout counts as it ends and not at Continue, or one that another fight then displaced would be fought twice.
    ended(fight) {
      storeTournament(afterBout(current(), gameFor(fight), fight.match));
      return {};
    },
    exits({ result }) {
      const drawn = current().draws > 0 && result.reason !== STOPPED;
      const run = pressed(() => {
        recording(() => storeFight(undefined));
        (drawn ? showBout : showBracket)();
      });
      return [{ id: 'continue', label: say(drawn ? 'tournament.again' : 'fight.continue'), run }];
    },
  };

  function showBout(): void {
    showFight(place, plan);
  }

  function begin(): void {
    recording(() => beginTournament(key, call));
    showBracket();
  }

  function showBracket(): void {
    recording(() => playOn(current(), call));
    // A handler of `:tournamentend` may have left the passage.
    if (!place.live()) return;
    const result = resultOf(current());
    const restart = { id: 'rematch', label: say('tournament.restart'), run: pressed(begin) };
    const actions = result
      ? endingActions(call, result, () => storeTournament(undefined), restart)
      : [{ id: 'fight', label: say('tournament.fight'), run: pressed(showBout) }];
    const page = bracketPageOf(current(), isForPrize(call) ? readSaved().prize : undefined, actions);
    const attributes = { class: 'haymaker-sheet haymaker-bracket', 'data-result': result?.outcome };
    const sheet = h('div', attributes, bracketView(page, say));
    guardPresses(sheet, () => '');
    place.root.replaceChildren(sheet);
  }

  if (!loadTournament(key)) begin();
  else if (loadFight(key)) showBout();
  else showBracket();
}
