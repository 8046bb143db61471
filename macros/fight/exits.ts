import { copy } from '../../src/core/json';
import type { Options } from '../../src/core/options';
import type { FightResult } from '../../src/core/result';
import type { Action } from '../../src/ui/fight-page';
import type { Call } from '../arguments';
import { currentMoment, goTo, setVariable } from '../host';
import { say } from '../registry';

/** The option that says where Continue leads after this result, if there is one. */
export function exitKeyword({ options }: Call, { outcome, reason }: FightResult): string | undefined {
  const own = outcome === 'lose' && reason === 'surrender' ? 'surrender' : outcome;
  return (outcome === 'win' ? [own] : [own, 'lose']).find((keyword) => options[keyword]);
}

/** A button that follows the passage option `keyword` as a link would. `leave` runs just before it does. */
export function continueAction({ options, links }: Call, keyword: string, leave?: () => void): Action {
  const link = links[keyword];
  const moment = currentMoment();
  return {
    id: 'continue',
    label: (link?.count === 2 && link.text) || say('fight.continue'),
    run() {
      if (currentMoment() !== moment) return;
      // First, so that a setter which throws loses nothing.
      link?.setFn?.();
      leave?.();
      goTo(String(options[keyword]));
    },
  };
}

/** Fills the variable that the `result` option names, if there is one. */
export function giveResult({ result: variable }: Options, value: unknown): void {
  if (variable && !setVariable(String(variable), copy(value))) {
    console.error(`Haymaker: the result could not be put in ${variable}. Make the object that holds it first.`);
  }
}

/** Continue, where this result leads somewhere; and `rematch`, if it is asked for or there is no Continue. */
export function endingActions(call: Call, result: FightResult, leave: () => void, rematch: Action): Action[] {
  const keyword = exitKeyword(call, result);
  const onward = keyword ? [continueAction(call, keyword, leave)] : [];
  return (call.options.rematch ?? !keyword) ? [...onward, rematch] : onward;
}
