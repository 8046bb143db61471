import type { App } from '../app';
import type { Call, FightCall } from '../call';
import { describeFight } from '../describe-fight';
import type { Show } from '../outlet';
import { rehearse } from '../rehearse';
import { arrive } from '../resuming/arrive';
import { putBack } from '../story-values';
import { keepAftermath, undoChanges } from './aftermath';
import { isDisplaced, showDisplaced } from './displaced';
import { endingActions, exitKeyword, giveResult } from './exits';
import { takeUpAgain } from './interrupts';
import { pastFightFor, showPastFight } from './past-fight';
import type { FightPlan } from './plan';
import { storeFight } from './saved-fight';
import { showFight } from './show-fight';
import { warnAuthor } from './warn-author';

/** Checks a `<<fight>>` without starting it. `answer` is for `rehearse`. */
export function checkFight(app: App, call: Call, answer?: (question: string) => number): FightCall {
  const setup = describeFight(app, call.ids, call.options);
  return { ...call, setup, warnings: rehearse(app, setup, answer) };
}

function planOf(app: App, call: FightCall, revealedIn?: string): FightPlan {
  const { options } = call.setup;
  return {
    key: JSON.stringify([app.host.passageName(), options.rules, ...call.ids]),
    revealedIn,
    options,
    setup(last) {
      if (!last) return call.setup;
      undoChanges(app, last.undo);
      putBack(app, last.written);
      return describeFight(app, call.ids, call.options);
    },
    exits: ({ result }, run) =>
      endingActions(app, call, result, () => storeFight(app, undefined), {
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

/** `revealedIn` is the passage, if a link or a dialog revealed the fight after the passage was shown. */
export function openFight(app: App, call: FightCall, revealedIn?: string): Show {
  warnAuthor(app, call.setup.options, call.warnings);
  const plan = planOf(app, call, revealedIn);
  return (outlet) => {
    const show = (): void => showFight(app, outlet, plan);
    const start = (): void =>
      arrive(app, outlet, { key: plan.key, isTournament: false, offersChoice: plan.options.resume === 'ask', show });
    takeUpAgain(app, plan);
    const past = pastFightFor(app, plan);
    if (past) showPastFight(app, outlet, plan, past);
    else if (isDisplaced(app, plan)) showDisplaced(app, outlet, start);
    else start();
  };
}
