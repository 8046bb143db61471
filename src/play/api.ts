import { version } from '../../package.json';
import { copy, getOwn } from '../kernel/json';
import { Mistake } from '../kernel/mistake';
import { readId, readOptions, type Options } from '../kernel/options';
import { talliesOf } from '../kernel/result';
import type { Tactics } from '../kernel/tactics';
import type { Adventure, Given, Haymaker } from './api-types';
import type { App } from './app';
import { gameOf, rulesetNamed } from './catalog';
import { define } from './define';
import { fighterOptions, optionsOf, tablesOf } from './definitions';
import { describeFight, describeFighter } from './describe-fight';
import { defineFighter } from './fight/define-fighter';
import { gameFor, loadFight } from './fight/saved-fight';
import { PARTY, readEntrant, VERSUS } from './lineup';
import { addOwnRuleset } from './own-ruleset';
import { readSaved } from './saving/saved';
import { readNumber } from './story-values';
import { discardGame, forgetPassage, keyOf, refundGame, resumeGame, summaryOf, unfinishedGame } from './unfinished';

/** Checks options that a script gave, as those of the macro. */
export const readGiven = (app: App, macro: string, given: Given): Options =>
  readOptions(tablesOf(app)[macro].options, given);

type FromModules =
  keyof Adventure | 'maneuver' | 'stat' | 'status' | 'gear' | 'ruleset' | 'interrupt' | 'affect' | 'endFight';

const baseApi = (app: App): Omit<Haymaker, FromModules> => ({
  version,
  get strings() {
    return app.words;
  },
  set strings(given) {
    Object.assign(app.words, given);
  },
  ask: (question) => readNumber(app, question),
  prize: () => readSaved(app).prize ?? null,
  setting: () => readSaved(app).setting ?? null,
  game: (setup) => gameOf(app.catalog, setup),

  fighter(id, options) {
    if (options) defineFighter(app, readId(id), readGiven(app, 'fighter', options));
    const { name, pronouns, options: all } = describeFighter(app, readId(id));
    return copy({ ...all, name, pronouns });
  },

  current() {
    const fight = loadFight(app);
    if (!fight) return null;
    const { rules, people, match, result = null } = fight;
    const { ruleset } = gameFor(app, fight);
    const view = ruleset.view(match.config, match.state, null);
    return copy({
      ...talliesOf(ruleset.tally(match.state), people),
      rules,
      fighters: people,
      turns: match.state.turns,
      view,
      result,
    });
  },

  unfinished(passage) {
    const game = unfinishedGame(app, passage);
    return game ? summaryOf(game) : null;
  },

  resume(passage) {
    const game = unfinishedGame(app, passage);
    if (game) resumeGame(app, keyOf(game));
    return !!game;
  },

  abandon(passage) {
    const game = unfinishedGame(app, passage);
    // Where the reader may start anew, a menu of the author's own does just what that button does.
    if (game?.fight?.guarded) refundGame(app, keyOf(game));
    if (game) discardGame(app, keyOf(game));
    if (passage !== undefined) forgetPassage(app, passage);
    return !!game;
  },

  describe(ids, options = {}, changes = {}) {
    const changed = Object.entries(changes).map(([id, given]) => {
      fighterOptions(app, readId(id));
      return [readId(id), readGiven(app, 'fighter', given)];
    });
    const listed = ids.map(
      (id) => (!optionsOf(app, 'fighter', id) && getOwn({ vs: VERSUS, party: PARTY }, id)) || readEntrant(id),
    );
    const setup = describeFight(app, listed, readGiven(app, 'fight', options), Object.fromEntries(changed));
    rulesetNamed(app.catalog, String(setup.options.rules)).configure(setup);
    return copy(setup);
  },

  addRuleset(ruleset) {
    addOwnRuleset(app, ruleset);
  },

  addTactics(rules, name, tactics) {
    if (typeof tactics?.weigh !== 'function') throw new Mistake('Tactics need a function weigh(view, options).');
    const ruleset = rulesetNamed(app.catalog, rules);
    ruleset.tactics = { ...ruleset.tactics, [readId(name)]: tactics as Tactics };
    (ruleset.ownTactics ??= []).push(readId(name));
  },
});

/** `setup.haymaker`. */
export function apiOf(app: App): Omit<Haymaker, FromModules> {
  const api = baseApi(app);
  for (const kind of Object.keys(app.kinds).filter((name) => !(name in api)))
    Reflect.set(api, kind, (id: string, options: Given = {}) =>
      define(app, kind, readId(id), readGiven(app, kind, options)),
    );
  return Object.assign(api, ...app.modules.map((module) => module.api?.(app)));
}
