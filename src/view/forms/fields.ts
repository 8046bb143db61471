import { view, type Child } from '../dom';
import { part } from '../part';

/** What has been filled in so far, by field name. A ticked box holds "on". */
export type Answers = Record<string, string | undefined>;

export interface Pick {
  value: string;
  label: string;
  hint?: string;
}

/** Builds labelled controls that show `answers`. `change` hears each edit. */
export interface Fields {
  text(name: string, label: string, limit: number, rows?: number): Child;
  radios(name: string, label: string, picks: Pick[]): Child;
  tick(name: string, label: string): Child;
}

export const group = (legend: string, ...children: Child[]): Child =>
  view('fieldset', {}, view('legend', {}, legend), children);

export function fieldsOf(answers: Answers, change: (name: string, value: string) => void): Fields {
  const box = (type: string, name: string, checked: boolean, { value, label, hint }: Pick): Child => {
    const onchange = ({ target }: Event): void => change(name, (target as HTMLInputElement).checked ? value : '');
    const input = view('input', { type, name, value, checked, onchange });
    return view(
      'label',
      { key: name + value, class: 'hm-pick' },
      input,
      view('span', {}, label, hint && [' ', part('about', hint)]),
    );
  };
  return {
    text(name, label, maxlength, rows) {
      const oninput = ({ target }: Event): void => change(name, (target as HTMLInputElement).value.slice(0, maxlength));
      const value = answers[name] ?? '';
      const input = rows
        ? view('textarea', { name, rows, maxlength, oninput }, value)
        : view('input', { type: 'text', name, maxlength, value, oninput, autocomplete: 'off' });
      return view('label', { key: name, class: 'hm-field' }, label, input);
    },
    radios: (name, label, picks) =>
      group(
        label,
        picks.map((pick) => box('radio', name, answers[name] === pick.value, pick)),
      ),
    tick: (name, label) => box('checkbox', name, Boolean(answers[name]), { value: 'on', label }),
  };
}
