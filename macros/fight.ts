import type { FightSetup } from '../src/core/fighter';
import { copy } from '../src/core/json';
import type { Config as BrawlConfig } from '../src/rulesets/brawl/types';
import type { Action } from '../src/ui/fight-page';
import { readArguments, type Call } from './arguments';
import { defineFighter } from './definitions';
import { describeFight, rehearse } from './describe-fight';
import { checkPassages, continueAction, exitKeyword } from './fight/exits';
import type { FightPlan } from './fight/plan';
import { storeFight, type SavedFight } from './fight/saved-fight';
import { showFight } from './fight/show-fight';
import { stage } from './fight/stage';
import { audioTrack, currentMoment, isTestMode, passageName, setVariable } from './host';
import type { MacroContext } from './host-types';
import { Mistake } from '../src/core/mistake';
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
      const keyword = fight.result && exitKeyword(call, fight.result);
      const exits: Action[] = keyword ? [continueAction(call, keyword, () => storeFight(undefined))] : [];
      const run = (): void => {
        rematched = fight;
        again();
      };
      return (options.rematch ?? !keyword) ? [...exits, { id: 'rematch', label: say('fight.rematch'), run }] : exits;
    },
    ended(result) {
      if (options.result && !setVariable(String(options.result), copy(result))) {
        console.error(
          `Haymaker: the result could not be put in ${options.result}. Make the object that holds it first.`,
        );
      }
      return !exitKeyword(call, result);
    },
  };
}

export function fight(context: MacroContext): void {
  if (!currentMoment()) throw new Mistake('A fight cannot be shown in StoryInit. Move it to a passage of the story.');
  const panel = document.createElement('div');
  stage(context, ['fight'], () => {
    const call = readFight(context.args.raw);
    const { music } = call.options;
    if (music && !audioTrack(String(music)))
      call.warnings.push(`There is no audio track "${music}". Add it with <<cacheaudio>>.`);
    for (const warning of call.warnings) console.warn(`Haymaker, in "${passageName()}": ${warning}`);
    if (isTestMode()) showPanel(panel, call.setup);
    const plan = planOf(call);
    return (root, fail) => showFight(root, plan, fail);
  });
  if (isTestMode()) context.output.appendChild(panel);
}
