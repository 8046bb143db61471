import type { Seat } from '../core/fighter';
import type { Screen } from '../core/screen';
import type { Say } from '../core/words';
import { dieView } from './die';
import { view, type Child, type View } from './dom';
import type { FightPage } from './fight-page';
import { forScreenReaders, tint } from './part';

/** A fighter's part in the latest reveal. A new reveal makes a new element, which plays its entrance. */
export function revealedSide({ people, screen: { reveal } }: FightPage, seat: Seat, say: Say): Child {
  const side = reveal?.sides.find((each) => each.seat === seat);
  return (
    side &&
    view(
      'span',
      { class: 'hm-shown', key: `${seat}:${reveal?.key}`, 'data-won': side.won },
      forScreenReaders(people[seat].name),
      side.die && dieView(side.die, say),
      view('b', { title: side.label }, side.label),
      side.won && forScreenReaders(say('ui.won')),
    )
  );
}

function figureView({ cards, reveal }: Screen, seat: Seat, hurt: boolean): View {
  const { meters, out } = cards[seat];
  const winners = reveal?.sides.filter(({ won }) => won);
  const beaten = winners?.length === 1 && winners[0].seat !== seat;
  // A new key restarts the flinch.
  return view('i', { key: `${meters[0]?.value}:${reveal?.key}`, 'data-out': out, 'data-hurt': hurt || beaten });
}

/** Two fighters face to face, between the room's walls and their revealed dice. */
export function stageView(page: FightPage, changes: number[], say: Say): View {
  const { room } = page.screen;
  return view(
    'div',
    { class: 'hm-stage', style: `--_at:${room?.size ? room.position / room.size : 0}` },
    changes.map((change, seat) =>
      view(
        'span',
        { class: 'hm-corner', style: tint(seat) },
        view('span', { class: 'hm-figure' }, figureView(page.screen, seat, change < 0)),
        revealedSide(page, seat, say),
      ),
    ),
    room && view('span', { class: 'hm-room', role: 'img', 'aria-label': room.label, title: room.label }),
  );
}
