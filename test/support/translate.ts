import type { Words } from '../../src/kernel/words';

/** A letter for each of a to z. */
export const ALPHABETS = { ru: 'абцдефгхийклмнопщрстувшжыз', he: 'אבצדעפגהיחכלמנוףקרסטןםשךץז' };

/** Stands in for a translator: it changes every letter of every string, and keeps the values and the markup. */
export function transliterated(table: Words, language: keyof typeof ALPHABETS): Words {
  const swap = (text: string): string =>
    text.replace(/[a-z]/gi, (letter) => {
      const other = ALPHABETS[language][letter.toLowerCase().charCodeAt(0) - 97];
      return letter < 'a' ? other.toUpperCase() : other;
    });
  const translate = (text: string): string =>
    text.replace(/<<agree "(.*?)"(.*?)>>|(\{[^/{}]*\}|\?[\w-]+|\b\d*d\d+)|[a-z]/gi, (letter, verb, rest, kept) =>
      verb ? `<<agree "${swap(verb)}" "${swap(`${verb}s`)}"${rest}>>` : (kept ?? swap(letter)),
    );
  return { ...Object.fromEntries(Object.entries(table).map(([key, text]) => [key, translate(text)])), language };
}
