/** A fight as plain data, which a thread can play without the story. */
import type { StoryValues } from '../../kernel/fight';
import type { FightSetup } from '../../kernel/fighter';
import { prepareFight } from '../../odds/prepared-fight';
import { gameNamed, rulesetNamed, type Catalog } from '../../play/catalog';
import { engineFor, withCounters, type Matchup, type Playable } from './matchup';

interface PortableFight {
  setup: FightSetup;
  isBattle: boolean;
  answers?: Record<string, number>;
  values: StoryValues;
  fights?: number;
  seed?: string | number;
}

/** One fight, or several in a row. */
export interface Portable {
  json: string;
  /** Those with the same key have the same odds. It leaves out the definitions that a fight does not draw on. */
  key: string;
}

/** They may play though nobody names them: as the usual tactics, or in place of the best play. */
const STAND_INS = ['random', 'shrewd', 'perfect'];

const tacticsOf = ({ fighters }: FightSetup): string[] => fighters.map(({ options }) => String(options.tactics));

function needsStory({ story, setup, prepared }: Matchup): boolean {
  const { isAuthors, ownTactics = [] } = rulesetNamed(story.app.catalog, String(setup.options.rules));
  const named = JSON.stringify([STAND_INS, tacticsOf(setup), prepared.config]);
  return isAuthors || ownTactics.some((name) => named.includes(`"${name}"`));
}

/** Nothing, if the story's own JavaScript has a part in one of these fights. */
export function portableOf(matchups: readonly Matchup[]): Portable | undefined {
  if (matchups.some(needsStory)) return undefined;
  // A status that is carried on may read what only an earlier fight did.
  const expressions = matchups.flatMap(({ prepared }) => Object.keys(prepared.story ?? {}));
  const all = matchups.map(({ setup, game, prepared, request: { fights, seed, read } }): PortableFight => ({
    setup,
    isBattle: Boolean(game.ruleset.explorable),
    answers: prepared.answers,
    values: Object.fromEntries(expressions.map((expression) => [expression, read?.(expression) ?? null])),
    fights,
    seed,
  }));
  const json = JSON.stringify(all);
  if (all.length > 1) return { json, key: json };
  const [{ setup, ...rest }] = all;
  const { fighters, options } = setup;
  const key = [options.rules, fighters[0].id, tacticsOf(setup), matchups[0].prepared.config, rest];
  return { json, key: JSON.stringify(key) };
}

/** The fights of a `Portable`, under the built-in rules in `catalog`. */
export function playableFrom(json: string, catalog: Catalog): Playable[] {
  const all: PortableFight[] = JSON.parse(json);
  return all.map(({ setup, isBattle, answers = {}, values, fights, seed }) => {
    const rules = String(setup.options.rules);
    const countering = tacticsOf(setup).map((name) => name === 'counter');
    const names = tacticsOf(setup).map((name, seat) => (countering[seat] ? 'random' : name));
    const engine = isBattle && engineFor(catalog, rules);
    const game = engine ? { ruleset: engine, tactics: [] } : withCounters(gameNamed(catalog, rules, names), countering);
    const request = { fights, seed, ask: (text: string) => answers[text], read: (text: string) => values[text] };
    return { setup, game, request, prepared: prepareFight(game.ruleset, setup, request.ask, request.read) };
  });
}
