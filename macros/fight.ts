import type { FightSetup } from '../src/core/fighter';
import { readCall, type Call } from './arguments';
import { describeFight, describeFighter } from './describe-fight';
import { aftermathOf, changeFighter, undoChanges, type Undo } from './fight/aftermath';
import { endingActions, exitKeyword, giveResult } from './fight/exits';
import { isOvertaken, showOvertaken } from './fight/overtaken';
import type { FightPlan } from './fight/plan';
import { gameFor, storeFight, type SavedFight } from './fight/saved-fight';
import { showFight } from './fight/show-fight';
import { isRendering, stage } from './fight/stage';
import { warnAuthor } from './fight/warn-author';
import { isTestMode, passageName } from './host';
import type { MacroContext } from './host-types';
import { showPanel } from './panel/panel';
import { say } from './registry';
import { rehearse } from './rehearse';

export interface FightCall extends Call {
  setup: FightSetup;
  warnings: string[];
}

/** Checks a `<<fight>>` without starting it. `answer` is for `rehearse`. */
export function checkFight(call: Call, answer?: (question: string) => number): FightCall {
  const setup = describeFight(call.ids, call.options);
  return { ...call, setup, warnings: rehearse(setup, answer) };
}

/** Where an id takes two seats, the first is that fighter and the second a double, whose wounds are nobody's. */
function keepAftermath(fight: SavedFight): Undo | undefined {
  const game = gameFor(fight);
  const ids = fight.people.map(({ id }) => id);
  let undo: Undo | undefined;
  aftermathOf(game, fight.match, (seat) => describeFighter(ids[seat]).options).forEach((changes, seat) => {
    if (ids.indexOf(ids[seat]) === seat) undo = changeFighter(game.ruleset, ids[seat], changes, undo);
  });
  return undo;
}

function planOf(call: FightCall): FightPlan {
  const { options } = call.setup;
  return {
    key: JSON.stringify([passageName(), options.rules, ...call.ids]),
    revealedIn: isRendering() ? undefined : passageName(),
    options,
    setup(last) {
      if (!last) return call.setup;
      undoChanges(last.undo);
      return describeFight(call.ids, call.options);
    },
    exits: ({ result }, run) =>
      endingActions(call, result, () => storeFight(undefined), { id: 'rematch', label: say('fight.rematch'), run }),
    ended(fight) {
      const undo = keepAftermath(fight);
      giveResult(options, fight.result);
      return { undo, fleeting: !exitKeyword(call, fight.result) };
    },
  };
}

export function fight(context: MacroContext): void {
  const panel = document.createElement('div');
  const written = readCall('fight', context.args.raw);
  stage(context, written, ['fight'], () => {
    const call = checkFight(written);
    warnAuthor(call.setup.options, call.warnings);
    if (isTestMode()) showPanel(panel, call.setup);
    const plan = planOf(call);
    return (place) => (isOvertaken(plan) ? showOvertaken : showFight)(place, plan);
  });
  if (isTestMode()) context.output.appendChild(panel);
}
