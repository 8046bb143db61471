import type { Seat } from '../core/fighter';
import type { Meter } from '../core/screen';
import { startSentence, type Say } from '../core/words';
import { dieView } from './die';
import { view, type View } from './dom';
import type { FightPage } from './fight-page';
import { part, tint } from './part';
import { revealedSide } from './stage';

/** Any more would be too thin to count, so they are drawn as a bar. */
const MOST_PIPS = 12;

function meterView({ label, value, max, pips }: Meter, say: Say, name?: string): View {
  const amount = say('ui.amount', { value, max });
  const role = name
    ? {
        role: 'meter',
        'aria-label': say('ui.meter', { name, label }),
        'aria-valuemin': 0,
        'aria-valuenow': value,
        'aria-valuemax': max,
        'aria-valuetext': amount,
        'data-low': !pips && value * 4 <= max,
      }
    : { role: 'img', 'aria-label': `${label} ${amount}` };
  return view(
    'span',
    { class: 'hm-meter', ...role },
    part('label', label),
    pips && max <= MOST_PIPS
      ? part(
          'pips',
          Array.from({ length: max }, (_, pip) => view('i', { 'data-on': pip < value })),
        )
      : [view('span', { class: 'hm-bar', style: `--_full:${value / max || 0}` }), view('b', {}, `${value}/${max}`)],
  );
}

/** `change` is how far the first meter moved in the latest exchange. */
export function cardView(page: FightPage, seat: Seat, change: number, say: Say): View {
  const { people, screen } = page;
  const { name, portraitUrl } = people[seat];
  const { meters, stats, states, dice, out } = screen.cards[seat];
  return view(
    'div',
    { class: 'hm-card', role: 'group', 'aria-label': name, style: tint(seat), 'data-out': out },
    view(
      'span',
      { class: 'hm-portrait', 'aria-hidden': true, 'data-initial': /[\p{L}\p{N}]/u.exec(name)?.[0] },
      portraitUrl && view('img', { key: portraitUrl, src: portraitUrl, alt: '', onerror: hideBroken }),
      change !== 0 && view('b', { key: meters[0].value, 'data-change': change > 0 ? `+${change}` : `−${-change}` }),
    ),
    view('b', { class: 'hm-name', title: name }, startSentence(name)),
    meters.map((meter, index) => meterView(meter, say, index ? undefined : name)),
    dice &&
      part(
        'pool',
        dice.map((die) => dieView(die, say)),
      ),
    people.length > 2 && revealedSide(page, seat, say),
    part(
      'facts',
      stats.map(({ label, value }) => part('stat', `${label} `, view('b', {}, value), ' ')),
      (out && !states.length ? [say('ui.out')] : states).map((state) => part('state', state, ' ')),
    ),
  );
}

/** Uncovers the fighter's initial. */
function hideBroken(event: Event): void {
  (event.target as HTMLElement).hidden = true;
}
