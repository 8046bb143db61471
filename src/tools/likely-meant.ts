import { nearest } from '../kernel/unknown-name';

/** The known word that `typed` is probably a slip for. "goblin2" is none for "goblin1". */
export function likelyMeant(typed: string, known: Iterable<string>): string | undefined {
  const letters = (word: string): string => word.replace(/\d/g, '');
  const guess = nearest(typed, known, typed.length < 6 ? 1 : 2);
  return guess && (letters(guess) !== letters(typed) || guess === typed.toLowerCase()) ? guess : undefined;
}
