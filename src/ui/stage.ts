import type { Reveal, Room } from '../core/screen';
import type { Say } from '../core/words';
import { dieView } from './die';
import { view, type View } from './dom';
import type { FightPage } from './fight-page';
import { forScreenReaders, part, tint } from './part';

export function roomView({ screen }: FightPage, { position, size, label }: Room, changes: number[]): View {
  return view(
    'div',
    { class: 'hm-room', role: 'img', 'aria-label': label, title: label, style: `--at:${position / size || 0}` },
    screen.cards.map(({ out, meters }, seat) =>
      // A new key restarts the flinch.
      view(
        'span',
        { class: 'hm-fighter', style: tint(seat) },
        view('i', { key: meters[0]?.value, 'data-out': out, 'data-hurt': changes[seat] < 0 }),
      ),
    ),
  );
}

/** A new `key` makes a new element, which plays its entrance. */
export function revealedSide(side: Reveal['sides'][number], key: Reveal['key'] | undefined, say: Say, name = ''): View {
  return view(
    'span',
    { class: 'hm-side', key: `${key}:${side.seat}`, style: tint(side.seat), 'data-won': side.won },
    name && forScreenReaders(name),
    side.die && dieView(side.die, say),
    part('pick', side.label),
    side.won && forScreenReaders(say('ui.won')),
  );
}

/** Two fighters' picks, face to face. In a larger fight each card shows its own. */
export function revealView({ people }: FightPage, { key, sides }: Reveal, say: Say): View {
  return part(
    'reveal',
    sides.map((side) => revealedSide(side, key, say, people[side.seat].name)),
  );
}
