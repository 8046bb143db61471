import type { StoryValue } from '../../kernel/fight';
import type { FightSetup } from '../../kernel/fighter';
import { copy, getOwn } from '../../kernel/json';
import type { Game } from '../../kernel/match';
import { Mistake } from '../../kernel/mistake';
import { readOptions, type Options } from '../../kernel/options';
import type { Ruleset } from '../../kernel/ruleset';
import type { Tactics } from '../../kernel/tactics';
import { oddsOf, type OddsRequest } from '../../odds/odds';
import { anyStartState, prepareFight, type PreparedFight } from '../../odds/prepared-fight';
import type { Odds } from '../../odds/results';
import type { Work } from '../../odds/slices';
import type { Given } from '../../play/api-types';
import { gameOf, rulesetNamed, type Catalog } from '../../play/catalog';
import { tablesOf } from '../../play/definitions';
import { describeFight } from '../../play/describe-fight';
import { entrantsOf, PARTY } from '../../play/lineup';
import { readNumber, readStory } from '../../play/story-values';
import { withAssumedValues, withEvaluate } from '../story/assume';
import type { RunningStory } from '../story/running-story';
import { changedLineup, changedSetup, changesOfFighters, variableCode, type Change } from './changes';
import type { Arrival } from './find-arrivals';

/** Every ruleset of battles is one engine, so the one in `catalog` can play a story's. */
export function engineFor(catalog: Catalog, id: string): Ruleset | undefined {
  const any = Object.values(catalog).find(({ engine }) => engine);
  return any && { ...any, ...any.engine?.(id), tactics: any.tactics };
}

/** The fight's game, from `catalog` as far as the story has not changed it. */
function gameFor(story: RunningStory, setup: FightSetup, catalog: Catalog): Game {
  const ruleset = getOwn(catalog, String(setup.options.rules));
  const theirs = rulesetNamed(story.app.catalog, String(setup.options.rules));
  const isOwn = (name: string): boolean => Boolean(theirs.ownTactics?.includes(name));
  const engine = theirs.engine && engineFor(catalog, theirs.id);
  if (engine) {
    // In a battle, seats take their tactics from the ruleset by name.
    const builtIn = Object.entries(engine.tactics ?? {}).filter(([name]) => !isOwn(name));
    return { ruleset: { ...engine, tactics: { ...theirs.tactics, ...Object.fromEntries(builtIn) } }, tactics: [] };
  }
  if (theirs.engine || theirs.explorable) return { ruleset: theirs, tactics: [] };
  if (!ruleset || theirs.isAuthors) return gameOf(story.app.catalog, setup);
  const names = setup.fighters.map(({ options }) => String(options.tactics));
  const isBuiltIn = (name: string): boolean => !!getOwn(ruleset.tactics ?? {}, name) && !isOwn(name);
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
  const { solver } = ruleset;
  if (!solver)
    throw new Mistake(`The tactics "counter" need an exact solver, and rules "${ruleset.id}" have none. Use shrewd.`);
  const reply = (seat: number): Tactics =>
    countering[1 - seat] ? (ruleset.tactics?.perfect as Tactics) : solver.counter(ruleset, tactics[1 - seat]);
  return { ruleset, tactics: tactics.map((given, seat) => (countering[seat] ? reply(seat) : given)) };
}

/** The ids and options of a `<<fight>>`. */
export interface Lineup {
  ids: string[];
  options: Given;
}

/** A fight, ready to be worked out. */
export interface Playable {
  setup: FightSetup;
  game: Game;
  request: OddsRequest;
  prepared: PreparedFight;
}

/** The same, in its story. */
export interface Matchup extends Playable {
  /** With the values that the fight assumes. */
  story: RunningStory;
  changes: Change[];
  /** With the changes to its numbers of foes. */
  lineup: { ids: string[]; options: Options };
  /** Where a playtest looked for it. The rest of this is then the fight as most runs found it. */
  arrivals?: Arrivals;
  /** The same fight with more changes. */
  with(...changes: Change[]): Matchup;
}

export interface Arrivals {
  /** How many runs were played. */
  of: number;
  /** Those that came. */
  all: Arrival[];
  /** The fight that each of them found. */
  matchups(): Matchup[];
}

export interface MatchupOptions extends Pick<OddsRequest, 'fights' | 'seed'> {
  /** For this fight alone. They may give a fighter the tactics `counter`. */
  changes?: Change[];
  /** Built-in rules to run in place of the story's copies, which are several times slower inside jsdom. */
  builtIn?: Catalog;
  /** Is called for each fight that is set up, as there may be one for each of many arrivals. */
  keepAlive?(): void;
}

/** The story as the reader arrives: by the fight's `assume`, and then by any changes. */
function withArrivalValues(story: RunningStory, assume: Options[string] | undefined, changes: Change[]): RunningStory {
  // The story may come with `assume` applied already, which would undo the changes.
  const plain = withEvaluate(story, story.tools.app.host.evaluate);
  return withAssumedValues(plain, [assume, variableCode(changes)].filter(Boolean).join(';\n') || undefined);
}

export const hasArrivals = ({ arrivals }: Matchup): boolean => Boolean(arrivals?.all.length);

/** Two fights with the same key are played alike. */
export const keyOf = (matchup: Matchup): string => {
  const { config, answers, story } = matchup.prepared;
  return JSON.stringify([config, answers, story, tacticsIn(matchup)]);
};

export const membersIn = ({ setup }: Pick<Matchup, 'setup'>): string[] =>
  setup.fighters.flatMap(({ id, given }) => (given?.[PARTY] ? id : []));

/** It throws the Mistake of a fight that cannot be played. */
export function matchupOf(running: RunningStory, fight: Lineup, given: MatchupOptions = {}): Matchup {
  const { changes = [], builtIn = {}, fights, seed } = given;
  given.keepAlive?.();
  const tables = tablesOf(running.app);
  const options = readOptions(tables.fight.options, fight.options);
  const story = withArrivalValues(running, options.assume, changes);
  const { app } = story;
  const ids = changedLineup(fight.ids, changes);
  const typed = changesOfFighters(changes);
  const isCountering = (id: string): boolean => String(getOwn(typed, id)?.tactics).toLowerCase() === 'counter';
  // The story knows no `counter`.
  const described = Object.entries(typed).map(([id, changed]) => [
    id,
    readOptions(tables.fighter.options, isCountering(id) ? { ...changed, tactics: 'random' } : changed),
  ]);
  const asWritten = copy(describeFight(app, ids, options, Object.fromEntries(described)));
  const setup = changedSetup(app, rulesetNamed(app.catalog, String(asWritten.options.rules)), asWritten, changes);
  const countering = entrantsOf(ids).map(({ id }) => isCountering(id));
  const game = withCounters(gameFor(story, setup, builtIn), countering);
  setup.fighters.forEach((fighter, seat) => countering[seat] && (fighter.options.tactics = 'counter'));
  const read = (expression: string): StoryValue => readStory(app, expression);
  const request: OddsRequest = { fights, seed, ask: (question) => readNumber(app, question), read };
  const prepared = prepareFight(game.ruleset, setup, request.ask, read);
  // Tactics that cannot play this fight throw their Mistake here, before any of them starts to think.
  const state = anyStartState(prepared);
  game.tactics.forEach((tactics, seat) => tactics.prepare?.(game.ruleset.view(prepared.config, state, seat)));
  return {
    story,
    setup,
    game,
    request,
    prepared,
    changes,
    lineup: { ids, options },
    with(...more) {
      const each = more.flatMap((change): Change[] =>
        change.kind === 'party' ? membersIn({ setup }).map((id) => ({ ...change, kind: 'fighter', id })) : [change],
      );
      return matchupOf(running, fight, { ...given, changes: [...changes, ...each] });
    },
  };
}

/** In a battle, a fighter who is given none plays at random. */
export const tacticsIn = ({ setup, game }: Matchup): string[] =>
  setup.fighters.map(({ options, given }) =>
    String(!game.tactics.length ? (given?.tactics ?? 'random') : options.tactics),
  );

/** Battles are only simulated here, which keeps their solver out of the pack. `computeOdds` solves them. */
export const oddsIn = ({ game, setup, request }: Playable, extra?: OddsRequest): Work<Odds> =>
  oddsOf(game, setup, { ...request, ...extra });
