import { view, type Attributes, type Child } from '../../view/dom';

export const button = (label: Child, onclick: () => void, attributes: Attributes = {}): Child =>
  view('button', { type: 'button', onclick, ...attributes }, label);

export const note = (text: Child): Child => view('p', { class: 'note' }, text);

export const field = (label: string, control: Child): Child =>
  view('label', { class: 'field' }, view('span', {}, label), control);

export function fillSelect(select: HTMLSelectElement, labels: readonly string[], chosen: number): HTMLSelectElement {
  const isSame =
    select.length === labels.length && labels.every((label, index) => select.options[index].value === label);
  if (!isSame) select.replaceChildren(...labels.map((label) => new Option(label, label)));
  if (select.selectedIndex !== chosen) select.selectedIndex = chosen;
  return select;
}

/** Each of `notes` runs the whole width under its row. */
export function table(headings: readonly string[], rows: readonly Child[][], notes: readonly string[] = []): Child {
  return view(
    'table',
    {},
    view(
      'thead',
      {},
      view(
        'tr',
        {},
        headings.map((heading) => view('th', { scope: 'col' }, heading)),
      ),
    ),
    view(
      'tbody',
      {},
      rows.map((cells, place) => [
        view(
          'tr',
          { 'data-noted': Boolean(notes[place]) },
          cells.map((cell) => view('td', {}, cell)),
        ),
        notes[place] && view('tr', { class: 'notes' }, view('td', { colspan: headings.length }, note(notes[place]))),
      ]),
    ),
  );
}
