import type { Say } from '../kernel/words';
import { actionButton } from './button';
import { h, patch, view, type View } from './dom';
import type { Narration } from './fight-page';
import { part } from './part';

/** Returns what draws the box. The field lives on between draws, so typing is never disturbed. */
export function createNarration(say: Say): (narration: Narration, prose: boolean) => View {
  const field = h('textarea', { rows: 3 });
  const counter = h('span', { class: 'hm-hint' });
  const count = (): void => patch(counter, say('ui.typed', { value: field.value.length, max: field.maxLength }));
  let filledFor: string | undefined;

  return (narration, prose) => {
    if (narration.key !== filledFor) field.value = narration.text;
    filledFor = narration.key;
    field.maxLength = narration.limit;
    field.oninput = () => {
      narration.type(field.value);
      count();
    };
    count();
    return view(
      'div',
      { class: 'hm-narration' },
      view('label', {}, part('label', narration.label), field),
      counter,
      actionButton(narration.keep, { prose }),
    );
  };
}
