import { factsOf } from '../kernel/mistake';
import { alone, rulesFor } from '../modules/acts/between-fights';
import type { Call } from '../play/call';
import { fighterOptions, optionsOf } from '../play/definitions';
import { hopeful } from './assume';
import { attempt } from './attempt';
import type { RunningStory } from './running-story';

/** What only a running fight can do, and so cannot be tried on a fighter alone. */
const NEEDS_FIGHT = ['joins', 'summons', 'leaves', 'rules'];

/** Tries the formulas and names of an `<<affect>>` or a `<<skillcheck>>` on its fighter, and keeps nothing. */
export function tryAct(macro: string, { ids: [named], options }: Call, story: RunningStory): void {
  const { app } = hopeful(story);
  // In a fight, the second rat is "rat-2".
  const id = optionsOf(app, 'fighter', named) ? named : named.replace(/-\d+$/, '');
  fighterOptions(app, id);
  const ruleset = rulesFor(app, id, options);
  // A faulty fighter is reported where they are defined.
  const trial = ruleset.storyActs && attempt(() => alone(app, id, ruleset, 'trial'));
  if (!trial) return;
  const { acts, position, means } = trial;
  const effects = Object.fromEntries(Object.entries(options).filter(([keyword]) => !NEEDS_FIGHT.includes(keyword)));
  try {
    if (macro === 'affect') acts.affect(position, 0, effects, means);
    else if (options.test !== undefined) acts.test(position, 0, options, means, app.say);
  } catch (error) {
    // The story's values may be quite other by then.
    if (factsOf(error)?.code === 'unknown-name' || !/\$|setup\./.test(Object.values(effects).join())) throw error;
  }
}
