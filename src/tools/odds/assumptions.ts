import { isVariable } from '../../formula/story-expression';
import { definedIn } from '../../play/definitions';
import { usualRules } from '../../play/lineup';
import { listed } from '../format';
import type { StartedStory } from '../story/start-log';
import { arrivalLines } from './arrival-text';
import {
  carriedVariables,
  missingCaveats,
  unplayedSets,
  unseenBetween,
  unseenBreaks,
  unseenOnTheWay,
  unseenInStory,
  valuesAssumed,
} from './caveats';
import { isRead, tableFor, type NamedChange } from './change-targets';
import { targetName } from './changes';
import { hasArrivals, tacticsIn, type Matchup } from './matchup';
import { isBetween, writtenFights } from './written-fights';

/** What the author asked for, besides the fight. */
export interface OddsQuestion {
  /** Several are fights in a row. */
  passage?: string[];
  best?: boolean;
  set?: NamedChange[];
}

function tacticsLines(matchup: Matchup, { best }: OddsQuestion): string[] {
  const { setup, game } = matchup;
  const isBest = (seat: number): boolean =>
    Boolean(best && game.ruleset.explorable) && !(setup.fighters[seat].side ?? seat);
  const names = tacticsIn(matchup).map((name, seat) => (isBest(seat) ? 'the best play' : name));
  const lines = [`Tactics: ${setup.fighters.map(({ name }, seat) => `${names[seat]} for ${name}`).join(', ')}.`];
  const someRun = setup.fighters.some(({ given }) => given?.flees !== undefined);
  if (setup.options.flee !== undefined) lines.push(someRun ? 'Nobody picks Flee.' : 'Nobody flees.');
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
  const { setup, game, prepared } = matchup;
  const andPassage = passage === undefined ? '' : ` and the passage "${passage}"`;
  if (game.ruleset.explorable) return valuesAssumed(matchup, `from StoryInit${andPassage}`);
  const carried = setup.fighters.flatMap(({ options }) => [options.attacks, options.defenses].flat());
  const lines = Object.entries(prepared.answers ?? {}).flatMap(([question, answer]) => {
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
function stagingLines(story: StartedStory, matchup: Matchup, named: string | undefined): string[] {
  const { setup } = matchup;
  const all = writtenFights(story);
  if (named !== undefined) {
    const [fight, ...others] = all.filter(({ passage }) => passage === named);
    if (others.length)
      return [`"${named}" holds ${others.length + 1} fights, and this is one. To pick another, give its ids.`];
    if (!fight) return [`"${named}" holds no <<fight>> that can be read, so no fight options come from it.`];
    const how = fight.options.assume ? "by the fight's assume" : 'after its passage, as the fight has no assume';
    return fight.varying.length && !hasArrivals(matchup) ? [`Read ${how}: ${listed(fight.varying)}.`] : [];
  }
  const ids = setup.fighters.map(({ id }) => id);
  const differences = all
    .filter((fight) => isBetween(fight, ids))
    .map(({ passage, ids: listedIds, ofRules, options: { assume, interrupts } }) => ({
      passage,
      options: Object.entries({ rules: usualRules(story.app, listedIds), ...ofRules, assume, interrupts }).filter(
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
function noEffectLines({ app }: StartedStory, matchups: Matchup[], { set = [] }: OddsQuestion): string[] {
  const { changes, game } = matchups[0];
  const { ruleset } = game;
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
  const latest = new Map(changes.map((change) => [targetName(change), change.value]));
  return latest.size ? [`Changed: ${[...latest].map((change) => change.join('=')).join(', ')}.`] : [];
}

/** Those of a later fight in a row, whose passage has not been played. */
function laterLines(story: StartedStory, matchups: Matchup[], question: OddsQuestion): string[] {
  return matchups.flatMap((matchup, place) => {
    const passage = question.passage?.[place] ?? '';
    const text = story.passages.find(({ name }) => name === passage)?.text ?? '';
    const carried = matchups.slice(0, place).flatMap(carriedVariables);
    const lines = [
      ...tacticsLines(matchup, question),
      ...arrivalLines(matchup),
      ...unseenBreaks(matchup),
      ...unseenOnTheWay(matchup, passage, true),
      ...unplayedSets(matchup, text),
      ...valuesAssumed(matchup, 'from StoryInit', carried),
    ];
    return place ? lines.map((line) => `${passage}: ${line}`) : [];
  });
}

/** Everything that the figures take for granted, or could not see, a sentence each. */
export function assumptionsOf(
  story: StartedStory,
  matchups: Matchup[],
  question: OddsQuestion,
  isInStory?: boolean,
): string[] {
  const [first] = matchups;
  const [passage] = question.passage ?? [];
  const lines = [
    ...missingCaveats(story),
    ...tacticsLines(first, question),
    rulesLine(first),
    ...changedLines(matchups),
    ...noEffectLines(story, matchups, question),
    ...arrivalLines(first),
    ...(hasArrivals(first) ? [] : variableLines(first, passage)),
    ...stagingLines(story, first, passage),
    ...(isInStory ? [] : unseenBreaks(first)),
    ...unseenOnTheWay(first, passage, matchups.length > 1),
    ...laterLines(story, matchups, question),
    ...(matchups.length > 1 ? unseenBetween(matchups) : []),
    ...(isInStory ? [] : unseenInStory(story)),
  ];
  return [...new Set(lines)];
}
