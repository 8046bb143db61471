import { seededDice, seedStream } from '../kernel/dice';
import type { FightSetup } from '../kernel/fighter';
import type { Options } from '../kernel/options';
import type { Ruleset } from '../kernel/ruleset';
import type { App } from './app';
import { gameOf } from './catalog';
import { definedIn } from './definitions';
import { ownTable } from './tables';

/** A fighter may have the options of every ruleset. It is a slip only when the one that these rules read is missing. */
function mistakenOptions(app: App, ruleset: Ruleset, { fighters }: FightSetup): string[] {
  const table = Object.entries(ownTable(ruleset, 'fighter', definedIn(app)) ?? {});
  const warnings = fighters.flatMap(({ id, given = {}, options }) =>
    table.flatMap(([keyword, { mistakenFor: other }]) =>
      other && other in given && !(keyword in given)
        ? `"${id}" has ${other} ${given[other]}, which rules "${ruleset.id}" do not read, so their ${keyword} is ${options[keyword]}. Write ${keyword} ${given[other]}.`
        : [],
    ),
  );
  return [...new Set(warnings)];
}

/**
 * Throws whatever would stop this fight from starting, and returns the ruleset's warnings. Without `answer` it leaves
 * the story's variables out of it, so that they cannot bar the way back to a fight in progress.
 */
export function validateFight(app: App, setup: FightSetup, answer?: (question: string) => number): string[] {
  const { ruleset, tactics } = gameOf(app.catalog, setup);
  const config = ruleset.configure(setup);
  const state = ruleset.start(config, seededDice(seedStream(0, 'rehearsal')));
  const answers = answer && ruleset.questions?.(config).map((question) => [question, answer(question)]);
  if (answers?.length) ruleset.hear?.(config, state, Object.fromEntries(answers));
  for (const module of app.modules) module.validateFight?.(app, ruleset, setup, { config, state });
  for (let seat = Number(setup.options.humans); seat < tactics.length; seat++) {
    tactics[seat].prepare?.(ruleset.view(config, state, seat));
  }
  return [...(ruleset.warnings?.(config) ?? []), ...mistakenOptions(app, ruleset, setup)];
}

/** For what should not stop a reader's fight, and so goes to the console. */
export function tellAuthor({ host }: App, warning: string): void {
  host.report('warn', `Haymaker, in "${host.passageName()}": ${warning}`);
}

export const missingTrack = ({ host }: App, id: string): string[] =>
  id && !host.hasTrack(id) ? [`There is no audio track "${id}". Add it with <<cacheaudio>>.`] : [];

export function warnAuthor(app: App, { music = '' }: Options, warnings: string[]): void {
  for (const warning of [...warnings, ...missingTrack(app, String(music))]) tellAuthor(app, warning);
}
