/** The part of `setup.haymaker` with which a script defines things and adds rules. */
import { copy, getOwn } from '../../kernel/json';
import { Mistake } from '../../kernel/mistake';
import { readId } from '../../kernel/options';
import type { Tactics } from '../../kernel/tactics';
import { readGiven } from '../../play/api';
import type { Given, Haymaker } from '../../play/api-types';
import { register, type App } from '../../play/app';
import { gameOf, rulesetNamed } from '../../play/catalog';
import { define } from '../../play/define';
import { fighterOptions, optionsOf } from '../../play/definitions';
import { describeFight, describeFighter } from '../../play/describe-fight';
import { defineFighter } from '../../play/fight/define-fighter';
import { PARTY, readEntrant, VERSUS } from '../../play/lineup';
import type { Packing } from '../../play/module';
import { readNumber } from '../../play/story-values';
import { addOwnRuleset } from './own-ruleset';

const definers = (app: App): object =>
  Object.fromEntries(
    Object.keys(app.kinds).map((kind) => [
      kind,
      (id: string, options: Given = {}) => define(app, kind, readId(id), readGiven(app, kind, options)),
    ]),
  );

const api = (app: App): Pick<Haymaker, 'ask' | 'game' | 'fighter' | 'describe' | 'addRuleset' | 'addTactics'> => ({
  ...definers(app),
  ask: (question) => readNumber(app, question),
  game: (setup) => gameOf(app.catalog, setup),

  fighter(id, options) {
    if (options) defineFighter(app, readId(id), readGiven(app, 'fighter', options));
    const { name, pronouns, options: all } = describeFighter(app, readId(id));
    return copy({ ...all, name, pronouns });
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

export default register({ api });

// It has no signs: a story whose script uses any of this carries every module.
export const packing: Packing = { pastedIn: ['battles', 'duels'] };
