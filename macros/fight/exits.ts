import { copy } from '../../src/core/json';
import { unknownName } from '../../src/core/nearest';
import type { Options, OptionTable } from '../../src/core/options';
import type { FightResult } from '../../src/core/result';
import type { Action } from '../../src/ui/fight-page';
import type { Call } from '../arguments';
import { goTo, hasPassage, passages, setVariable } from '../host';
import { say } from '../registry';

export function checkPassages({ options }: Call, table: OptionTable): void {
  for (const [keyword, name] of Object.entries(options)) {
    if (table[keyword].type !== 'passage' || hasPassage(String(name))) continue;
    const known = passages().map((passage) => passage.name);
    throw unknownName('passage', String(name), known, `It is named after ${keyword}.`);
  }
}

/** The option that says where Continue leads after this result, if there is one. */
export function exitKeyword(
  { options }: Call,
  { outcome, reason }: Pick<FightResult, 'outcome' | 'reason'>,
): string | undefined {
  const wanted =
    outcome === 'win'
      ? ['win']
      : outcome === 'draw'
        ? ['draw', 'lose']
        : reason === 'surrender'
          ? ['surrender', 'lose']
          : ['lose'];
  return wanted.find((keyword) => options[keyword]);
}

/** A button that follows the passage option `keyword` as a link would. `leave` runs first. */
export function continueAction({ options, links }: Call, keyword: string, leave?: () => void): Action {
  const link = links[keyword];
  let followed = false;
  return {
    id: 'continue',
    label: (link?.count === 2 && link.text) || say('fight.continue'),
    run() {
      if (followed) return;
      followed = true;
      leave?.();
      link?.setFn?.();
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
