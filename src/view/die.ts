import type { Die } from '../kernel/screen';
import type { Say } from '../kernel/words';
import { view, type View } from './dom';

/** The styles draw it: pips on a d6, a numeral on other dice, and a closed fist while it is hidden. */
export function dieView({ face, sides, spent }: Die, say: Say): View {
  const die = face === null ? say('ui.die.hidden') : say('ui.die', { face, sides });
  return view('span', {
    class: face === null ? 'hm-fist' : 'hm-die',
    role: 'img',
    'aria-label': spent ? say('ui.die.spent', { die }) : die,
    'data-face': face ?? undefined,
    'data-sides': sides,
    'data-spent': spent,
  });
}
