import type { Card } from '../kernel/screen';
import type { Say } from '../kernel/words';
import { cardParts } from './card';
import { patch, view } from './dom';
import type { Portrayed } from './fight-page';
import { tint } from './part';

/** Turns `root` into one fighter's card, for a sidebar or a character page. The function it returns draws it. */
export function mountFighterCard(root: HTMLElement, say: Say): (person: Portrayed, card: Card) => void {
  root.classList.add('haymaker-card');
  // The fight's log already tells a screen reader of each change.
  root.setAttribute('aria-live', 'off');
  return (person, card) => {
    const attributes = { role: 'group', 'aria-label': person.name, style: tint(card.side ?? 0), 'data-out': card.out };
    patch(root, view('div', { class: 'hm-card', ...attributes }, cardParts(person, card, say)));
  };
}
