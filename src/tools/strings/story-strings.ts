/** The strings that a story can show, as a translator is to have them. */
import { STOCK_STATUSES, type CharacterConfig } from '../../character/character';
import { countedBy, nameFromId } from '../../character/wording';
import { FAMILY } from '../../character/words';
import { getOwn } from '../../kernel/json';
import { PLURAL_FORM, PLURAL_FORMS, pluralRules } from '../../kernel/language';
import type { Words } from '../../kernel/words';
import { definitionsOf } from '../../play/definitions';
import { ownTable } from '../../play/tables';
import { attempt } from '../attempt';
import type { CheckedCalls } from '../check/check-calls';
import { configOf } from '../flavor/sample-fight';

export interface StoryStrings {
  /** The page's tag, which may be empty. */
  language: string;
  /** Every built-in string, and those of the story's own rulesets. */
  known: Words;
  /** Those that this story can show, without their plural forms. */
  used: Words;
  /** What the story has changed or added. */
  given: Words;
}

/** The key that lists the strings which are right as they are in English. */
export const UNCHANGED = 'unchanged';

/** What a formula may name that is no stat, and that Rules and Show the dice name as if it were. */
const IN_FORMULAS = ['bonus', 'round', 'allies', 'foes', 'streak', 'stat', 'difficulty', 'loses-turns'];

/** Only English has a use for these. */
const ENGLISH_ONLY = ['and.last', 'being', 'all', 'both', 'some', 'noun.Test your Luck'].map(
  (key) => `${FAMILY}.${key}`,
);

/** "ui.status" for "ui.status.few". "stances.one" is no form, and is its own base. */
export function baseOf(key: string, known: Words): string {
  const base = key.replace(PLURAL_FORM, '');
  return /\{count\}|\{number\} times/.test(getOwn(known, base) ?? '') ? base : key;
}

const isOfCharacters = (config: unknown): config is CharacterConfig =>
  ['stats', 'statuses', 'kinds'].every((field) => field in Object(config));

/** The stock stats, statuses and maneuvers of the story's battles. Most are named after their ids, and so are in no table. */
function stockNames({ calls, fights, declared: { app } }: CheckedCalls): Words {
  const builtIn = Object.values(app.catalog).filter(({ family }) => family === FAMILY);
  const stock: Record<string, string[]> = {
    // With nothing defined, a ruleset of the story's own has no table.
    stat: builtIn.flatMap((ruleset) => Object.keys(attempt(() => ownTable(ruleset, 'fighter', () => ({}))) ?? {})),
    status: Object.keys(STOCK_STATUSES),
    maneuver: builtIn.flatMap((ruleset) => ruleset.tags({}, () => ({})).attack),
  };
  const names: Words = {};
  // One that only the story gives is in no fight's config.
  const given = calls.flatMap(({ macro, raw }) => (macro === 'affect' ? raw.toLowerCase().split(/[^\w-]+/) : []));
  for (const id of stock.status.filter(
    (each) => given.includes(each) && !getOwn(definitionsOf(app, 'status'), each)?.name,
  ))
    names[`${FAMILY}.status.${id}`] = String(STOCK_STATUSES[id].name ?? nameFromId(id));
  for (const config of fights.map((fight) => attempt(() => configOf(fight))).filter(isOfCharacters)) {
    const formulas = JSON.stringify([config.rules, config.maneuvers, config.statuses]);
    for (const id of IN_FORMULAS.filter((name) => new RegExp(`\\b${name}\\b(?!":)`).test(formulas)))
      names[`${FAMILY}.stat.${id}`] = nameFromId(id);
    for (const [id, { resists }] of Object.entries(STOCK_STATUSES))
      for (const type of id in config.statuses && Array.isArray(resists) ? resists : [])
        names[`${FAMILY}.type.${type}`] = String(type);
    const stats = Object.fromEntries(config.stats.map(({ id, name }) => [id, { name }]));
    for (const [kind, things] of Object.entries({ stat: stats, status: config.statuses, maneuver: config.maneuvers })) {
      for (const [id, { name }] of Object.entries<{ name?: unknown }>(things ?? {})) {
        const isNamed = getOwn(definitionsOf(app, kind), id)?.name || (kind === 'stat' && getOwn(config.words, id));
        if (stock[kind].includes(id) && !isNamed) names[`${FAMILY}.${kind}.${id}`] = String(name ?? nameFromId(id));
      }
    }
  }
  return names;
}

/** The names of what the story's variables count, such as Gold. */
function spoilsNames({ calls }: CheckedCalls): Words {
  const lists = calls.flatMap(({ macro, raw }) =>
    macro === 'loot'
      ? raw
      : [
          macro === 'party' && !/\bmoney\b/.test(raw) ? '$gold' : '',
          ...(raw.match(/\b(drops|money|supply)\s+["“'][^"”']*/g) ?? []),
        ],
  );
  // One that follows an amount is read, and not counted.
  const variables = lists.join('\n').match(/(?<=^|["“',]\s*)\$[\w$.]+/gm) ?? [];
  return Object.fromEntries(variables.map(countedBy).map(([key, name]) => [`${FAMILY}.${key}`, name]));
}

/** `unused` are the keys of the games and features that the story lacks. */
export function storyStrings(calls: CheckedCalls, unused: readonly string[] = []): StoryStrings {
  const { words, stockWords } = calls.declared.tools.app;
  const names = { ...stockNames(calls), ...spoilsNames(calls) };
  const known = { ...stockWords, ...names, ...stockWords };
  const leftOut = new Set([...unused, ...ENGLISH_ONLY]);
  const isUsed = (key: string): boolean => key in names || (!leftOut.has(key) && baseOf(key, known) === key);
  // English that `strings` printed, and that is still to be translated, is not the story's own.
  const isEnglish = (key: string): boolean => [known[key], known[baseOf(key, known)]].includes(words[key]);
  return {
    language: words.language,
    known,
    used: Object.fromEntries(Object.entries(known).filter(([key]) => isUsed(key))),
    given: Object.fromEntries(Object.entries(words).filter(([key]) => !isEnglish(key))),
  };
}

/** The counts that a fight may show. French has a form for millions, which no translator need give. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

/** For each plural form of the language, the counts that take it. `other` is the key alone. */
export function formsOf(language: string): Map<string, number[]> {
  const forms = new Map([...PLURAL_FORMS, 'other'].map((form): [string, number[]] => [form, []]));
  for (const count of COUNTS) forms.get(pluralRules(language).select(count))?.push(count);
  return new Map([...forms].filter(([, counts]) => counts.length));
}

/** "Turns: {count}" suits any number. "{count} turns" does not. */
const countsAWord = (text: string): boolean => /\{count\}\s*\p{L}|\{number\} times/u.test(text);

/** The table to translate: each string with its plural forms, in English where the story has no text of its own. */
export function tableToTranslate({ known, used, given }: StoryStrings, language: string): Words {
  const forms = formsOf(language);
  const table: Words = { language };
  for (const [key, english] of Object.entries(used)) {
    const text = (table[key] = given[key] ?? english);
    const needsForms =
      countsAWord(text) || (text === english && baseOf(`${key}.one`, known) === key && `${key}.one` in known);
    for (const form of PLURAL_FORMS) {
      const [formKey, counts] = [`${key}.${form}`, forms.get(form)];
      if (baseOf(formKey, known) !== key) continue;
      // Where `one` is also for 21, the model must have a figure in it.
      const model = (counts?.length === 1 && known[formKey]) || english;
      if (formKey in given || (needsForms && counts)) table[formKey] = given[formKey] ?? model;
    }
  }
  // Nothing that was translated is lost, even for a game that the story has dropped.
  return { ...table, ...given };
}

/** "{name}: {label}" has nothing to translate. */
const hasWords = (text: string): boolean => /\p{L}{2}/u.test(text.replace(/\{[^{}/]*\}|\?[\w-]+|\dd\d/g, ''));

/** The part of `tableToTranslate` that would reach a reader in English, or in the wrong form. */
export function untranslated(strings: StoryStrings, language: string): Words {
  const { known, given } = strings;
  const unchanged = String(given[UNCHANGED] ?? '').split(/[\s,]+/);
  // No whole number is `other` in Polish or Russian, so there the key alone may stand for `many`.
  const spare = formsOf(language).has('other') ? undefined : 'many';
  const lacks = ([key, text]: [string, string]): boolean => {
    const base = baseOf(key, known);
    if (key === 'language' || key in given || unchanged.includes(base)) return false;
    return base in given ? key !== `${base}.${spare}` : hasWords(text);
  };
  return Object.fromEntries(Object.entries(tableToTranslate(strings, language)).filter(lacks));
}
