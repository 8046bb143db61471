import { battleRules, gameOf, isBattle, rulesetNamed, SIDED_RULES, type Catalog } from '../catalog';
import type { FightSetup } from '../kernel/fighter';
import { own } from '../kernel/json';
import type { Game } from '../kernel/match';
import { Mistake } from '../kernel/mistake';
import type { Ruleset } from '../kernel/ruleset';
import type { Tactics } from '../kernel/tactics';
import { counter } from '../odds/best-play';
import type { OddsRequest } from '../odds/odds';
import { anyStartState, prepareFight } from '../odds/prepared-fight';
import type { RunningStory } from './running-story';

/** Whether the story puts tactics of its own in place of built-in ones. */
function replacesTactics({ source }: RunningStory, name: string): boolean {
  const added = [...source.matchAll(/\.addTactics\s*\([^,()]*,\s*["'`]([^"'`]+)/g)];
  return added.some(([, typed]) => typed.toLowerCase() === name);
}

/** Every ruleset of battles is one engine, so ours can play the story's. Seats take their tactics from it by name. */
function battleFor(story: RunningStory, theirs: Ruleset): Game {
  const ours = battleRules(theirs.id);
  const builtIn = Object.entries(ours.tactics ?? {}).filter(([name]) => !replacesTactics(story, name));
  return { ruleset: { ...ours, tactics: { ...theirs.tactics, ...Object.fromEntries(builtIn) } }, tactics: [] };
}

/** The fight's game, from `catalog` as far as the story has not changed it. */
export function gameFor(story: RunningStory, setup: FightSetup, catalog: Catalog): Game {
  const ruleset = own(catalog, String(setup.options.rules));
  const theirs = rulesetNamed(story.app.catalog, String(setup.options.rules));
  if (theirs.explorable)
    return isBattle(theirs) && own(catalog, SIDED_RULES) ? battleFor(story, theirs) : { ruleset: theirs, tactics: [] };
  if (!ruleset || theirs.isAuthors) return gameOf(story.app.catalog, setup);
  const names = setup.fighters.map(({ options }) => String(options.tactics));
  const isBuiltIn = (name: string): boolean => !!own(ruleset.tactics ?? {}, name) && !replacesTactics(story, name);
  if (names.every(isBuiltIn)) return gameOf(catalog, setup);
  const { tactics } = gameOf(story.app.catalog, setup);
  return {
    ruleset,
    tactics: names.map((name, seat) => (isBuiltIn(name) ? (ruleset.tactics?.[name] as Tactics) : tactics[seat])),
  };
}

/** Gives `counter` to the seats marked. Two such seats play the equilibrium, where each is the other's best reply. */
export function withCounters({ ruleset, tactics }: Game, countering: boolean[]): Game {
  if (!countering.includes(true)) return { ruleset, tactics };
  if (ruleset.explorable) throw new Mistake('Battles have no tactics "counter". For the best play, use --best.');
  if (!ruleset.solvable)
    throw new Mistake(`The tactics "counter" need an exact solver, and rules "${ruleset.id}" have none. Use shrewd.`);
  const reply = (seat: number): Tactics =>
    countering[1 - seat] ? (ruleset.tactics?.perfect as Tactics) : counter(ruleset, tactics[1 - seat]);
  return { ruleset, tactics: tactics.map((given, seat) => (countering[seat] ? reply(seat) : given)) };
}

/** Throws the Mistake of any tactics that cannot play this fight. None of them starts to think. */
export function checkTactics({ ruleset, tactics }: Game, setup: FightSetup, { ask, read }: OddsRequest): void {
  const bout = prepareFight(ruleset, setup, ask, read);
  const state = anyStartState(bout);
  tactics.forEach((mind, seat) => mind.prepare?.(ruleset.view(bout.config, state, seat)));
}
