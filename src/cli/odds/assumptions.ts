import { isVariable } from '../../formula/story-expression';
import { LIMITS } from '../../kernel/limits';
import { grouped, listed, percent } from '../../tools/format';
import { prepareFight } from '../../odds/prepared-fight';
import { ASKED_FOR, type Odds } from '../../odds/results';
import { definedIn } from '../../play/definitions';
import { usualRules } from '../../play/lineup';
import {
  carriedOutOf,
  unplayedSets,
  unseenBetween,
  unseenInFight,
  unseenInStory,
  valuesAssumed,
} from '../../tools/caveats';
import { nameOf } from '../../tools/changes';
import { isRead } from '../../tools/dials';
import { tacticsIn, type Matchup } from '../../tools/matchup';
import { tableFor } from '../../tools/subjects';
import type { Figures } from '../../tools/work-out';
import { isBetween, writtenFights } from '../../tools/written-fights';
import type { OddsFlags } from './flags';
import type { PreparedStory } from './with-story';

/** Past this mean, enough fights reach the limit on steps for it to matter. */
const LONG_FIGHT = LIMITS.steps / 10;

function sidesOf({ setup }: Matchup): string {
  const named = setup.fighters.map(({ name, count, side }, seat) => ({
    name: count && count !== '1' ? `${name} ×${count}` : name,
    side: side ?? Math.min(seat, 1),
  }));
  return [0, 1].map((side) => listed(named.flatMap((one) => (one.side === side ? one.name : [])))).join(' against ');
}

export const titleOf = (matchups: Matchup[]): string => matchups.map(sidesOf).join('; then ');

export const turnsWord = ({ game }: Matchup): string => (game.ruleset.id === 'brawl' ? 'attacks' : 'rounds');

/** How far the figures can be trusted. */
export function standingOf({ exact, fights = 0, margin = 0, reason, lowerBound }: Figures): string {
  const count = `${grouped(fights)} simulated ${fights === 1 ? 'fight' : 'fights'}`;
  const bound = lowerBound ? ' The tactics shrewd stood in for the best play, so this is a lower bound.' : '';
  if (exact) return `Exact.${bound}`;
  const why = reason === ASKED_FOR ? '' : `, as ${reason}`;
  return `An estimate from ${count}${why}. The 95% margin on the win rate is ±${percent(margin).replace('<', '')}.${bound}`;
}

/** What an author must know about how this fight ends. */
export function alarmsOf({ endless, turns, exact }: Odds): string[] {
  const fix = 'It counts as a draw. Lower a toughness or an armor, raise a damage roll, or limit the healing.';
  if (endless > 1 - 1e-9) return [`This fight ${exact ? 'can never end' : 'never ended'} with a winner. ${fix}`];
  if (endless > 0) return [`${percent(endless)} of the time this fight never ends with a winner. ${fix}`];
  if (turns < LONG_FIGHT) return [];
  return [
    `This fight is very long. One that plays itself is called off as a draw after ${grouped(LIMITS.steps)} steps.`,
  ];
}

function tacticsLines(matchup: Matchup, { best }: OddsFlags): string[] {
  const { setup, game } = matchup;
  const isBest = (seat: number): boolean =>
    Boolean(best && game.ruleset.explorable) && !(setup.fighters[seat].side ?? seat);
  const names = tacticsIn(matchup).map((name, seat) => (isBest(seat) ? 'the best play' : name));
  const lines = [`Tactics: ${setup.fighters.map(({ name }, seat) => `${names[seat]} for ${name}`).join(', ')}.`];
  if (setup.options.flee !== undefined) lines.push('Nobody flees.');
  if (names.every((name) => name === 'counter')) lines.push('counter on both sides is the same as perfect.');
  else if (names.includes('counter') && game.tactics.some(({ observe }) => observe)) {
    lines.push('counter replies to how the other plays before learning anything, so a better reply may exist.');
  }
  return lines;
}

function rulesLine({ setup: { options }, game: { ruleset } }: Matchup): string {
  const changed = Object.entries(ruleset.fightOptions ?? {})
    .filter(([keyword, spec]) => options[keyword] !== spec.default && keyword !== 'flee')
    .map(([keyword]) => `${keyword} ${options[keyword]}`);
  return `Rules: ${ruleset.id}, with ${changed.length ? listed(changed) : 'the default options'}.`;
}

function variableLines(matchup: Matchup, passage: string | undefined): string[] {
  const { setup, game, request } = matchup;
  if (game.ruleset.explorable)
    return valuesAssumed(
      matchup,
      passage === undefined ? 'from StoryInit' : `from StoryInit and the passage "${passage}"`,
    );
  const { answers = {} } = prepareFight(game.ruleset, setup, request.ask, request.read);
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
  const assumed = setup.options.assume ? `, and then by the fight's assume` : '';
  const bound = setup.fighters.flatMap(({ name, given, options }) =>
    isVariable(String(given?.health)) ? `${given?.health} is ${options.health}, as the Health of ${name}.` : [],
  );
  const all = [...lines, ...bound];
  return all.length
    ? [`Story variables are read ${moment}${assumed}. Change one with --variable NAME=VALUE.`, ...all]
    : [];
}

/** Says so when the story itself stages this fight, and never in the way that is being worked out. */
function stagingLines(story: PreparedStory, { setup }: Matchup, named: string | undefined): string[] {
  const all = writtenFights(story);
  if (named !== undefined) {
    const [fight, ...others] = all.filter(({ passage }) => passage === named);
    if (others.length)
      return [`"${named}" holds ${others.length + 1} fights, and this is one. To pick another, give its ids.`];
    if (!fight) return [`"${named}" holds no <<fight>> that can be read, so no fight options come from it.`];
    const how = fight.options.assume ? "by the fight's assume" : 'after its passage, as the fight has no assume';
    return fight.varying.length ? [`Read ${how}: ${listed(fight.varying)}.`] : [];
  }
  const ids = setup.fighters.map(({ id }) => id);
  const differences = all
    .filter((fight) => isBetween(fight, ids))
    .map(({ passage, ids: listedIds, ofRules, options: { assume, interrupts } }) => ({
      passage,
      options: Object.entries({ rules: usualRules(listedIds), ...ofRules, assume, interrupts }).filter(
        ([keyword, value]) =>
          keyword !== 'flee' && value !== undefined && String(setup.options[keyword]) !== String(value),
      ),
    }));
  if (!differences.length || differences.some(({ options }) => !options.length)) return [];
  const [{ passage, options }] = differences;
  const written = options.map((option) => option.join(' ')).join(', ');
  return [`In the passage "${passage}" this fight has ${written}. To use that, add --passage "${passage}".`];
}

/** A `--set` that these fights take no notice of. */
function idleLines({ app }: PreparedStory, matchups: Matchup[], { set = [] }: OddsFlags): string[] {
  const [
    {
      changes,
      game: { ruleset },
    },
  ] = matchups;
  const table = tableFor(matchups[0], 'fighter');
  const belongsToOthers = (option: string): boolean =>
    !table[option] &&
    !(ruleset.explorable && option === 'hp') &&
    Object.values(app.catalog).some(
      (other) => (other.fighterOptions ?? other.definitionOptions?.('fighter', definedIn(app)))?.[option],
    );
  const isSet = (variable: string): boolean => set.some(({ name }) => name === variable || `$${name}` === variable);
  return changes.flatMap(({ kind, id, option }) => {
    if (kind === 'fighter' && belongsToOthers(option))
      return `${id}.${option} has no effect under rules ${ruleset.id}.`;
    const isUnread = kind === 'variable' && isSet(id) && !matchups.some((matchup) => isRead(matchup, id));
    return isUnread ? `${id} has no effect, as the fight does not read it.` : [];
  });
}

function changedLines(matchups: Matchup[]): string[] {
  const changes = matchups.flatMap((matchup) => matchup.changes).filter(({ option }) => option !== 'tactics');
  const latest = new Map(changes.map((change) => [nameOf(change), change.value]));
  return latest.size ? [`Changed: ${[...latest].map((change) => change.join('=')).join(', ')}.`] : [];
}

/** Those of a later fight in a row, whose passage has not been played. */
function laterLines(story: PreparedStory, matchups: Matchup[], flags: OddsFlags): string[] {
  return matchups.flatMap((matchup, place) => {
    const passage = flags.passage?.[place] ?? '';
    const text = story.passages.find(({ name }) => name === passage)?.text ?? '';
    const carried = matchups.slice(0, place).flatMap(carriedOutOf);
    const lines = [
      ...tacticsLines(matchup, flags),
      ...unseenInFight(matchup, passage, true),
      ...unplayedSets(matchup, text),
      ...valuesAssumed(matchup, 'from StoryInit', carried),
    ];
    return place ? lines.map((line) => `${passage}: ${line}`) : [];
  });
}

/** Everything that the figures take for granted, or could not see, a sentence each. */
export function assumptionsOf(story: PreparedStory, matchups: Matchup[], flags: OddsFlags): string[] {
  const [first] = matchups;
  const [passage] = flags.passage ?? [];
  const lines = [
    ...story.lacks.map((lack) => `These figures may be wrong. ${lack}`),
    ...tacticsLines(first, flags),
    rulesLine(first),
    ...changedLines(matchups),
    ...idleLines(story, matchups, flags),
    ...variableLines(first, passage),
    ...stagingLines(story, first, passage),
    ...unseenInFight(first, passage, matchups.length > 1),
    ...laterLines(story, matchups, flags),
    ...(matchups.length > 1 ? unseenBetween(matchups) : []),
    ...unseenInStory(story),
  ];
  return [...new Set(lines)];
}
