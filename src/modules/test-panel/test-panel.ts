import { messageOf } from '../../kernel/mistake';
import { h, patch, type Child } from '../../view/dom';
import { inSlices } from '../../view/in-slices';

/** Long work that pauses often, and ends with what to show. */
export type Section = Iterator<unknown, Child>;

const CELL = 'padding:.1em .8em .1em 0;text-align:left;vertical-align:top';

const ROWS = 12;

export const heading = (title: string): HTMLElement => h('h2', { style: 'font-size:1.1em;margin:1em 0 .3em' }, title);

export const note = (text: string): Child => h('p', { style: 'margin:.3em 0' }, text);

/** A long one shows its first rows, and a button for the rest. */
export function table(headings: string[], rows: string[][]): Child {
  const row = (tag: 'th' | 'td', cells: string[]): HTMLElement =>
    h(
      'tr',
      {},
      cells.map((cell) => h(tag, { style: CELL }, cell)),
    );
  const element = h(
    'table',
    { style: 'overflow-wrap:break-word;width:100%' },
    row('th', headings),
    rows.slice(0, ROWS).map((cells) => row('td', cells)),
  );
  const showAll = (): void => {
    for (const cells of rows.slice(ROWS)) element.append(row('td', cells));
    // Focus would be lost with the button.
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
    more.remove();
  };
  const more = h('button', { type: 'button', onclick: showAll }, `Show all ${rows.length}`);
  return [element, rows.length > ROWS && more];
}

/** Works in slices, so that the fight stays playable, and stops once the reader has left the page. */
function fill(body: HTMLElement, work: Section): void {
  setTimeout(() =>
    inSlices(work, {
      wanted: () => body.isConnected,
      done: (result) => patch(body, result),
      failed: (error) => patch(body, messageOf(error)),
    }),
  );
}

/** Closed at first. No section starts work until it is opened. */
export function testPanel(sections: () => Record<string, Section>): HTMLElement {
  const summary = h(
    'summary',
    { style: 'padding:.8em 0;cursor:pointer' },
    'Haymaker test mode: odds, preview, mistakes, coverage',
  );
  const panel = h('details', { class: 'haymaker-sheet haymaker-test' }, summary);
  panel.ontoggle = () => {
    panel.ontoggle = null;
    for (const [title, work] of Object.entries(sections())) {
      const body = h('div', {}, 'Working…');
      panel.append(heading(title), body);
      fill(body, work);
    }
  };
  return panel;
}
