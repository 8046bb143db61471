import { messageOf } from '../../core/mistake';
import { h, patch, type Child } from '../dom';
import { inSlices } from '../in-slices';

/** Long work that pauses often, and ends with what to show. */
export type Section = Iterator<unknown, Child>;

const CELL = 'padding:.1em .8em .1em 0;text-align:left;vertical-align:top';

export function table(headings: string[], rows: (string | number)[][]): Child {
  const row = (tag: 'th' | 'td', cells: (string | number)[]): Child =>
    h(
      'tr',
      {},
      cells.map((cell) => h(tag, { style: CELL }, cell)),
    );
  return h(
    'table',
    { style: 'overflow-wrap:break-word;width:100%' },
    row('th', headings),
    rows.map((cells) => row('td', cells)),
  );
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
export function testPanel(sections: Record<string, Section>): HTMLElement {
  const summary = h(
    'summary',
    { style: 'padding:.8em 0;cursor:pointer' },
    'Haymaker test mode: odds, mistakes, coverage',
  );
  const panel = h('details', { class: 'haymaker-sheet haymaker-test' }, summary);
  panel.ontoggle = () => {
    panel.ontoggle = null;
    for (const [title, work] of Object.entries(sections)) {
      const body = h('div', {}, 'Working…');
      panel.append(h('h2', { style: 'font-size:1.1em;margin:1em 0 .3em' }, title), body);
      fill(body, work);
    }
  };
  return panel;
}
