import { LIMITS } from '../../kernel/limits';
import { integer, PASSAGE, text, type OptionTable } from '../../kernel/options';
import { register, type App } from '../../play/app';
import type { Call, MacroTable } from '../../play/call';
import { withRulesSection } from '../../play/fight/page';
import { termsFor } from '../../play/fight/players-words';
import type { Macro, Packing } from '../../play/module';
import { askQuestions } from './ask-questions';
import { creationQuestions } from './create-fighter';
import { PREMATCH_STEPS, prematchQuestions } from './prematch';
import { voteQuestions } from './setting-vote';
import type { Questions } from './sheet';
import { sheetWords } from './words';
import '../narration/module';

function form(
  name: string,
  table: MacroTable,
  questionsOf: (app: App, call: Call) => Questions,
): Record<string, Macro<App>> {
  const run: Macro<App>['run'] = (app, call, place) =>
    place.show(['answers'], () => {
      const questions = questionsOf(app, call);
      return (outlet) => askQuestions(app, outlet, name, call, questions);
    });
  return { [name]: { table: () => ({ ...table, options: { next: PASSAGE, ...table.options } }), run } };
}

const PREMATCH_OPTIONS: OptionTable = { music: text(), steps: { type: 'ids', min: 1, values: PREMATCH_STEPS } };
const VOTE_OPTIONS: OptionTable = { humans: integer(1, LIMITS.entrants), result: { type: 'variable' } };

export default register({
  macros: {
    ...form('createfighter', { ids: [1, 1], options: {} }, creationQuestions),
    ...form('prematch', { ids: [2, 2], options: PREMATCH_OPTIONS }, prematchQuestions),
    ...form('settingvote', { ids: [0, LIMITS.entrants], options: VOTE_OPTIONS }, voteQuestions),
  },
  words: sheetWords,
  extendPage: (app, _shown, { key, people }, page) =>
    withRulesSection(page, { heading: app.say('fight.agreed'), lines: termsFor(app, key, people)?.told ?? [] }),
});

export const packing: Packing = { pastedIn: ['duels'] };
