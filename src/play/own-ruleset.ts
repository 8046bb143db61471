import { addRuleset } from '../catalog';
import { own } from '../core/json';
import { Mistake } from '../core/mistake';
import { readId } from '../core/options';
import type { Ruleset } from '../core/ruleset';
import type { Words } from '../core/words';
import type { App } from './app';
import { COMMON_FIGHTER_OPTIONS, commonFightOptions } from './tables';

const RULESET_FUNCTIONS = 'tags configure start waitingOn view options resolve concede outcome tally present describe';

/** A built-in ruleset that gives way takes its lines with it, and the words that the story has not changed. */
function addWords({ words }: App, { id, words: added = {} }: Ruleset, shadowed: Words = {}): void {
  for (const [key, word] of Object.entries(shadowed)) {
    if (words[key] === word && (key in added || key.startsWith(`line.${id}.`))) Reflect.deleteProperty(words, key);
  }
  Object.assign(words, { ...added, ...words });
}

/** Checks a ruleset that an author wrote, and adds it to the story's catalog. */
export function addOwnRuleset(app: App, given: Ruleset): void {
  const ruleset = { ...given, id: readId(given.id), seats: given.seats ?? 2, givesWay: false };
  const { id, fighterOptions = {}, fightOptions = {} } = ruleset;
  const missing = RULESET_FUNCTIONS.split(' ').filter((name) => typeof Reflect.get(ruleset, name) !== 'function');
  if (missing.length) throw new Mistake(`The ruleset "${id}" needs these functions: ${missing.join(', ')}.`);
  const namesake = own(app.catalog, id);
  if (namesake && !namesake.givesWay) throw new Mistake(`There is already a ruleset "${id}". Give yours another id.`);
  const [taken] = [
    ...Object.keys(fighterOptions).filter((keyword) => own(COMMON_FIGHTER_OPTIONS, keyword)),
    ...Object.keys(fightOptions).filter((keyword) => own(commonFightOptions(app.catalog), keyword)),
  ];
  if (taken) throw new Mistake(`The option ${taken} already exists. Use it as it is, or call yours ${id}-${taken}.`);
  addRuleset(app.catalog, ruleset);
  addWords(app, ruleset, namesake?.words);
  app.flavor.latest = undefined;
}
