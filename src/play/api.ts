import { version } from '../../package.json';
import { copy } from '../kernel/json';
import { readOptions, type Options } from '../kernel/options';
import { talliesOf } from '../kernel/result';
import type { Given, Haymaker } from './api-types';
import type { App } from './app';
import { tablesOf } from './definitions';
import { gameFor, loadFight } from './fight/saved-fight';
import { readSaved } from './saving/saved';
import { discardGame, forgetPassage, keyOf, refundGame, resumeGame, summaryOf, unfinishedGame } from './unfinished';

/** Checks options that a script gave, as those of the macro. */
export const readGiven = (app: App, macro: string, given: Given): Options =>
  readOptions(tablesOf(app)[macro].options, given);

/** What every pack has. Modules add the rest. */
type BaseApi = Pick<
  Haymaker,
  'version' | 'strings' | 'prize' | 'setting' | 'current' | 'unfinished' | 'resume' | 'abandon'
>;

const baseApi = (app: App): BaseApi => ({
  version,
  get strings() {
    return app.words;
  },
  set strings(given) {
    Object.assign(app.words, given);
  },
  prize: () => readSaved(app).prize ?? null,
  setting: () => readSaved(app).setting ?? null,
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
});

/** `setup.haymaker`. */
export const apiOf = (app: App): BaseApi =>
  Object.assign(baseApi(app), ...app.modules.map((module) => module.api?.(app)));
