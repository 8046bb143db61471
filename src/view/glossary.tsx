/** What the words on cards and buttons mean, by the fight's own rules. */
import { h, type VNode } from 'preact';
import type { Seat } from '../kernel/fighter';
import type { RulesText } from '../kernel/screen';
import { startSentence } from '../kernel/words';
import { phrasesOf } from './card';
import type { FightPage } from './fight-page';
import type { FightProps } from './fight-props';

type Terms = RulesText['terms'];

const LETTER = /[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}]/u;

function holdsWord(text: string, word: string): boolean {
  const [before, after] = text.toLowerCase().split(word.toLowerCase());
  return after !== undefined && !LETTER.test(before.slice(-1) + after.slice(0, 1));
}

/** Each phrase, with the meaning of every term in it. A phrase that is itself a term means only that. */
export function meaningsOf(page: FightPage, phrases: string[]): Terms {
  const terms = page.explain?.().terms ?? [];
  return phrases.map((phrase) => {
    const exact = terms.filter(({ term }) => term === phrase);
    const found = exact.length ? exact : terms.filter(({ term }) => holdsWord(phrase, term));
    return { term: phrase, meaning: found.map(({ meaning }) => meaning).join(' ') };
  });
}

/** Explains all that a fighter's card says, starting with the term that was tapped. */
export function explainCard({ page, say, open }: FightProps, seat: Seat, tapped?: string): void {
  const isTapped = (phrase: string): number => Number(!!tapped && phrase.startsWith(tapped));
  const phrases = Object.values(phrasesOf(page.screen.cards[seat], say)).flat();
  phrases.sort((a, b) => isTapped(b) - isTapped(a));
  open({ explanation: { title: startSentence(page.people[seat].name), terms: meaningsOf(page, phrases) } });
}

export function TermList({ terms }: { terms: Terms }): VNode {
  return (
    <dl class="hm-terms">
      {terms.map(({ term, meaning }) => (
        <div>
          <dt>{term}</dt> <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

/** It is always there, so that a screen reader hears what is put in it. */
export function Explanation({ opened: { explanation }, open }: FightProps): VNode {
  return (
    <div
      class="hm-gloss"
      aria-live="polite"
      tabindex={explanation && 0}
      onClick={() => open({ explanation: undefined })}
    >
      {explanation?.title && <b>{explanation.title}</b>}
      {explanation && <TermList terms={explanation.terms} />}
    </div>
  );
}
