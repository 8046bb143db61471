import { getOwn } from '../../kernel/json';
import { Mistake } from '../../kernel/mistake';
import { readId } from '../../kernel/options';
import type { Ruleset } from '../../kernel/ruleset';
import { putInCatalog, type App } from '../../play/app';
import { BASE_KINDS } from '../../play/kinds';
import { commonFightOptions } from '../../play/tables';

const RULESET_FUNCTIONS = 'tags configure start waitingOn view options resolve concede outcome tally present describe';

/** Checks a ruleset that an author wrote, and adds it to the story's catalog. */
export function addOwnRuleset(app: App, given: Ruleset): void {
  const ruleset = { ...given, id: readId(given.id), seats: given.seats ?? 2, isAuthors: true, engine: undefined };
  const { id, fighterOptions = {}, fightOptions = {} } = ruleset;
  const missing = RULESET_FUNCTIONS.split(' ').filter((name) => typeof Reflect.get(ruleset, name) !== 'function');
  if (missing.length) throw new Mistake(`The ruleset "${id}" needs these functions: ${missing.join(', ')}.`);
  // The macros read these before they know the rules.
  const [taken] = [
    ...Object.keys(fighterOptions).filter((keyword) => getOwn(BASE_KINDS.fighter.options, keyword)),
    ...Object.keys(fightOptions).filter((keyword) => {
      const spec = getOwn(commonFightOptions(app), keyword);
      return spec && !spec.yields;
    }),
  ];
  if (taken) throw new Mistake(`The option ${taken} already exists. Use it as it is, or call yours ${id}-${taken}.`);
  putInCatalog(app, ruleset);
}
