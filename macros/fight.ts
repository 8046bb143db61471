import type { FightSetup } from '../src/core/fighter';
import type { FightResult } from '../src/core/result';
import type { Config as BrawlConfig } from '../src/rulesets/brawl/types';
import { readArguments, type Call } from './arguments';
import { defineFighter } from './definitions';
import { describeFight, rehearse } from './describe-fight';
import { checkPassages, endingActions, exitKeyword, giveResult } from './fight/exits';
import type { FightPlan } from './fight/plan';
import { storeFight, type SavedFight } from './fight/saved-fight';
import { showFight } from './fight/show-fight';
import { stage } from './fight/stage';
import { warnAuthor } from './fight/warn-author';
import { isTestMode, passageName } from './host';
import type { MacroContext } from './host-types';
import { showPanel } from './panel/panel';
import { catalog, say } from './registry';
import { macroTables } from './tables';

export interface FightCall extends Call {
  setup: FightSetup;
  warnings: string[];
}

/** Checks a `<<fight>>` without starting it. */
export function readFight(raw: string): FightCall {
  const table = macroTables(catalog).fight;
  const call = readArguments(raw, table);
  checkPassages(call, table.options);
  const setup = describeFight(call.ids, call.options);
  return { ...call, setup, warnings: rehearse(setup) };
}

/** With its wounds kept, a rematch would be over before it began. */
function healForRematch({ match, people }: SavedFight): void {
  const { keepWounds, fighters } = match.config as Partial<BrawlConfig>;
  if (keepWounds) fighters?.forEach(({ wounds }, seat) => defineFighter(people[seat].id, { wounds }));
}

function planOf(call: FightCall): FightPlan {
  const { options } = call.setup;
  let rematched: SavedFight | undefined;
  return {
    key: JSON.stringify([passageName(), options.rules, ...call.ids]),
    options,
    setup() {
      if (!rematched) return call.setup;
      healForRematch(rematched);
      return describeFight(call.ids, call.options);
    },
    exits(fight, again) {
      const run = (): void => {
        rematched = fight;
        again();
      };
      const rematch = { id: 'rematch', label: say('fight.rematch'), run };
      return endingActions(call, fight.result as FightResult, () => storeFight(undefined), rematch);
    },
    ended(result) {
      giveResult(options, result);
      return !exitKeyword(call, result);
    },
  };
}

export function fight(context: MacroContext): void {
  const panel = document.createElement('div');
  stage(context, ['fight'], () => {
    const call = readFight(context.args.raw);
    warnAuthor(call.setup.options, call.warnings);
    if (isTestMode()) showPanel(panel, call.setup);
    const plan = planOf(call);
    return (root, fail) => showFight(root, plan, fail);
  });
  if (isTestMode()) context.output.appendChild(panel);
}
