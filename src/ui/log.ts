import { h } from './dom';
import type { LogEntry } from './fight-page';

/** Older entries stay out of the layout until the reader goes looking, so a long fight costs no more to draw. */
const LAID_OUT = 10;
/** More than this at once is a skip to the result, where the end matters most. */
const MOST_FRESH = 3;

function entryElement(entry: LogEntry): HTMLElement {
  return h(
    'div',
    { class: 'hm-entry' },
    entry.lines().map(({ content, source }) => h('div', { class: 'hm-line', 'data-source': source }, content)),
    entry.summary.map((text) => h('div', { class: 'hm-summary' }, text)),
  );
}

export interface Log {
  element: HTMLElement;
  /** Returns whether any entry is new. */
  draw(entries: LogEntry[], showDice: boolean): boolean;
}

/** The account of the fight. Each entry is built once and then left alone, so it is announced once. */
export function createLog(label: string): Log {
  const list = h('div', { class: 'hm-entries' });
  const element = h(
    'div',
    { class: 'hm-log', role: 'log', 'aria-live': 'polite', 'aria-label': label, tabindex: 0 },
    list,
  );
  let keys: string[] = [];
  let diceShown = false;
  let fresh: HTMLElement[] = [];
  const rows: HTMLElement[] = [];

  /** Old text that comes into view is not news, so the log is silent until its next entry. */
  function unfold(): void {
    if (!rows[0]?.hidden) return;
    element.setAttribute('aria-live', 'off');
    for (const row of rows) row.hidden = false;
  }
  element.onfocus = unfold;
  element.onscroll = () => {
    // The log is anchored at its end, so scrollTop counts down from 0.
    if (element.scrollHeight + element.scrollTop < element.clientHeight * 1.5) unfold();
  };

  /** It measures, so it waits for the frame in which the browser lays the page out anyway. */
  function showLatest(): void {
    const top = fresh[0]?.offsetTop ?? 0;
    element.scrollTop = Math.min(0, element.clientHeight - list.offsetHeight + top);
  }

  function draw(entries: LogEntry[], showDice: boolean): boolean {
    // Entries leave from the front, and change or arrive at the back.
    const dropped = Math.max(0, keys.indexOf(entries[0]?.key));
    let kept = 0;
    while (kept < entries.length && entries[kept].key === keys[dropped + kept]) kept++;
    const added = entries.slice(kept).map(entryElement);
    for (const row of [...rows.splice(0, dropped), ...rows.splice(kept, Infinity, ...added)]) row.remove();
    keys = entries.map(({ key }) => key);

    const diceToggled = showDice !== diceShown;
    diceShown = showDice;
    for (let index = diceToggled ? 0 : kept; index < rows.length; index++) {
      const { dice } = entries[index];
      if (showDice) rows[index].append(...dice.map((text) => h('div', { class: 'hm-dice' }, text)));
      else if (diceToggled) for (const line of rows[index].querySelectorAll('.hm-dice')) line.remove();
    }

    if (added.length) {
      for (const row of fresh) row.removeAttribute('data-fresh');
      fresh = added.slice(added.length > MOST_FRESH ? -1 : 0);
      for (const row of fresh) row.setAttribute('data-fresh', '');
      for (let index = rows.length - LAID_OUT - 1; index >= 0 && !rows[index].hidden; index--)
        rows[index].hidden = true;
      list.append(...added);
    }
    if (added.length || diceToggled) {
      const live = added.length ? 'polite' : 'off';
      if (element.getAttribute('aria-live') !== live) element.setAttribute('aria-live', live);
      globalThis.requestAnimationFrame?.(showLatest);
    }
    return added.length > 0;
  }

  return { element, draw };
}
