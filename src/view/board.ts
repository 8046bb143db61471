/** The fighters in the panel look: where the fight stands, the stage and the cards. */
import type { Seat } from '../kernel/fighter';
import { startSentence } from '../kernel/words';
import { cardParts } from './card';
import { view, type Child, type View } from './dom';
import { hasSides, modeOf, type Drawing } from './drawing';
import { phrasesOf } from './effects';
import type { FightPage } from './fight-page';
import { explained } from './glossary';
import { forScreenReaders, part, tint } from './part';
import { revealedSide, stageView } from './stage';

/** A side with more than this many stands in two files. */
const ONE_FILE = 4;

const isStaged = (page: FightPage): boolean =>
  !hasSides(page) && page.screen.cards.length < 3 && !page.hide?.includes('stage');

/** "Round 3", who is next, and how well the computer plays. */
export function standingOf({ page, say }: Drawing): string[] {
  const next = page.ending ? undefined : page.people[page.screen.cards.findIndex(({ turn }) => turn === 'next')];
  return [page.screen.status, next && say('ui.next', { name: next.name }), page.difficulty].flatMap(
    (text) => text || [],
  );
}

/** A tap aims at the card. On a term, or on a card that has no aim to change, it explains. */
function tapCard({ page, say, open }: Drawing, seat: Seat, { target: touched }: Event): void {
  const card = page.screen.cards[seat];
  const aims = modeOf(page) === 'choosing' && card.target;
  const term = (touched as Element).closest<HTMLElement>('[data-term]')?.dataset.term;
  if (aims) page.redraft(aims.draft);
  if (aims && !aims.picked && !term) return open({ gloss: undefined, target: undefined });
  const isTouched = (phrase: string): number => Number(!!term && phrase.startsWith(term));
  const phrases = phrasesOf(card, say).sort((a, b) => isTouched(b) - isTouched(a));
  open({ gloss: { title: startSentence(page.people[seat].name), terms: explained(page, phrases) } });
}

function cardView(drawing: Drawing, seat: Seat): View {
  const { page, say } = drawing;
  const card = page.screen.cards[seat];
  const person = page.people[seat];
  const target = modeOf(page) === 'choosing' ? card.target : undefined;
  const turn = page.ending ? undefined : card.turn;
  return view(
    'div',
    {
      key: seat,
      class: 'hm-card',
      role: 'group',
      'aria-label': person.name,
      style: tint(card.side ?? seat),
      'data-seat': seat,
      'data-pictured': !!person.portraitUrl,
      'data-out': card.out,
      'data-absent': card.absent,
      'data-turn': turn,
      onclick: (event: Event) => tapCard(drawing, seat, event),
    },
    cardParts(person, card, say),
    turn && view('span', { class: 'hm-turn', 'data-next': turn === 'next' }, say(`ui.turn.${turn}`)),
    !isStaged(page) && revealedSide(page, seat, say),
    // It lies over the card, since a button would hide the meter inside it from a screen reader.
    target &&
      view(
        'button',
        { type: 'button', class: 'hm-aim', 'aria-pressed': target.picked },
        forScreenReaders(say('ui.aim', { name: person.name })),
      ),
  );
}

/** How many rows of cards there are, two abreast: one, two, or more. */
export function castOf(page: FightPage): 'pair' | 'few' | 'crowd' {
  const { cards } = page.screen;
  const ours = cards.filter(({ side }) => side === 0).length;
  const rows = hasSides(page) ? Math.max(ours, cards.length - ours) : Math.ceil(cards.length / 2);
  return rows > 2 ? 'crowd' : rows > 1 ? 'few' : 'pair';
}

export function boardView(drawing: Drawing): Child {
  const { page, say } = drawing;
  const { cards } = page.screen;
  const seats = [...cards.keys()];
  const sides = hasSides(page) && [true, false].map((ours) => seats.filter((seat) => !cards[seat].side === ours));
  const staged = isStaged(page);
  const cardsOf = (some: Seat[]): Child => some.map((seat) => cardView(drawing, seat));
  return view(
    'div',
    {
      class: 'hm-board',
      'data-cast': castOf(page),
      'data-staged': staged,
    },
    part(
      'status',
      standingOf(drawing).map((text) => view('span', {}, text, ' ')),
    ),
    staged && stageView(drawing),
    view(
      'div',
      { class: 'hm-cards', 'data-sides': !!sides },
      sides
        ? sides.map((side, place) =>
            view(
              'div',
              {
                key: place,
                class: 'hm-party',
                role: 'group',
                'aria-label': say(place ? 'ui.side.theirs' : 'ui.side.ours'),
                'data-many': side.length > 2,
                'data-files': side.length > ONE_FILE ? 2 : 1,
              },
              cardsOf(side),
            ),
          )
        : cardsOf(seats),
    ),
  );
}
