/** A playtest's own page, inside the workshop's. A shadow root keeps the styles of each from the other. */
import { PLAYTEST_STYLES } from '../../tools/playtest/telling/styles';
import type { Html } from '../../tools/report/html';
import { closestTo, makeElement } from '../../view/dom';

export interface ReportListener {
  openPassage(name: string): void;
  openRun(id: string): void;
}

const ROW = '[data-run],[data-passage]';
const STYLES = `${PLAYTEST_STYLES.replace(/:root|^body\b/gm, ':host').replace(/^main\b/gm, '.page')}
:host { display: block; --page: var(--chrome); --card: var(--paper); }
.page { padding: 0.75rem 0.6rem; }
h1, .page .figures dd { font-size: 1.4rem; }
section { padding: 0.75rem 1rem; }
${ROW} { cursor: pointer; }
:is(li, tr):is(${ROW}):hover { background: var(--wash); }
:focus-visible { outline: 2px solid var(--option); outline-offset: 1px; }`;

export function reportView({ markup }: Html, listener: ReportListener): HTMLElement {
  const host = makeElement('div', { class: 'report' });
  const page = Object.assign(makeElement('div', { class: 'page' }), { innerHTML: markup });
  host.attachShadow({ mode: 'open' }).append(makeElement('style', {}, STYLES), page);
  function open(event: Event): void {
    const { run, passage } = closestTo(event, ROW)?.dataset ?? {};
    if (run !== undefined) listener.openRun(run);
    else if (passage !== undefined) listener.openPassage(passage);
  }
  // One who drags over a message wants to copy it.
  page.onclick = (event) => void ((closestTo(event, 'button') || !String(getSelection())) && open(event));
  return host;
}
