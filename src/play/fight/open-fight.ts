import type { App } from '../app';
import type { Call, FightCall } from '../call';
import { rulesetNamed } from '../catalog';
import { describeFight } from '../describe-fight';
import { buttonAction, type Arrival, type Outlet, type Show } from '../outlet';
import type { FightPlan, Rematched } from '../session';
import { undoWrites } from '../story-values';
import { validateFight, warnAuthor } from '../validate-fight';
import { keepAftermath, undoChanges } from './aftermath';
import { endingActions, exitKeyword, giveResult } from './exits';
import { leaveEnding, pastFightFor } from './past-fights';
import { adoptLeftFight } from './pauses';
import { loadFight } from './saved-fight';
import { showFight } from './show-fight';

/** Checks a `<<fight>>` without starting it. `answer` is for `rehearse`. */
export function checkFight(app: App, call: Call, answer?: (question: string) => number): FightCall {
  const setup = describeFight(app, call.ids, call.options);
  return { ...call, setup, warnings: validateFight(app, setup, answer) };
}

/** `wasAsked` says whether the reader has answered a question on the way, which may have changed the story. */
export function planFight(app: App, call: FightCall, revealedIn?: string, wasAsked?: () => boolean): FightPlan {
  const { options } = call.setup;
  const key = JSON.stringify([app.host.passageName(), options.rules, ...call.ids]);
  return {
    key,
    revealedIn,
    options,
    setup(last) {
      undoChanges(app, last?.undo);
      const { refundsSupplies } = rulesetNamed(app.catalog, String(options.rules));
      undoWrites(app, last?.written && { ...last.written, ...(!refundsSupplies && { adds: {} }) });
      // The call was read before the reader could act, and after a reload on the variables that they came with.
      // An encounter is drawn only now.
      const isOutdated = last || app.host.isRevisit() || wasAsked?.() || call.options.meets;
      return isOutdated ? describeFight(app, call.ids, call.options, {}, last ? 'rematch' : 'first') : call.setup;
    },
    exits: (result, run) =>
      endingActions(app, call, result, () => leaveEnding(app, key), {
        id: 'rematch',
        label: app.say('fight.rematch'),
        run,
      }),
    ended(fight) {
      const undo = keepAftermath(app, fight);
      giveResult(app, options, fight.result);
      const untilLeaving = !exitKeyword(call, fight.result);
      return { undo, untilLeaving, written: (call.options.rematch ?? untilLeaving) ? fight.written : undefined };
    },
  };
}

function arriveAt(app: App, outlet: Outlet, arrival: Arrival): void {
  const arrive = app.modules.find((module) => module.arrive)?.arrive;
  if (arrive) arrive(app, outlet, arrival);
  else arrival.show(false);
}

/** `revealedIn` is the passage, if a link or a dialog revealed the fight after the passage was shown. */
export function openFight(app: App, call: FightCall, revealedIn?: string): Show {
  warnAuthor(app, call.setup.options, call.warnings);
  let wasAsked = false;
  const plan = planFight(app, call, revealedIn, () => wasAsked);
  return (outlet) => {
    const start = (last?: Rematched): void =>
      arriveAt(app, outlet, {
        key: plan.key,
        isTournament: false,
        offersChoice: plan.options.resume === 'ask',
        show(asked) {
          wasAsked = asked;
          showFight(app, outlet, plan, last);
        },
      });
    adoptLeftFight(app, plan);
    const past = pastFightFor(app, plan);
    const rematch = buttonAction(app, outlet, () => start(past));
    if (past) outlet.showMessage(past.headline, plan.exits(past, rematch), { verdict: past.outcome });
    else if (isDisplaced(app, plan)) showDisplaced(app, outlet, () => start());
    else if (!app.modules.some((module) => module.standsIn?.(app, outlet, call, plan.key))) start();
  };
}

/** A link revealed a second fight, and now its passage has run again. The first must not start over and displace it. */

function isDisplaced(app: App, { key, revealedIn }: FightPlan): boolean {
  const saved = loadFight(app);
  return !revealedIn && saved?.revealedIn === app.host.passageName() && saved.key !== key;
}

/** With a button, since the link may not be there this time. */
function showDisplaced(app: App, outlet: Outlet, start: () => void): void {
  outlet.showMessage(app.say('fight.overtaken'), [
    { id: 'rematch', label: app.say('fight.start-again'), run: buttonAction(app, outlet, start) },
  ]);
}
