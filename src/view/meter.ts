import type { Meter } from '../kernel/screen';
import type { Say } from '../kernel/words';
import { view, type Attributes, type View } from './dom';
import { part } from './part';

/** Any more would be too thin to count, so they are drawn as a bar. */
const MOST_PIPS = 12;

/** What makes an element a fighter's one `role="meter"`, in any look. */
export function meterRole({ label, value, max }: Meter, name: string, say: Say): Attributes {
  return {
    role: 'meter',
    'aria-label': say('ui.meter', { name, label }),
    'aria-valuemin': 0,
    'aria-valuenow': value,
    'aria-valuemax': max,
    'aria-valuetext': say('ui.amount', { value, max }),
  };
}

/** With a `name`, it is that fighter's first meter. */
export function meterView(meter: Meter, say: Say, name?: string): View {
  const { label, value, max, pips } = meter;
  const isPips = pips && max <= MOST_PIPS;
  const role =
    name === undefined
      ? { role: 'img', 'aria-label': `${label} ${say('ui.amount', { value, max })}` }
      : { ...meterRole(meter, name, say), 'data-low': !pips && value * 4 <= max };
  return view(
    'span',
    { class: 'hm-meter', 'data-term': label, 'data-bar': !isPips, ...role },
    part('label', label),
    isPips
      ? part(
          'pips',
          Array.from({ length: max }, (_, pip) => view('i', { 'data-on': pip < value })),
        )
      : [
          view('span', { class: 'hm-bar', style: `--_full:${Math.min(1, value / max) || 0}` }),
          view('b', {}, `${value}/${max}`),
        ],
  );
}
