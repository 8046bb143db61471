import type { Seat } from '../kernel/fighter';
import type { Say } from '../kernel/words';
import { dieView } from './die';
import { view, type Child, type View } from './dom';
import type { Drawing } from './drawing';
import type { FightPage } from './fight-page';
import { forScreenReaders, part, tint } from './part';
import { pictureView } from './portrait';

/** A fighter's part in the latest reveal. A new reveal makes a new element, which plays its entrance. */
export function revealedSide({ people, screen: { reveal } }: FightPage, seat: Seat, say: Say): Child {
  const side = reveal?.sides.find((each) => each.seat === seat);
  return (
    side &&
    view(
      'span',
      { class: 'hm-shown', key: `${seat}:${reveal?.key}`, 'data-won': side.won },
      forScreenReaders(people[seat].name),
      (side.dice ?? (side.die ? [side.die] : [])).map((die) => dieView(die, say)),
      view('b', { title: side.label }, side.label),
      side.won && forScreenReaders(say('ui.won')),
    )
  );
}

/** The fighter's portrait as a standing piece, or without one a figure in their colour. */
function figureView({ page }: Drawing, seat: Seat): View {
  const attributes = { class: 'hm-piece', 'data-seat': seat, 'data-out': page.screen.cards[seat].out };
  return part('figure', view('span', attributes, view('i'), pictureView(page.people[seat])));
}

/** Two fighters face to face, between the room's walls and their revealed dice. */
export function stageView(drawing: Drawing): View {
  const { page, say } = drawing;
  const { room, cards } = page.screen;
  return view(
    'div',
    { class: 'hm-stage', style: `--_at:${room?.size ? room.position / room.size : 0}` },
    room && view('span', { class: 'hm-room', role: 'img', 'aria-label': room.label, title: room.label }),
    cards.map((_, seat) =>
      view('span', { class: 'hm-corner', style: tint(seat) }, figureView(drawing, seat), revealedSide(page, seat, say)),
    ),
  );
}
