import { factsOf } from '../../kernel/mistake';
import type { App } from '../../play/app';
import type { Call } from '../../play/call';
import { fighterIdOf, keywordsNeedingFight } from './affect';
import { outOfFight, rulesFor } from './between-fights';

/** Tries the formulas and names of an `<<affect>>` or a `<<skillcheck>>` on its fighter, and keeps nothing. */
export function tryAct(app: App, { ids: [named], options }: Call, macro: 'affect' | 'skillcheck'): void {
  const id = fighterIdOf(app, named);
  const ruleset = rulesFor(app, id, options);
  if (!ruleset.storyActs) return;
  try {
    outOfFight(app, id, ruleset, {}, 'trial');
  } catch {
    // A faulty fighter is reported where they are defined.
    return;
  }
  const untried = [...keywordsNeedingFight(app), 'rules'];
  const effects = Object.fromEntries(Object.entries(options).filter(([keyword]) => !untried.includes(keyword)));
  try {
    if (macro === 'affect') outOfFight(app, id, ruleset, effects, 'trial').affect();
    else if (options.test !== undefined) outOfFight(app, id, ruleset, options, 'trial').test(app.say);
  } catch (error) {
    // The story's values may be quite other by then.
    if (factsOf(error)?.code === 'unknown-name' || !/\$|setup\./.test(Object.values(effects).join())) throw error;
  }
}
