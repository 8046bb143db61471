import { asTag } from '../../flavor/circumstances';
import {
  FIRST,
  isFlavorTag,
  ONCE,
  PREFIXED,
  readTags,
  vocabularyOf,
  type Selector,
  type Vocabulary,
} from '../../flavor/tags';
import { editDistance, nearest } from '../../kernel/unknown-name';
import type { App } from '../../play/app';
import { definedIn, definitionsOf, idsOf } from '../../play/definitions';
import { vocabularyFor } from '../../play/flavor/story-flavor';
import type { Passage } from '../../twee/story';
import { likelyMeant, mistakeAt, warningAt, type Finding } from '../finding';
import { proseOf, type RunningStory } from '../story/running-story';
import type { Coverage, MomentFacts } from './coverage';
import { SPARE } from './reads';

/** The names that may follow each prefix. A list that holds `UNSEEN` is not complete. */
type Names = Record<string, string[] | undefined>;

/** Stands for names that are worked out as the story runs. */
const COMPUTED_NAME = '$';

/** Words in their own right that are a letter or two from a tag. */
const WORDS =
  /^(h[aou]t|hi[ln]t|m[aeo]ss|mist|black|hol[ey]|h[eo][lo]d|wh[ai]le|pinch|kink|heaven?|hea[dlrt]|health|hell|opened|corner|recovery)$/;

/** A label such as "night" is no slip for "light": a typo is seldom in the first letter. */
const isOwnWord = (label: string, tag: string): boolean =>
  WORDS.test(label) || (label[0] !== tag[0] && !tag.endsWith(label) && label[0] + label[1] !== tag[1] + tag[0]);

/** What is wrong with the tags of any passage. */
export function lintTags(typed: readonly string[], vocabulary: Vocabulary, names: Names): string[] {
  const { conditions, others } = readTags(typed, vocabulary);
  const slip = (tag: string, meant: string): string => `Unknown tag "${tag}". Did you mean "${meant}"?`;
  if (typed.some((tag) => /^flavou?r,/i.test(tag))) return ['Put spaces between tags, not commas.'];
  if (!typed.some(isFlavorTag)) {
    return others.flatMap((tag) => (conditions.moment && editDistance(tag, 'flavor') < 3 ? slip(tag, 'flavor') : []));
  }

  const messages: string[] = [];
  for (const tag of others) {
    const bare = tag.replace(/^(by|on|in)[_:]/, '');
    const prefix = [tag.slice(0, 2), ...Object.keys(names)].find((kind) => names[kind]?.includes(bare));
    // "dinah" beside "by-dinah" is only a label.
    if (prefix && typed.some((other) => asTag(other).endsWith(`-${bare}`))) continue;
    const meant = prefix ? `${prefix}-${bare}` : likelyMeant(tag, [...vocabulary.keys(), 'whole', FIRST, ONCE, SPARE]);
    // A passage with no moment has a slip somewhere.
    if (meant && meant !== tag && (prefix || !conditions.moment || !isOwnWord(tag, meant)))
      messages.push(slip(tag, meant));
  }
  for (const tag of Object.values(conditions).flat()) {
    const [, prefix, name] = PREFIXED.exec(tag) ?? [];
    const known = names[prefix];
    if (!known || known.includes(name) || vocabulary.has(tag)) continue;
    const meant = known.includes(COMPUTED_NAME) ? likelyMeant(name, known) : nearest(name, known);
    if (meant && meant !== COMPUTED_NAME) messages.push(slip(tag, `${prefix}-${meant}`));
  }
  if (!conditions.moment) messages.push('This never shows. Add a moment tag, such as "hit", "miss" or "opening".');
  return messages;
}

const FIGHTER = /(?:<<(?:haymaker-)?(?:create)?fighter\s+|haymaker\.fighter\()(?:["'“‘]([^\s"'”’]+))?/g;
const SCENE = /\bscene\s+["'“‘]([^\s"'”’]+)/g;

/** What a reader may pick on one of the forms. */
export const answersTo = ({ words }: App, question: string): string[] =>
  Object.keys(words).flatMap((key) => key.split(`${question}.`)[1]?.split('.')[0] ?? []);

/** Read from the source too, since the story may make some only as it runs. */
function namesIn({ app, source }: RunningStory): Names {
  const named = (pattern: RegExp): string[] =>
    Array.from(source.matchAll(pattern), ([, id]) => asTag(id ?? COMPUTED_NAME));
  const fighters = [...new Set([...idsOf(app, 'fighter'), ...named(FIGHTER)])];
  return {
    by: fighters,
    on: fighters,
    in: [...new Set(named(SCENE)), ...answersTo(app, 'prematch.scene'), COMPUTED_NAME],
    rules: Object.keys(app.catalog),
    setting: answersTo(app, 'vote.setting'),
  };
}

/** The mistakes in the tags of every passage. Tags are sound if any of the rules `inUse` can read them. */
export function checkTags(story: RunningStory, inUse: readonly string[]): Finding[] {
  const names = namesIn(story);
  const vocabularies = inUse.map((id) => vocabularyFor(story.app, id));
  return story.passages.flatMap((passage) => {
    if (vocabularies.some((each) => !lintTags(passage.tags, each, names).length)) return [];
    const [fewest] = vocabularies
      .map((each) => lintTags(passage.tags, each, names))
      .sort((a, b) => a.length - b.length);
    return fewest.map((message) => mistakeAt({ passage }, message));
  });
}

/** How a passage reads under one ruleset that has all of its tags. */
interface TagReading {
  conditions: Selector['conditions'];
  /** Of each of its moments, where play has shown it. */
  facts: (MomentFacts | undefined)[];
}

/** The conditions that a moment carries, as against those of the fight. */
const momentConditions = (conditions: Selector['conditions']): [string, string[]][] =>
  Object.entries(conditions).filter(([kind]) => !PREFIXED.test(`${kind}-x`));

function neverHolds({ conditions, facts }: TagReading): string | undefined {
  if (conditions.force && conditions.moment.every((name) => name === 'miss' || name === 'absorbed'))
    return conditions.force[0];
  const isLacking = (kind: string): boolean =>
    kind !== 'moment' && facts.every((known) => known && !kind.split(',').some((each) => known.kinds.has(each)));
  return momentConditions(conditions).find(([kind]) => isLacking(kind))?.[1][0];
}

/** Templates such as `?attack`, in a passage none of whose moments has one. */
function missingValues(passage: Passage, readings: TagReading[], everyValue: Set<string>): Finding[] {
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
      .filter(({ own, conditions }) =>
        momentConditions(conditions).every(([, tags]) => tags.some((tag) => own.has(tag))),
      );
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
