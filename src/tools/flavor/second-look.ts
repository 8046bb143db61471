/** Looks again for the flavor that never fitted, in what a reader can bring about and a plain fight at random does not. */
import { tagsThatHold, type Circumstances } from '../../flavor/circumstances';
import { readTags } from '../../flavor/tags';
import type { Moment } from '../../kernel/beat';
import type { Fighter } from '../../kernel/fighter';
import { cached } from '../../kernel/memo';
import type { Options } from '../../kernel/options';
import { sayKeys } from '../../kernel/words';
import type { Work } from '../../odds/slices';
import { vocabularyFor } from '../../play/flavor/story-flavor';
import { attempt } from '../attempt';
import type { CheckedCalls, StoryFight } from '../check/check-calls';
import { membersIn } from '../odds/matchup';
import { answersTo } from './check-tags';
import type { ReadRow } from './reads';
import { distinctFights, sampleFight } from './sample-fight';

/** Each fight is played `least` times, and then for as long as a passage may only be rare in it, until `more` are spent. */
const PLAYS = { least: 9, more: 1000 };
/** Enough to outlast a foe who is meant for a stronger party. */
const GROWN_HEALTH = 500;
/** The kinds of tag that say which fights a passage is for. */
const WHERE = ['rules', 'in', 'setting'];
const WHO = ['by', 'on'];

/** By kind, the tags of which one must hold. */
type Conditions = Record<string, string[]>;

/** One fight, as far as it has been searched. */
interface Search {
  ways: StoryFight[];
  /** By the name of each passage, as these rules read its tags. */
  asked: Map<string, Conditions>;
  /** What a reader may have picked beforehand. */
  chosen: string[];
  seen: Set<string>;
  hasParty: boolean;
}

const isReaders = ({ side }: Fighter, seat: number, { setup }: StoryFight): boolean =>
  (side ?? seat) < Number(setup.options.humans);

/** With the most experience that the rules take, and a reader's side that lasts. */
function grown(fight: StoryFight): StoryFight {
  const { setup, story } = fight;
  const { fighterOptions = {}, engine } = story.app.catalog[String(setup.options.rules)];
  const earned = Object.values(fighterOptions).flatMap(({ addsTo, max }) => (addsTo && max ? [[addsTo, max]] : []));
  const lasting: Options = engine ? { health: GROWN_HEALTH, 'max-health': GROWN_HEALTH } : {};
  const fighters = setup.fighters.map((fighter, seat) => ({
    ...fighter,
    options: { ...fighter.options, ...Object.fromEntries(earned) },
    given: { ...fighter.given, ...(isReaders(fighter, seat, fight) && lasting) },
  }));
  return { ...fight, setup: { ...setup, fighters } };
}

/** No tactics ever flee, so here there are none, and every option is as likely. */
function withNoTactics(fight: StoryFight): StoryFight {
  const { setup, story } = fight;
  const rules = String(setup.options.rules);
  const catalog = { ...story.app.catalog, [rules]: { ...story.app.catalog[rules], tactics: {} } };
  return { ...fight, story: { ...story, app: { ...story.app, catalog } } };
}

function surrenders(fight: StoryFight): Moment[] {
  const { fighters, options } = fight.setup;
  const sideOf = (seat: number): number => fighters[seat].side ?? seat;
  return fighters.flatMap((fighter, actor) =>
    options['give-up'] && isReaders(fighter, actor, fight)
      ? { name: 'surrender', actor, target: fighters.findIndex((_, seat) => sideOf(seat) !== sideOf(actor)) }
      : [],
  );
}

function chosenFor({ setup }: StoryFight, { calls, declared: { app } }: CheckedCalls): string[] {
  const picks = (macro: string, question: string, prefix: string): string[] =>
    calls.some((call) => call.macro === macro) ? answersTo(app, question).map((name) => `${prefix}-${name}`) : [];
  return [
    ...picks('settingvote', 'vote.setting', 'setting'),
    ...(setup.options.scene ? [] : picks('prematch', 'prematch.scene', 'in')),
  ];
}

const unmetIn = (conditions: Conditions, held: ReadonlySet<string>): string[] =>
  Object.keys(conditions).filter((kind) => !conditions[kind].some((tag) => held.has(tag)));

/**
 * The tags that never came up, in the fight that comes nearest of those that a passage is for. It is undefined if the
 * passage is for no fight, or if nothing that is missing could come later.
 */
function lacking(name: string, searches: Search[]): string[] | undefined {
  const isMetSomewhere = (tag: string): boolean => searches.some(({ seen }) => seen.has(tag));
  const gaps = searches.flatMap(({ asked, seen, hasParty }) => {
    const conditions = asked.get(name);
    if (!conditions) return [];
    const unmet = unmetIn(conditions, seen);
    // One who is in no fight may yet join the party.
    const mayJoin = (kind: string): boolean => hasParty && WHO.includes(kind) && !conditions[kind].some(isMetSomewhere);
    const isForAnother = unmet.some((kind) => [...WHERE, ...WHO].includes(kind) && !mayJoin(kind));
    return isForAnother
      ? []
      : { conditions, unmet, hasParty, details: unmet.filter((kind) => kind !== 'moment').length };
  });
  const nearest = gaps.sort((a, b) => a.details - b.details || a.unmet.length - b.unmet.length).at(0);
  // A party's levels and gear may bring together what only came up apart.
  return nearest?.unmet.length || nearest?.hasParty
    ? nearest.unmet.flatMap((kind) => nearest.conditions[kind])
    : undefined;
}

/** The rows, with what was learnt of each that never fitted. */
export function* lookAgain(checked: CheckedCalls, rows: ReadRow[]): Work<ReadRow[]> {
  const { app, flavor } = checked.declared;
  const sought = new Set(rows.flatMap(({ passage, fits }) => (fits ? [] : passage)));
  if (!sought.size) return rows;
  const byRules = new Map<string, Search['asked']>();
  const askedUnder = (rules: string): Search['asked'] => {
    const vocabulary = vocabularyFor(app, rules);
    const passages = flavor.filter(({ name }) => sought.has(name));
    const read = passages.map(({ name, tags }): [string, Conditions] => [name, readTags(tags, vocabulary).conditions]);
    return new Map(read.filter(([, { moment }]) => moment));
  };
  const searches = distinctFights(checked).map((fight): Search => {
    const rules = String(fight.setup.options.rules);
    const asked = cached(byRules, rules, () => askedUnder(rules));
    return {
      ways: [fight, grown(fight), withNoTactics(fight)],
      asked,
      chosen: chosenFor(fight, checked),
      seen: new Set(),
      hasParty: membersIn(fight).length > 0,
    };
  });

  function note({ asked, chosen, seen }: Search, moment: Moment, circumstances: Circumstances): void {
    const own = tagsThatHold(moment, circumstances);
    const held = new Set([...own, ...chosen]);
    for (const tag of held) seen.add(tag);
    for (const [name, conditions] of asked)
      if (conditions.moment.includes(own[0]) && !unmetIn(conditions, held).length) sought.delete(name);
  }
  const mayBeRareIn = ({ asked, seen }: Search): boolean =>
    [...asked].some(
      // Every surrender that there can be is in the first play.
      ([name, conditions]) =>
        sought.has(name) && String(conditions.moment) !== 'surrender' && !unmetIn(conditions, seen).length,
    );

  const most = searches.length * PLAYS.least + PLAYS.more;
  let open = searches;
  for (let round = 0, played = 0; open.length && sought.size && played < most; round++) {
    for (const search of open) {
      const fight = search.ways[round % search.ways.length];
      // A fight that fails in play has been reported.
      const sample = attempt(() => sampleFight(fight, -++played, sayKeys));
      if (sample)
        for (const moment of [...sample.moments, ...surrenders(fight)]) note(search, moment, sample.circumstances);
      yield 0;
    }
    if (round + 1 >= PLAYS.least) open = open.filter(mayBeRareIn);
  }

  return rows.map((row) =>
    row.fits
      ? row
      : sought.has(row.passage)
        ? { ...row, waitsFor: lacking(row.passage, searches) }
        : { ...row, canFit: true },
  );
}
