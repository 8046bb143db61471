import { getOwn } from './json';
import { isEnglish, listFormat, PLURAL_FORMS, pluralRules } from './language';
import { cached } from './memo';

/** Every word a reader sees, by key. `{name}` marks a value. */
export type Words = Record<string, string>;

export type Values = Readonly<Record<string, string | number>>;

/** "a, b and c", "a, b or c", or "a, b, c". */
export type ListStyle = 'and' | 'or' | 'comma';

export interface Say {
  /** Returns plain text, never markup. A `count` picks the plural form. */
  (key: string, values?: Values): string;
  /** A list in the story's language. `joiner` is an author's own: a separator, or "{first} and {last}". */
  list(items: readonly string[], style?: ListStyle, joiner?: string): string;
  /** The story's own text for this key, if it is not the built-in one. */
  own(key: string): string | undefined;
  /** The string for this count, with nothing filled in. `over` gives a ruleset's own words, which come first. */
  pattern(key: string, count?: unknown, over?: (key: string) => string | undefined): string | undefined;
}

/**
 * Reads `words` at each call, so an author's later changes apply. `words.language` is the story's language, and
 * `stock` is the table as it was in English.
 */
export function sayFrom(words: Words, stock: Words = { ...words }): Say {
  const own: Say['own'] = (key) => (words[key] === stock[key] ? undefined : getOwn(words, key));

  const pattern: Say['pattern'] = (key, count, over) => {
    const any = (form: string): string | undefined => over?.(form) ?? getOwn(words, form);
    if (typeof count !== 'number') return any(key);
    if (!isEnglish(words.language)) {
      const given = (form: string): string | undefined => over?.(form) ?? own(form);
      const form = count === 1 ? 'one' : pluralRules(words.language).select(count);
      const typed = given(`${key}.${form}`);
      // `haymaker strings` prints the English as a model for each form.
      const text = typed === stock[key] ? undefined : typed;
      // Russian has `one` for 21 too, but "a turn" with no figure in it can only be for 1.
      const fits = PLURAL_FORMS.indexOf(form) === count || form === 'few' || form === 'many';
      const translated = (fits || text?.includes('{count}') ? text : undefined) ?? given(key);
      if (translated !== undefined) return translated;
    }
    return (count === 1 ? any(`${key}.one`) : undefined) ?? any(key);
  };

  const list: Say['list'] = (items, style = 'and', joiner) => {
    if (items.length < 2) return items[0] ?? '';
    const { language = '' } = words;
    // Plain English needs no Intl, whose first use would slow a click.
    const isPlain = !language || language === 'en';
    if (style === 'comma') {
      const usual = (): string => listFormat(language, 'conjunction').formatToParts('abc')[1].value;
      return items.join(joiner ?? own('list.comma') ?? (isEnglish(language) ? ', ' : usual()));
    }
    const last =
      joiner ?? (style === 'and' ? own('battle.and.last') : undefined) ?? (isPlain && `{first} ${style} {last}`);
    return last
      ? filled(last, { first: list(items.slice(0, -1), 'comma'), last: items[items.length - 1] })
      : listFormat(language, style === 'and' ? 'conjunction' : 'disjunction').format(items);
  };

  const say = (key: string, values?: Values): string => {
    const text = String(pattern(key, values?.count) ?? key);
    return values ? filled(text, values) : text;
  };
  return Object.assign(say, { list, own, pattern });
}

/** A `say` that finds its strings another way, and has the same lists. Its other members take whole keys. */
export const sayLike = (say: Say, find: (key: string, values?: Values) => string): Say => Object.assign(find, say);

/** Each pattern is cut up once. SugarCube alters RegExp's prototype, which makes `replace` many times slower. */
const piecesByPattern = new Map<string, string[]>();
const cutAtValues = (pattern: string): string[] => pattern.split(/\{([\w-]+|[^{}]+\/[^{}]*)\}/);

/** `{fall/falls}` is a verb, and the value `form` says which to take. A plural with no form of its own has the first. */
export function inForm(verb: string, form: string | number): string {
  const forms = verb.split('/');
  return forms[Number(form)] ?? forms[0];
}

export function filled(pattern: string, values: Values): string {
  const pieces = cached(piecesByPattern, pattern, cutAtValues);
  let [text] = pieces;
  for (let at = 1; at < pieces.length; at += 2) {
    const value = String(
      getOwn(values, pieces[at]) ??
        ('form' in values && pieces[at].includes('/') ? inForm(pieces[at], values.form) : `{${pieces[at]}}`),
    );
    // A name such as "the ogre" is written for the middle of a sentence.
    const isLabel = pieces[at + 1][0] === ':' && ((at === 1 && !text) || pieces[at - 1].endsWith('. '));
    text += (isLabel ? startSentence(value) : value) + pieces[at + 1];
  }
  return text;
}

export function capitalise(text: string): string {
  const [first = ''] = text;
  return first.toUpperCase() + text.slice(first.length);
}

/** "the goblin" takes a capital. "d'Artagnan" has its own, and Georgian starts no sentence with one. */
export const startSentence = (text: string): string =>
  /^\p{CWT}[^\s\p{Lu}]*(\s|$)/u.test(text) ? capitalise(text) : text;

/** The reader's own fighter is labelled "You", but is "you" inside a sentence. */
export const inSentence = (name: string): string => (name === 'You' ? 'you' : name);

/** The name of a fighter who is given none. */
export const usualName = (say: Say, id: string): string => (id === 'you' && say.own('fight.you')) || capitalise(id);

/** "the rat" is "rat", and "l'ogre" is "ogre" where the story's articles have "l'". */
export function withoutArticle(say: Say, name: string): string {
  const articles = (say.own('fight.articles') ?? 'the a an').toLowerCase().split(' ');
  const [start = ''] = /^[^ '’]+[ '’](?=\S)/.exec(name) ?? [];
  return articles.includes(start.trim().toLowerCase()) ? name.slice(start.length) : name;
}

/** Never rounds a doubt to a certainty. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  return whole === 0 && chance > 1e-9 ? '<1' : whole === 100 && chance < 1 - 1e-9 ? '>99' : String(whole);
}

/** A ruleset's interface words and built-in lines, under the keys by which authors know them. */
export function wordsOf(id: string, labels: Words, lines: Words): Words {
  const under = (prefix: string, words: Words): string[][] =>
    Object.entries(words).map(([key, text]) => [`${prefix}.${key}`, text]);
  return Object.fromEntries([...under(id, labels), ...under(`line.${id}`, lines)]);
}

/** Says each key as it is, for work that no reader sees. */
export const sayKeys: Say = sayFrom({});
