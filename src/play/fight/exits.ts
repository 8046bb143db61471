import { copy } from '../../kernel/json';
import type { Options } from '../../kernel/options';
import type { Action } from '../../view/fight-page';
import type { App } from '../app';
import type { Call } from '../call';
import type { Ending } from '../saving/format';

/** The option that says where Continue leads after this result, if there is one. */
export function exitKeyword({ options }: Call, { outcome, reason }: Ending): string | undefined {
  const own = outcome === 'lose' && reason === 'surrender' ? 'surrender' : outcome;
  if (outcome === 'draw' && reason === 'fled' && typeof options.flee === 'string') return 'flee';
  return (outcome === 'win' ? [own] : [own, 'lose']).find((keyword) => options[keyword]);
}

/** A button that follows the passage option `keyword` as a link would. `leave` runs just before it does, and Back undoes it. */
export function continueAction(app: App, { options, links }: Call, keyword: string, leave?: () => void): Action {
  const link = links[keyword];
  const visit = app.host.currentVisit();
  return {
    id: 'continue',
    label: link?.label || app.say('fight.continue'),
    run() {
      if (app.host.currentVisit() !== visit) return;
      app.host.asLink(() => {
        // First, so that a setter which throws loses nothing.
        link?.runSetter?.();
        leave?.();
        app.host.goTo(String(options[keyword]));
      });
    },
  };
}

/** Fills the variable that the `result` option names, if there is one. */
export function giveResult(app: App, { result: variable }: Options, value: unknown): void {
  if (variable && !app.host.setVariable(String(variable), copy(value))) {
    app.host.report(
      'error',
      `Haymaker: the result could not be put in ${variable}. Make the object that holds it first.`,
    );
  }
}

/** Continue, where this result leads somewhere; and `rematch`, if it is asked for or there is no Continue. */
export function endingActions(app: App, call: Call, result: Ending, leave: () => void, rematch: Action): Action[] {
  const keyword = exitKeyword(call, result);
  const onward = keyword ? [continueAction(app, call, keyword, leave)] : [];
  return (call.options.rematch ?? !keyword) ? [...onward, rematch] : onward;
}
