import { getOwn } from './json';
import { cached } from './memo';

/** Every word a reader sees, by key. `{name}` marks a value. */
export type Words = Record<string, string>;

/** Returns plain text, never markup. */
export type Say = (key: string, values?: Readonly<Record<string, string | number>>) => string;

/** Reads `words` at each call, so an author's later changes apply. With a `count` of 1, `key.one` is preferred. */
export function sayFrom(words: Words): Say {
  return (key, values) => {
    const pattern = (values?.count === 1 ? getOwn(words, `${key}.one`) : undefined) ?? getOwn(words, key) ?? key;
    return values ? filled(String(pattern), values) : String(pattern);
  };
}

/** Each pattern is cut up once. SugarCube alters RegExp's prototype, which makes `replace` many times slower. */
const piecesByPattern = new Map<string, string[]>();
const cutAtValues = (pattern: string): string[] => pattern.split(/\{([\w-]+)\}/);

export function filled(pattern: string, values: Readonly<Record<string, string | number>>): string {
  const pieces = cached(piecesByPattern, pattern, cutAtValues);
  let [text] = pieces;
  for (let at = 1; at < pieces.length; at += 2) {
    const value = String(getOwn(values, pieces[at]) ?? `{${pieces[at]}}`);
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
