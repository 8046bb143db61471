import { builtInCatalog } from '../../catalog';
import type { FightSetup } from '../../core/fighter';
import { copy, own } from '../../core/json';
import type { Game } from '../../core/match';
import { messageOf, quote } from '../../core/mistake';
import { unknownName } from '../../core/nearest';
import { slipFor } from '../../flavor/lint-tags';
import { oddsOf, type Odds, type OddsRequest } from '../../odds/odds';
import type { Work } from '../../odds/slices';
import { CliError } from '../cli-error';
import { isSlipForInit, RENAME_TO_INIT } from '../story/story-init';
import type { FighterOption, OddsFlags } from './flags';
import { checkTactics, gameFor, withCounters } from './game-for';
import type { Runner } from './progress';
import type { RunningStory } from './running-story';
import { isBetween, passageDefining, writtenFights } from './written-fights';

/** A fight as the command line describes it, ready to be worked out. */
export interface Matchup {
  setup: FightSetup;
  game: Game;
  request: OddsRequest;
  /** The same fight with one more change. */
  varied(change: FighterOption, value: number): Matchup;
}

type Given = Record<string, unknown>;
type Changes = Record<string, Given>;

const MOST_LISTED = 12;

/** By name, as the story's window has a Mistake class of its own. */
const isMistake = (error: unknown): boolean => (error as Error | null)?.name === 'Mistake';

const wrongCall = (message: string): CliError => new CliError(message, 2);

export const oddsIn = ({ game, setup, request }: Matchup, extra?: OddsRequest): Work<Odds> =>
  oddsOf(game, setup, { ...request, ...extra });

/** The odds with one stat changed, or nothing if that cannot be played: a Health too great for `perfect`, say. */
export function tryVaried(matchup: Matchup, change: FighterOption, value: number, run: Runner): Odds | undefined {
  try {
    return run(`Trying ${change.id}.${change.option}=${value}`, oddsIn(matchup.varied(change, value)));
  } catch (error) {
    if (isMistake(error)) return undefined;
    throw error;
  }
}

export function checkInFight(flag: string, id: string, ids: readonly string[]): void {
  if (!ids.includes(id))
    throw wrongCall(`${flag} names ${quote(id)}, who is not in this fight. Use ${ids.join(' or ')}.`);
}

function checkDefined(story: RunningStory, id: string): void {
  const known = story.api.tools.fighterIds();
  if (known.includes(id)) return;
  const passage = passageDefining(story, id);
  if (passage && isSlipForInit(passage)) throw new CliError(`"${passage}" ${RENAME_TO_INIT}`);
  if (passage)
    throw wrongCall(`${quote(id)} is not defined until the passage "${passage}". Add --passage "${passage}".`);
  const guess = slipFor(id, known);
  const listed = known.slice(0, MOST_LISTED).join(', ') + (known.length > MOST_LISTED ? ' and more' : '');
  const fix = known.length ? `The story's fighters are: ${listed}.` : 'Define one with <<fighter>> in StoryInit.';
  throw wrongCall(unknownName('fighter', id, guess ? [guess] : [], fix).message);
}

function fightOptions(story: RunningStory, ids: string[], flags: OddsFlags): Given {
  const typed: Given = Object.fromEntries((flags.option ?? []).map(([name, value]) => [name.toLowerCase(), value]));
  if (flags.rules !== undefined) typed.rules = flags.rules;
  if (flags.toHit !== undefined) typed['to-hit'] = flags.toHit;
  const inPassage =
    flags.passage === undefined ? [] : writtenFights(story).filter(({ passage }) => passage === flags.passage);
  const written = (inPassage.find((fight) => isBetween(fight, ids)) ?? inPassage[0])?.options ?? {};
  const sameRules = typed.rules === undefined || typed.rules === (written.rules ?? 'brawl');
  return { ...(sameRules && written), ...typed };
}

export function matchupOf(story: RunningStory, typedIds: string[], flags: OddsFlags): Matchup {
  const { api } = story;
  const ids = typedIds.map((id) => id.trim().toLowerCase());
  for (const id of ids) checkDefined(story, id);
  const options = fightOptions(story, ids, flags);
  const catalog = builtInCatalog();
  const request = { fights: flags.fights, seed: flags.seed, ask: api.ask };

  const build = (changes: Changes): Matchup => {
    const countering = ids.map((id) => String(own(changes, id)?.tactics).toLowerCase() === 'counter');
    const described = copy(changes);
    // The story knows no `counter`.
    ids.forEach((id, seat) => countering[seat] && (described[id].tactics = 'random'));
    const setup = copy(api.describe(ids, options, described));
    const game = withCounters(gameFor(story, setup, catalog), countering);
    setup.fighters.forEach((fighter, seat) => countering[seat] && (fighter.options.tactics = 'counter'));
    checkTactics(game, setup, api.ask);
    const varied: Matchup['varied'] = ({ id, option }, value) =>
      build({ ...changes, [id]: { ...own(changes, id), [option]: value } });
    return { setup, game, request, varied };
  };

  const changes: Changes = {};
  for (const { id, option, value } of flags.set ?? []) {
    checkInFight('--set', id, ids);
    changes[id] = { ...changes[id], [option]: value };
  }
  try {
    return build(changes);
  } catch (error) {
    if (!isMistake(error)) throw error;
    const message = messageOf(error);
    throw new CliError(message, failureWithNoFlags(story, ids, options.rules) === message ? 1 : 2);
  }
}

/** What is wrong with these fighters as the story itself has them. */
function failureWithNoFlags({ api }: RunningStory, ids: string[], rules: unknown = 'brawl'): string | undefined {
  const ruleset = own(api.tools.catalog, String(rules));
  if (!ruleset) return undefined;
  try {
    const setup = api.describe(ids.slice(0, ruleset.seats), { rules });
    checkTactics(api.game(setup), setup, api.ask);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
