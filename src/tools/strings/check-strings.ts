/** The faults of a translation, or of a few reworded strings. */
import { FAMILY } from '../../character/words';
import { getOwn } from '../../kernel/json';
import { isEnglish, isRightToLeft, localeOf, PLURAL_FORMS } from '../../kernel/language';
import { pronounForms } from '../../kernel/pronouns';
import { nearest, unknownName } from '../../kernel/unknown-name';
import type { Words } from '../../kernel/words';
import { thrownMessage } from '../attempt';
import type { CheckedCalls } from '../check/check-calls';
import { likelyMeant, mistakeAt, warningAt, type Finding, type Spot } from '../finding';
import { builtInLineProblems } from '../flavor/check-variants';
import { counted, listed } from '../format';
import type { RunningStory } from '../story/running-story';
import { baseOf, formsOf, storyStrings, UNCHANGED, untranslated, type StoryStrings } from './story-strings';
import { sharedValuesOf, valuesIn, valuesOf } from './values';

/** Keys that end in a name of the story's own. */
const OPEN_KEY =
  /^(battle\.(stat|status|maneuver|spoils|named|noun|all|about\.stat|about\.status)|fight\.tactics|tournament\.round)\./;

const MOST_LISTED = 20;

/** Where the story gives this key; failing that, where it sets any string or its language. */
function spotOf({ scripts, passages }: RunningStory, key: string): Spot {
  const quoted = ['"', "'", '`'].map((mark) => mark + key + mark);
  for (const sought of [quoted, ['haymaker.strings ', 'haymaker.strings,', 'haymaker.strings[', '.lang ']]) {
    // The last one wins, and a pasted pack comes before them all.
    for (const passage of [...passages, ...scripts].reverse()) {
      const offset = Math.max(...sought.map((text) => passage.text.lastIndexOf(text)));
      if (offset >= 0) return { passage, offset };
    }
  }
  return { passage: scripts[0] ?? passages[0] };
}

/** The built-in lines have keys for only some of the moments and rules that can take one. */
function lineKeys({ app }: RunningStory): string[] {
  return Object.values(app.catalog).flatMap((ruleset) => {
    const prefixes = ['line', `line.${ruleset.id}`, `line.${ruleset.family ?? ruleset.id}`];
    const builtIn = Object.keys(app.stockWords).flatMap((key) => /^line\.(?:.*\.)?(.*)/.exec(key)?.[1] ?? []);
    const moments = [...(ruleset.tags({}, () => ({})).moment ?? []), ...builtIn, 'lands'];
    return prefixes.flatMap((prefix) => moments.map((moment) => `${prefix}.${moment}`));
  });
}

function keyProblem(key: string, { known, language }: StoryStrings, lines: string[]): string | undefined {
  if (getOwn(known, key) !== undefined || lines.includes(key)) return undefined;
  const base = baseOf(key, known);
  const [, stem = '', form = ''] = /^(.*)\.(.*)$/.exec(key) ?? [];
  if (base !== key) {
    if (form === 'one' || formsOf(language).has(form)) return undefined;
    const why = language ? `"${language}" has no such plural form` : 'the story names no language';
    return `"${key}" is never used, as ${why}.`;
  }
  if (getOwn(known, stem) && form === 'other') return `"${key}" is never used. "${stem}" is for every other count.`;
  if (getOwn(known, stem) && PLURAL_FORMS.includes(form)) return `"${key}" is never used, as "${stem}" has no {count}.`;
  const keys = [...Object.keys(known), ...lines, 'language', UNCHANGED];
  const ending = (each: string): string[] => (each.startsWith(`${stem}.`) ? [each.slice(stem.length + 1)] : []);
  if (OPEN_KEY.test(key) && !likelyMeant(form, keys.flatMap(ending))) return undefined;
  return unknownName('string', key, keys).message;
}

function valueProblems(key: string, text: string, known: Words): string[] {
  const takes = valuesOf(baseOf(key, known), known);
  const allowed = [...takes, ...sharedValuesOf(key, known)];
  const strays = valuesIn(text).filter((value) => !allowed.includes(value));
  const problems = strays.map((value) => {
    const meant = nearest(value, allowed, 2);
    const all = takes.length ? `It takes ${listed(takes.map((each) => `{${each}}`))}.` : 'It takes none.';
    return `"${key}" has no value {${value}}. ${meant ? `Did you mean {${meant}}?` : all}`;
  });
  const [verb] = /\{[^{}]*\/[^{}]*\}/.exec(text) ?? [];
  if (verb && !takes.includes('who') && !key.startsWith(`${FAMILY}.verb.`))
    problems.push(`"${key}" has nobody for ${verb} to agree with. Write one form, with no braces.`);
  const isUnpaired = /[{}]/.test(text.replace(/\{[^{}]*\}/g, ''));
  return isUnpaired ? [...problems, `"${key}" has a brace with no partner.`] : problems;
}

/** Values that the English has and a translation drops. One that brings in another may have put it in their place. */
function droppedValues(key: string, text: string, { known, language }: StoryStrings): string[] {
  const base = baseOf(key, known);
  const [english, kept] = [valuesIn(known[base]), valuesIn(text)].map((all) => all.filter((each) => each[0] !== '.'));
  // Tools for translators may leave empty what is not done. Articles, and a figure beside a line, may rightly be empty.
  if (!text.trim() && known[base].trim() && !/\.figure|^fight\.articles$/.test(key))
    return [`"${key}" is empty, so readers see nothing. Translate it, or remove it.`];
  if (kept.some((value) => !english.includes(value))) return [];
  // "a turn" needs no figure where its form is for one number alone, and `one` is always right for 1.
  const form = key.slice(base.length + 1);
  const mayDropCount = form === 'one' || formsOf(language).get(form)?.length === 1;
  const dropped = english.filter((value) => !kept.includes(value) && !(value === 'count' && mayDropCount));
  return dropped.length ? [`"${key}" leaves out ${listed(dropped.map((value) => `{${value}}`))}.`] : [];
}

function checkGiven(story: RunningStory, strings: StoryStrings): Finding[] {
  const { known, given, language } = strings;
  const lines = lineKeys(story);
  return Object.entries(given).flatMap(([key, text]) => {
    const at = (finding: typeof mistakeAt, messages: (string | undefined)[]): Finding[] =>
      messages.flatMap((message) => (message ? finding(spotOf(story, key), message) : []));
    if (typeof text !== 'string') return at(mistakeAt, [`"${key}" must be text, in quotes.`]);
    const keys = key === UNCHANGED ? (text.match(/[^\s,]+/g) ?? []) : [key];
    const unknown = at(
      warningAt,
      keys.map((each) => keyProblem(each, strings, lines)),
    );
    if (unknown.length || key === UNCHANGED) return unknown;
    const inKey = (message?: string): string | undefined => message && `In "${key}": ${message}`;
    if (key.startsWith('line.')) return at(mistakeAt, builtInLineProblems(text, story).map(inKey));
    if (/^flavor\.(?!owner)/.test(key)) return at(mistakeAt, [inKey(thrownMessage(() => pronounForms(text)))]);
    if (!(baseOf(key, known) in known)) return [];
    const wrong = at(mistakeAt, valueProblems(key, text, known));
    return wrong.length || isEnglish(language) ? wrong : at(warningAt, droppedValues(key, text, strings));
  });
}

function checkLanguage(story: RunningStory, strings: StoryStrings): Finding[] {
  const { language, used, given } = strings;
  const warn = (message: string): Finding[] => [warningAt(spotOf(story, 'language'), message)];
  if (!language) {
    const keys = Object.keys(used);
    return keys.filter((key) => key in given).length > keys.length / 3
      ? warn('Plurals and lists are English, as the story names no language. Add one to its strings: "language": "pl".')
      : [];
  }
  const fault = thrownMessage(() => localeOf(language));
  if (fault) return warn(fault);
  if (isEnglish(language)) return [];
  if (!Intl.PluralRules.supportedLocalesOf(language).length)
    return warn(
      `The language "${language}" is unknown, so plurals and lists are English. Check its tag: Czech is "cs".`,
    );
  const isAskew = isRightToLeft(localeOf(language)) && !story.tools.isPageRightToLeft();
  const lacking = Object.keys(untranslated(strings, language));
  const more = lacking.length > MOST_LISTED ? [`${lacking.length - MOST_LISTED} more`] : [];
  return [
    ...(isAskew ? warn(`The page runs left to right. Add "language": "${language}" to its strings.`) : []),
    ...(lacking.length
      ? warn(
          `The translation into "${language}" lacks ${counted(lacking.length, 'string')}: ` +
            `${listed([...lacking.slice(0, MOST_LISTED), ...more])}. The command "haymaker strings --missing" prints each in English.`,
        )
      : []),
  ];
}

export function checkStrings(calls: CheckedCalls, unused?: readonly string[]): Finding[] {
  const strings = storyStrings(calls, unused);
  return [...checkLanguage(calls.declared, strings), ...checkGiven(calls.declared, strings)];
}
