import { copy } from '../../kernel/json';
import { outcomeOf } from '../../kernel/match';
import type { Options } from '../../kernel/options';
import { verdictOf } from '../../kernel/result';
import type { Action } from '../../view/fight-page';
import type { App } from '../app';
import type { Call } from '../call';
import type { Ending, SavedFight } from '../saving/format';
import { gameFor, sayIn } from './saved-fight';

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

/** How the fight ended, in a few words. "Victory" and "Defeat" need one reader whose they are. */
export function headlineOf(app: App, fight: SavedFight): string | undefined {
  const { match, people } = fight;
  const outcome = outcomeOf(gameFor(app, fight), match);
  if (!outcome) return undefined;
  const { winner, winners, reason, places } = outcome;
  const say = sayIn(app, fight);
  const alone = match.humans === 1;
  if (alone && places && places[0] > 1 && people.length > 2)
    return say('fight.ended.place', { place: places[0], count: people.length });
  if (reason === 'fled') return say('fight.ended.fled');
  if (winner === null) return say(`fight.ended.${match.calledOff || reason === 'stalemate' ? reason : 'draw'}`);
  if (alone && verdictOf(outcome) === 'win') return say('fight.ended.win');
  if (alone && (winners || people.length === 2))
    return say(match.conceded.length ? 'fight.ended.surrender' : 'fight.ended.lose');
  return say('fight.ended.winner', { name: people[winner].name });
}
