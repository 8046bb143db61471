import { gameOf } from '../src/catalog';
import { seededDice } from '../src/core/dice';
import type { FightSetup } from '../src/core/fighter';
import { seedStream } from '../src/core/stream';
import { catalog } from './registry';
import { ask } from './story-values';

/** The story may yet unlock or stock whatever it has not, so each answer is at least 1. */
export function hopefulAnswer(question: string): number {
  try {
    return Math.max(1, ask(question));
  } catch {
    return 1;
  }
}

/**
 * Throws whatever would stop this fight from starting, and returns the ruleset's warnings. Without `answer` it leaves
 * the story's variables out of it, so that they cannot bar the way back to a fight in progress.
 */
export function rehearse(setup: FightSetup, answer?: (question: string) => number): string[] {
  const { ruleset, tactics } = gameOf(catalog, setup);
  const config = ruleset.configure(setup);
  const state = ruleset.start(config, seededDice(seedStream(0, 'rehearsal')));
  const answers = answer && ruleset.questions?.(config).map((question) => [question, answer(question)]);
  if (answers?.length) ruleset.hear?.(config, state, Object.fromEntries(answers));
  for (let seat = Number(setup.options.humans); seat < tactics.length; seat++) {
    tactics[seat].prepare?.(ruleset.view(config, state, seat));
  }
  return ruleset.warnings?.(config) ?? [];
}
