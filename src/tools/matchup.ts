import { rulesetNamed, type Catalog } from '../catalog';
import type { StoryValue } from '../kernel/fight';
import type { FightSetup } from '../kernel/fighter';
import { copy, own } from '../kernel/json';
import type { Game } from '../kernel/match';
import { readOptions, type Options } from '../kernel/options';
import { oddsOf, type OddsRequest } from '../odds/odds';
import type { Odds } from '../odds/results';
import type { Work } from '../odds/slices';
import type { Given } from '../play/api-types';
import { tablesOf } from '../play/definitions';
import { describeFight } from '../play/describe-fight';
import { entrantsOf } from '../play/lineup';
import { readNumber, readStory } from '../play/story-values';
import { assumed } from './assume';
import { changedLineup, changedSetup, changesOfFighters, codeOf, type Change } from './changes';
import { checkTactics, gameFor, withCounters } from './game-for';
import type { RunningStory } from './running-story';

/** The ids and options of a `<<fight>>`. */
export interface Lineup {
  ids: string[];
  options: Given;
}

/** A fight, ready to be worked out. */
export interface Matchup {
  /** With the values that the fight assumes. */
  story: RunningStory;
  setup: FightSetup;
  game: Game;
  request: OddsRequest;
  changes: Change[];
  /** The same fight with more changes. */
  with(...changes: Change[]): Matchup;
}

export interface MatchupOptions extends Pick<OddsRequest, 'fights' | 'seed'> {
  /** For this fight alone. They may give a fighter the tactics `counter`. */
  changes?: Change[];
  /** Built-in rules to run in place of the story's copies, which are several times slower inside jsdom. */
  builtIn?: Catalog;
}

/** The story as the reader arrives: by the fight's `assume`, and then by any changes. */
function onArrival(story: RunningStory, assume: Options[string] | undefined, changes: Change[]): RunningStory {
  const { app, tools } = story;
  // The story may come with `assume` applied already, which would undo the changes.
  const plain = { ...story, app: { ...app, host: { ...app.host, evaluate: tools.app.host.evaluate } } };
  return assumed(plain, [assume, codeOf(changes)].filter(Boolean).join(';\n') || undefined);
}

/** It throws the Mistake of a fight that cannot be played. */
export function matchupOf(running: RunningStory, fight: Lineup, given: MatchupOptions = {}): Matchup {
  const { changes = [], builtIn = {}, fights, seed } = given;
  const tables = tablesOf(running.app);
  const options = readOptions(tables.fight.options, fight.options);
  const story = onArrival(running, options.assume, changes);
  const { app } = story;
  const ids = changedLineup(fight.ids, changes);
  const typed = changesOfFighters(changes);
  const isCountering = (id: string): boolean => String(own(typed, id)?.tactics).toLowerCase() === 'counter';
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
  checkTactics(game, setup, request);
  return {
    story,
    setup,
    game,
    request,
    changes,
    with: (...more) => matchupOf(running, fight, { ...given, changes: [...changes, ...more] }),
  };
}

/** In a battle, a fighter who is given none plays at random. */
export const tacticsIn = ({ setup, game }: Matchup): string[] =>
  setup.fighters.map(({ options, given }) =>
    String(game.ruleset.explorable ? (given?.tactics ?? 'random') : options.tactics),
  );

/** Battles are only simulated here, which keeps their solver out of the pack. `workOut` solves them. */
export const oddsIn = ({ game, setup, request }: Matchup, extra?: OddsRequest): Work<Odds> =>
  oddsOf(game, setup, { ...request, ...extra });
