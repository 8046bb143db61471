import { LIMITS } from '../../core/limits';
import { ASKED_FOR, type Odds } from '../../odds/odds';
import { boutOf } from '../../odds/openings';
import type { OddsFlags } from './flags';
import { grouped, listed, percent } from './format';
import type { Matchup } from './matchup';
import type { RunningStory } from './running-story';
import { isBetween, writtenFights } from './written-fights';

/** Past this mean, enough fights reach the limit on steps for it to matter. */
const LONG_FIGHT = LIMITS.steps / 10;

export function titleOf({ setup }: Matchup): string {
  const [first, ...others] = setup.fighters.map(({ name }) => name);
  return `${first} against ${listed(others)}`;
}

export const turnsWord = ({ game }: Matchup): string => (game.ruleset.id === 'brawl' ? 'attacks' : 'rounds');

/** How far the figures can be trusted. */
export function standingOf({ exact, fights = 0, margin = 0, reason }: Odds): string {
  if (exact) return 'Exact.';
  const count = `${grouped(fights)} simulated ${fights === 1 ? 'fight' : 'fights'}`;
  const why = reason === ASKED_FOR ? '' : `, as ${reason}`;
  return `An estimate from ${count}${why}. The 95% margin on the win rate is ±${percent(margin).replace('<', '')}.`;
}

/** What an author must know about how this fight ends. */
export function alarmsOf({ endless, turns, exact }: Odds): string[] {
  const fix = 'It counts as a draw. Lower a toughness, raise a damage roll, or limit the healing.';
  if (endless > 1 - 1e-9) return [`This fight ${exact ? 'can never end' : 'never ended'} with a winner. ${fix}`];
  if (endless > 0) return [`${percent(endless)} of the time this fight never ends with a winner. ${fix}`];
  if (turns < LONG_FIGHT) return [];
  return [
    `This fight is very long. One that plays itself is called off as a draw after ${grouped(LIMITS.steps)} steps.`,
  ];
}

function tacticsLines({ setup, game }: Matchup): string[] {
  const names = setup.fighters.map(({ options }) => String(options.tactics));
  const lines = [`Tactics: ${setup.fighters.map(({ name }, seat) => `${names[seat]} for ${name}`).join(', ')}.`];
  if (names.every((name) => name === 'counter')) lines.push('counter on both sides is the same as perfect.');
  else if (names.includes('counter') && game.tactics.some(({ observe }) => observe)) {
    lines.push('counter replies to how the other plays before learning anything, so a better reply may exist.');
  }
  return lines;
}

function rulesLine({ setup: { options }, game: { ruleset } }: Matchup): string {
  const changed = Object.entries(ruleset.fightOptions ?? {})
    .filter(([keyword, spec]) => options[keyword] !== spec.default)
    .map(([keyword]) => `${keyword} ${options[keyword]}`);
  return `Rules: ${ruleset.id}, with ${changed.length ? listed(changed) : 'the default options'}.`;
}

function variableLines({ setup, game, request }: Matchup, { passage }: OddsFlags): string[] {
  const { answers = {} } = boutOf(game.ruleset, setup, request.ask);
  const carried = setup.fighters.flatMap(({ options }) => [options.attacks, options.defenses].flat());
  const lines = Object.entries(answers).flatMap(([question, answer]) => {
    const users = (keyword: string): string[] =>
      Object.keys(setup.maneuvers).filter((id) => carried.includes(id) && setup.maneuvers[id][keyword] === question);
    const [unlocked, supplied] = [users('when'), users('supply')];
    const found = [
      unlocked.length &&
        `${question} is ${!!answer} throughout, so ${listed(unlocked)} ${answer ? 'can' : 'cannot'} be used.`,
      supplied.length && `${question} is ${answer} at the start of each fight, as the supply of ${listed(supplied)}.`,
    ].filter((line) => line !== 0);
    return found.length ? found : `${question} is ${answer}.`;
  });
  const moment = passage === undefined ? 'as the story starts' : `after the passage "${passage}"`;
  return lines.length ? [`Story variables are read ${moment}. Change one with --variable NAME=VALUE.`, ...lines] : [];
}

/** Says so when the story itself stages this fight, and never in the way that is being worked out. */
function stagingLines(story: RunningStory, { setup }: Matchup, flags: OddsFlags): string[] {
  const all = writtenFights(story);
  if (flags.passage !== undefined) {
    const found = all.some(({ passage }) => passage === flags.passage);
    return found ? [] : [`"${flags.passage}" holds no <<fight>> that can be read, so no fight options come from it.`];
  }
  const ids = setup.fighters.map(({ id }) => id);
  const differences = all
    .filter((fight) => isBetween(fight, ids))
    .map(({ passage, options }) => ({
      passage,
      options: Object.entries({ rules: 'brawl', ...options }).filter(
        ([keyword, value]) => setup.options[keyword] !== value,
      ),
    }));
  if (!differences.length || differences.some(({ options }) => !options.length)) return [];
  const [{ passage, options }] = differences;
  const written = options.map((option) => option.join(' ')).join(', ');
  return [`In the passage "${passage}" this fight has ${written}. To use that, add --passage "${passage}".`];
}

/** A `--set` that other rules would read, and these do not. */
function idleLines({ api }: RunningStory, { game: { ruleset } }: Matchup, { set = [] }: OddsFlags): string[] {
  const belongsToOthers = (option: string): boolean =>
    !ruleset.fighterOptions?.[option] &&
    Object.values(api.tools.catalog).some((other) => other.fighterOptions?.[option]);
  return set
    .filter(({ option }) => belongsToOthers(option))
    .map(({ id, option }) => `${id}.${option} has no effect under rules ${ruleset.id}.`);
}

/** Everything that the figures take for granted, a sentence each. */
export function assumptionsOf(story: RunningStory, matchup: Matchup, flags: OddsFlags): string[] {
  const changes = (flags.set ?? []).filter(({ option }) => option !== 'tactics');
  return [
    ...tacticsLines(matchup),
    rulesLine(matchup),
    ...(changes.length
      ? [`Changed: ${changes.map(({ id, option, value }) => `${id}.${option}=${value}`).join(', ')}.`]
      : []),
    ...idleLines(story, matchup, flags),
    ...variableLines(matchup, flags),
    ...stagingLines(story, matchup, flags),
  ];
}
