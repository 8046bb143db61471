import { builtInRegistry } from '../../built-in';
import { getOwn } from '../../kernel/json';
import { factsOf, messageOf, quote } from '../../kernel/mistake';
import { unknownName } from '../../kernel/unknown-name';
import { idsOf } from '../../play/definitions';
import { linedUp } from '../../play/describe-fight';
import { entrantsOf, PARTY, readEntrant, usualRules, VERSUS } from '../../play/lineup';
import { attempt, thrownMessage } from '../../tools/attempt';
import { likelyMeant } from '../../tools/finding';
import { arrivedMatchup, type ArrivedFight, type ReadFights } from '../../tools/odds/arrived-fights';
import { requireTarget, withChanges } from '../../tools/odds/change-targets';
import { variableCode, type Change } from '../../tools/odds/changes';
import { matchupOf, type Lineup, type Matchup, type MatchupOptions } from '../../tools/odds/matchup';
import {
  isBetween,
  passageDefining,
  withOptionsOfRules,
  writtenFights,
  type WrittenFight,
} from '../../tools/odds/written-fights';
import type { RunningStory } from '../../tools/story/running-story';
import { isSlipForInit, RENAME_TO_INIT, StoryError } from '../../twee/story';
import { CliError, wrongCall } from '../cli-error';
import { stillWorking } from '../run-limited';
import type { OddsFlags } from './flags';

const MOST_LISTED = 12;

/** Runs `work`, whose Mistakes are the fault of the flags. */
export function blamingFlags<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw factsOf(error) ? wrongCall(messageOf(error)) : error;
  }
}

function checkDefined(story: RunningStory, id: string): void {
  const known = idsOf(story.app, 'fighter');
  if (known.includes(id)) return;
  const passage = passageDefining(story, id);
  if (passage && isSlipForInit(passage)) throw new CliError(`"${passage}" ${RENAME_TO_INIT}`);
  if (passage)
    throw wrongCall(`${quote(id)} is not defined until the passage "${passage}". Add --passage "${passage}".`);
  const guess = likelyMeant(id, known);
  const listed = known.slice(0, MOST_LISTED).join(', ') + (known.length > MOST_LISTED ? ' and more' : '');
  const fix = known.length ? `The story's fighters are: ${listed}.` : 'Define one with <<fighter>> in StoryInit.';
  throw wrongCall(unknownName('fighter', id, guess ? [guess] : [], fix).message);
}

/** `you vs 3 rat` needs no quotes. A story may have a fighter called `vs`, or `3`. */
function idsIn(story: RunningStory, typed: string[]): string[] {
  const known = idsOf(story.app, 'fighter');
  const ids: string[] = [];
  let count = '';
  for (const word of typed.map((each) => each.trim().toLowerCase())) {
    if (!count && known.includes(word)) ids.push(word);
    else if (word === 'vs') ids.push(VERSUS);
    else if (word === 'party') ids.push(...blamingFlags(() => linedUp(story.app, { ids: [PARTY], options: {} }).ids));
    else if (!count && /^\d*d?\d+([+-]\d+)?$/.test(word)) count = `${word} `;
    else {
      ids.push(/\s/.test(count + word) ? blamingFlags(() => readEntrant(count + word)) : word);
      count = '';
    }
  }
  for (const { id } of entrantsOf(count ? [...ids, count.trim()] : ids)) checkDefined(story, id);
  return ids;
}

function typedOptions(flags: OddsFlags): Lineup['options'] {
  const typed = Object.fromEntries((flags.option ?? []).map(([name, value]) => [name.toLowerCase(), value]));
  if (flags.rules !== undefined) typed.rules = flags.rules;
  if (flags.toHit !== undefined) typed['to-hit'] = flags.toHit;
  return typed;
}

const noFightIn = (passage: string): CliError =>
  wrongCall(`"${passage}" holds no <<fight>> that can be read. Name another passage, or give the fighters' ids.`);

/** The ids that were typed, or else those of the passage's fight, with that fight's options. */
function lineupFor(story: RunningStory, typedIds: string[], flags: OddsFlags, met?: WrittenFight): Lineup {
  const [passage] = flags.passage ?? [];
  const typed = typedOptions(flags);
  const named = idsIn(story, typedIds);
  const inPassage =
    passage === undefined || met
      ? []
      : writtenFights(story, variableCode(variableChanges(story, flags))).filter((each) => each.passage === passage);
  const written = met ?? inPassage.find((fight) => isBetween(fight, named)) ?? inPassage[0];
  if (!written) {
    if (!named.length) throw noFightIn(passage);
    return { ids: named, options: typed };
  }
  const ids = named.length ? named : written.ids;
  const rules = written.options.rules ?? usualRules(story.app, written.ids);
  const sameRules =
    (typed.rules ?? (ids.includes(VERSUS) && !written.options.rules ? usualRules(story.app, ids) : rules)) === rules;
  const { assume, interrupts, first, auto } = written.options;
  // These name the passage's own fighters.
  const ofCast = !named.length || isBetween(written, named);
  const kept = { ...written.ofRules, rules, 'keep-wounds': written.options['keep-wounds'], first, auto };
  if (!ofCast) kept.first = kept.auto = '';
  const options = Object.entries({ assume, interrupts, ...(sameRules && kept) });
  return { ids, options: { ...Object.fromEntries(options.filter(([, value]) => (value ?? '') !== '')), ...typed } };
}

export const matchupOptions = ({ fights, seed, variable = [] }: OddsFlags): MatchupOptions => ({
  fights,
  seed,
  builtIn: builtInRegistry().catalog,
  keepAlive: stillWorking,
  // The story has these already, but a fight's `assume` would take their place.
  changes: variable.map(([name, value]) => ({ kind: 'variable', id: `$${name}`, option: '', value })),
});

/** What is wrong with these fighters as the story itself has them. */
function failureWithNoFlags(story: RunningStory, { ids, options }: Lineup, isWritten: boolean): string | undefined {
  const rules = String(options.rules ?? usualRules(story.app, ids));
  const ruleset = getOwn(story.app.catalog, rules);
  if (!ruleset) return undefined;
  const lineup = isWritten ? { ids, options } : { ids: ids.slice(0, ruleset.seats), options: { rules } };
  return thrownMessage(() => matchupOf(story, lineup));
}

/** Fighters' options and variables come first, as the fight may be playable only with them. */
function earlyChanges(ids: string[], { set = [] }: OddsFlags): Change[] {
  return set.flatMap(({ name, value }): Change[] => {
    if (/^\$[\w$.]+$/.test(name)) return [{ kind: 'variable', id: name, option: '', value }];
    const [id, option, more] = name.toLowerCase().split('.');
    const isListed = !more && option && option !== 'count' && entrantsOf(ids).some((entrant) => entrant.id === id);
    return isListed ? [{ kind: 'fighter', id, option, value }] : [];
  });
}

/** What the flags do to story variables. */
export function variableChanges({ app }: RunningStory, flags: OddsFlags): Change[] {
  const isVariable = (name: string): boolean => attempt(() => app.host.evaluate(`$${name}`)) !== undefined;
  const set = flags.set?.map(({ name, value }) => ({
    name: /^\w[\w.]*$/.test(name) && isVariable(name) ? `$${name}` : name,
    value,
  }));
  return [...(matchupOptions(flags).changes ?? []), ...earlyChanges([], { ...flags, set })];
}

function typedMatchup(story: RunningStory, typedIds: string[], flags: OddsFlags, met?: WrittenFight): Matchup {
  const lineup = lineupFor(story, typedIds, flags, met);
  const { changes = [], ...settings } = matchupOptions(flags);
  try {
    return matchupOf(story, lineup, { ...settings, changes: [...changes, ...earlyChanges(lineup.ids, flags)] });
  } catch (error) {
    if (!factsOf(error)) throw error;
    const message = messageOf(error);
    const isWritten = !typedIds.length && !Object.keys(typedOptions(flags)).length;
    throw failureWithNoFlags(story, lineup, isWritten) === message ? error : wrongCall(message);
  }
}

function firstMatchup(story: RunningStory, { fights }: ReadFights, typedIds: string[], flags: OddsFlags): Matchup {
  const here = fights.filter(({ written }) => written.passage.name === flags.passage?.[0]);
  const isNamed = (fight: ArrivedFight): boolean =>
    isBetween(fight.call, attempt(() => idsIn(fight.story, typedIds)) ?? []);
  const fight = here.find(isNamed) ?? here.find(({ met }) => !met || met.all.length) ?? here.at(0);
  if (!fight?.met || fight.written.macro !== 'fight') return typedMatchup(story, typedIds, flags);
  return arrivedMatchup(fight, (each) =>
    fight.met?.all.length
      ? typedMatchup(each.story, typedIds, flags, withOptionsOfRules(each.story, each.call, each.written.passage.name))
      : typedMatchup(story, typedIds, flags),
  );
}

/** The fight that the command line describes, or the fights, in a row. */
export function typedMatchups(story: RunningStory, read: ReadFights, typedIds: string[], flags: OddsFlags): Matchup[] {
  const [, ...later] = flags.passage ?? [];
  const { fights, mistakes } = read;
  const following = later.map((passage) => {
    const fight = fights.find(({ written }) => written.passage.name === passage);
    const mistake = mistakes.find((each) => each.passage === passage);
    if (!fight) throw mistake ? new StoryError([mistake]) : noFightIn(passage);
    if (fight.whyNoOdds) throw new CliError(`${passage}: ${fight.whyNoOdds}`);
    return arrivedMatchup(fight, ({ story: found, call: { ids, options } }) =>
      matchupOf(found, { ids, options: { ...options, ...typedOptions(flags) } }, matchupOptions(flags)),
    );
  });
  const matchups = [firstMatchup(story, read, typedIds, flags), ...following];
  for (const { name } of flags.set ?? []) blamingFlags(() => requireTarget(matchups, '--set', name));
  return matchups.map((matchup) => blamingFlags(() => withChanges(matchup, flags.set)));
}
