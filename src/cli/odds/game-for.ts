import { gameOf, type Catalog } from '../../catalog';
import type { FightSetup } from '../../core/fighter';
import { own } from '../../core/json';
import type { Game } from '../../core/match';
import type { Tactics } from '../../core/tactics';
import { counter } from '../../odds/counter';
import { anyOpening, boutOf } from '../../odds/openings';
import { CliError } from '../cli-error';
import type { RunningStory } from './running-story';

/** Whether the story puts tactics of its own in place of built-in ones. */
function replacesTactics({ passages }: RunningStory, name: string): boolean {
  const added = passages.flatMap(({ text }) => [...text.matchAll(/\.addTactics\s*\([^,()]*,\s*["'`]([^"'`]+)/g)]);
  return added.some(([, typed]) => typed.toLowerCase() === name);
}

/** The built-in rules run several times faster out here than inside the story's window, and are the same code. */
export function gameFor(story: RunningStory, setup: FightSetup, catalog: Catalog): Game {
  const ruleset = own(catalog, String(setup.options.rules));
  if (!ruleset) return story.api.game(setup);
  const names = setup.fighters.map(({ options }) => String(options.tactics));
  const isBuiltIn = (name: string): boolean => !!own(ruleset.tactics ?? {}, name) && !replacesTactics(story, name);
  if (names.every(isBuiltIn)) return gameOf(catalog, setup);
  const { tactics } = story.api.game(setup);
  return {
    ruleset,
    tactics: names.map((name, seat) => (isBuiltIn(name) ? (ruleset.tactics?.[name] as Tactics) : tactics[seat])),
  };
}

/** Gives `counter` to the seats marked. Two such seats play the equilibrium, where each is the other's best reply. */
export function withCounters({ ruleset, tactics }: Game, countering: boolean[]): Game {
  if (!countering.includes(true)) return { ruleset, tactics };
  if (!ruleset.solvable)
    throw new CliError(
      `The tactics "counter" need an exact solver, and rules "${ruleset.id}" have none. Use shrewd.`,
      2,
    );
  const reply = (seat: number): Tactics =>
    countering[1 - seat] ? (ruleset.tactics?.perfect as Tactics) : counter(ruleset, tactics[1 - seat]);
  return { ruleset, tactics: tactics.map((given, seat) => (countering[seat] ? reply(seat) : given)) };
}

/** Throws the Mistake of any tactics that cannot play this fight. None of them starts to think. */
export function checkTactics({ ruleset, tactics }: Game, setup: FightSetup, ask: (question: string) => number): void {
  const bout = boutOf(ruleset, setup, ask);
  const state = anyOpening(bout);
  tactics.forEach((mind, seat) => mind.prepare?.(ruleset.view(bout.config, state, seat)));
}
