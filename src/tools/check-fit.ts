import { PREFIXED, readTags, vocabularyOf, type Selector } from '../flavor/tags';
import { definedIn, definitionsOf } from '../play/definitions';
import { vocabularyFor } from '../play/flavor/story-flavor';
import type { Passage } from '../twee/story';
import { mistakeAt, warningAt, type Finding } from './finding';
import { proseOf } from './flavor/lint-variant';
import type { Coverage, MomentFacts } from './measure-coverage';
import type { RunningStory } from './running-story';

/** How a passage reads under one ruleset that has all of its tags. */
interface Reading {
  conditions: Selector['conditions'];
  /** Of each of its moments, where play has shown it. */
  facts: (MomentFacts | undefined)[];
}

/** The conditions that a moment carries, as against those of the fight. */
const carried = (conditions: Selector['conditions']): [string, string[]][] =>
  Object.entries(conditions).filter(([kind]) => !PREFIXED.test(`${kind}-x`));

function neverHolds({ conditions, facts }: Reading): string | undefined {
  if (conditions.force && conditions.moment.every((name) => name === 'miss' || name === 'absorbed'))
    return conditions.force[0];
  const isLacking = (kind: string): boolean =>
    kind !== 'moment' && facts.every((known) => known && !kind.split(',').some((each) => known.kinds.has(each)));
  return carried(conditions).find(([kind]) => isLacking(kind))?.[1][0];
}

/** Templates such as `?attack`, in a passage none of whose moments has one. */
function missingValues(passage: Passage, readings: Reading[], everyValue: Set<string>): Finding[] {
  const facts = readings.flatMap((reading) => reading.facts);
  return Array.from(proseOf(passage.text).matchAll(/\?([\w-]+)/g)).flatMap(({ 1: name, index: offset }) => {
    const value = name.toLowerCase();
    const isMissing = everyValue.has(value) && facts.every((known) => known && !known.values.has(value));
    return isMissing
      ? mistakeAt({ passage, offset }, `?${name} has no value at this moment, so it would show as typed.`)
      : [];
  });
}

/** Flavor whose tags or templates are each sound, but do not fit together or fit none of the rules `inUse`. */
export function checkFit({ app, flavor }: RunningStory, { facts }: Coverage, inUse: readonly string[]): Finding[] {
  const rulesets = Object.keys(app.catalog).map((id) => {
    const own = vocabularyOf([app.catalog[id].tags(definitionsOf(app, 'maneuver'), definedIn(app))]);
    return { id, own, all: vocabularyFor(app, id) };
  });
  const everyValue = new Set([...facts.values()].flatMap(({ values }) => [...values]));
  everyValue.delete('damage');

  return flavor.flatMap((passage) => {
    const { conditions: asked } = readTags(passage.tags, rulesets[0].all);
    // These are reported as misspelt tags.
    if (asked.rules?.every((tag) => !rulesets.some(({ id }) => tag === `rules-${id}`))) return [];
    const read = rulesets
      .map((ruleset) => ({ ...ruleset, ...readTags(passage.tags, ruleset.all) }))
      .filter(({ conditions }) => conditions.moment);
    if (!read.length) return [];

    const fitting = read
      .filter(({ id, conditions }) => conditions.rules?.includes(`rules-${id}`) ?? true)
      .filter(({ own, conditions }) => carried(conditions).every(([, tags]) => tags.some((tag) => own.has(tag))));
    if (!fitting.length) return warningAt({ passage }, 'This never shows: its tags belong to different rules.');
    const readings = fitting
      .filter(({ id }) => inUse.includes(id))
      .map(({ id, own, conditions }) => ({
        conditions,
        facts: conditions.moment.filter((name) => own.has(name)).map((name) => facts.get(`${id} ${name}`)),
      }));
    if (!readings.length) {
      const { id, own } = rulesets.filter((ruleset) => inUse.includes(ruleset.id))[0];
      const moments = [...own].filter(([, kinds]) => kinds.includes('moment')).map(([tag]) => tag);
      return warningAt(
        { passage },
        `This never shows: its tags are for rules "${fitting[0].id}", which no fight in the story uses. ` +
          `The moments of "${id}" are ${moments.join(', ')}.`,
      );
    }
    const lacking = readings.map(neverHolds);
    if (lacking.every(Boolean))
      return warningAt({ passage }, `This never shows: "${lacking[0]}" does not go with its moment.`);
    return missingValues(passage, readings, everyValue);
  });
}
