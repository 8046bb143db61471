import { version } from '../package.json';
import { addRuleset, gameOf, rulesetNamed } from '../src/catalog';
import { copy, own } from '../src/core/json';
import { Mistake } from '../src/core/mistake';
import { readId, readOptions, type Options } from '../src/core/options';
import { talliesOf } from '../src/core/result';
import type { Ruleset } from '../src/core/ruleset';
import type { Tactics } from '../src/core/tactics';
import type { Given, Haymaker } from './api-types';
import { defineFighter, defineManeuver, fighterOptions } from './definitions';
import { describeFight, describeFighter } from './describe-fight';
import { gameFor, loadFight } from './fight/saved-fight';
import { tools } from './panel/tools';
import { catalog, words } from './registry';
import { readSaved } from './saving/saved';
import { ask } from './story-values';
import { macroTables } from './tables';

const RULESET_FUNCTIONS = 'tags configure start waitingOn view options resolve concede outcome tally present describe';

const read = (macro: string, given: Given): Options => readOptions(macroTables(catalog)[macro].options, given);

export const api: Haymaker & { tools: typeof tools } = {
  version,
  get strings() {
    return words;
  },
  set strings(given) {
    Object.assign(words, given);
  },
  tools,
  ask,
  prize: () => readSaved().prize ?? null,
  setting: () => readSaved().setting ?? null,
  game: (setup) => gameOf(catalog, setup),
  maneuver: (id, options) => defineManeuver(readId(id), read('maneuver', options)),

  fighter(id, options) {
    if (options) defineFighter(readId(id), read('fighter', options));
    const { name, pronouns, options: all } = describeFighter(readId(id));
    return copy({ ...all, name, pronouns });
  },

  current() {
    const fight = loadFight();
    if (!fight) return null;
    const { rules, people, match, result = null } = fight;
    const { ruleset } = gameFor(fight);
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

  describe(ids, options = {}, changes = {}) {
    const changed = Object.entries(changes).map(([id, given]) => {
      fighterOptions(readId(id));
      return [readId(id), read('fighter', given)];
    });
    const setup = describeFight(ids.map(readId), read('fight', options), Object.fromEntries(changed));
    rulesetNamed(catalog, String(setup.options.rules)).configure(setup);
    return copy(setup);
  },

  addRuleset(ruleset) {
    const id = readId(ruleset.id);
    const missing = RULESET_FUNCTIONS.split(' ').filter((name) => typeof ruleset[name as keyof Ruleset] !== 'function');
    if (missing.length) throw new Mistake(`The ruleset "${id}" needs these functions: ${missing.join(', ')}.`);
    if (own(catalog, id)) throw new Mistake(`There is already a ruleset "${id}". Give yours another id.`);
    const tables = macroTables(catalog);
    const taken = [
      ...Object.keys(ruleset.fighterOptions ?? {}).filter((keyword) => own(tables.fighter.options, keyword)),
      ...Object.keys(ruleset.fightOptions ?? {}).filter((keyword) => own(tables.fight.options, keyword)),
    ];
    if (taken.length)
      throw new Mistake(`The option ${taken[0]} already exists. Use it as it is, or call yours ${id}-${taken[0]}.`);
    addRuleset(catalog, { ...ruleset, id, seats: ruleset.seats ?? 2 } as Ruleset);
    Object.assign(words, { ...ruleset.words, ...words });
  },

  addTactics(rules, name, tactics) {
    if (typeof tactics?.weigh !== 'function') throw new Mistake('Tactics need a function weigh(view, options).');
    const ruleset = rulesetNamed(catalog, rules);
    ruleset.tactics = { ...ruleset.tactics, [readId(name)]: tactics as Tactics };
  },
};
