import type { RulesText } from '../kernel/screen';
import { view, type Child } from './dom';
import type { FightPage } from './fight-page';

export type Terms = RulesText['terms'];

/** What a tap on a card or a button has asked about. */
export interface Gloss {
  title?: string;
  terms: Terms;
}

const LETTER = /[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}]/u;

function holdsWord(text: string, word: string): boolean {
  const [before, after] = text.toLowerCase().split(word.toLowerCase());
  return after !== undefined && !LETTER.test(before.slice(-1) + after.slice(0, 1));
}

/** Each phrase, with the meaning of every term in it. A phrase that is itself a term means only that. */
export function explained(page: FightPage, phrases: string[]): Terms {
  const terms = page.explain?.().terms ?? [];
  return phrases.map((phrase) => {
    const exact = terms.filter(({ term }) => term === phrase);
    const found = exact.length ? exact : terms.filter(({ term }) => holdsWord(phrase, term));
    return { term: phrase, meaning: found.map(({ meaning }) => meaning).join(' ') };
  });
}

export function termsView(terms: Terms): Child {
  return view(
    'dl',
    { class: 'hm-terms' },
    terms.map(({ term, meaning }) => view('div', {}, view('dt', {}, term), ' ', view('dd', {}, meaning))),
  );
}
