import { startSentence } from '../kernel/words';
import { h } from './dom';
import type { LogEntry } from './fight-page';

/** Older entries stay out of the layout until the reader goes looking, so a long fight costs no more to draw. */
const LAID_OUT = 10;
/** They leave it this many at a time, so that most turns hide none. */
const FOLDED_TOGETHER = 5;
/** More than this for each fighter at once is a reload, or a skip to the result, where the end matters most. */
const MOST_FRESH_EACH = 2;

function diceLines({ dice }: LogEntry): HTMLElement[] {
  return dice.map((text) => h('div', { class: 'hm-dice' }, startSentence(text)));
}

function entryElement(entry: LogEntry, showDice: boolean): HTMLElement {
  return h(
    'div',
    { class: 'hm-entry' },
    entry
      .lines()
      .map(({ content, source, builtIn }) =>
        h('div', { class: 'hm-line', 'data-source': source, 'data-built-in': builtIn }, content),
      ),
    entry.summary.map((text) => h('div', { class: 'hm-summary' }, startSentence(text))),
    showDice && diceLines(entry),
  );
}

export interface Log {
  element: HTMLElement;
  /** The entries that the latest press brought. */
  fresh(): HTMLElement[];
  /** Returns whether there is news. `fighters` says how many entries one press may bring. */
  draw(entries: LogEntry[], showDice: boolean, fighters: number): boolean;
}

/** The account of the fight. Each entry is built once and then left alone, so it is announced once. */
export function createLog(label: string): Log {
  const list = h('div', { class: 'hm-entries' });
  const element = h('div', { class: 'hm-log', role: 'log', 'aria-label': label, tabindex: 0 }, list);
  const rows: HTMLElement[] = [];
  let shown: LogEntry[] = [];
  let fresh: HTMLElement[] = [];
  let diceShown = false;

  /** Old text that comes into view is not news, so the log is then silent until its next entry. */
  function speak(live: 'polite' | 'off'): void {
    if (element.getAttribute('aria-live') !== live) element.setAttribute('aria-live', live);
  }

  function unfold(): void {
    if (!rows.some((row) => row.hidden)) return;
    speak('off');
    for (const row of rows) row.hidden = false;
  }

  function fold(): void {
    const kept = Math.max(LAID_OUT, fresh.length);
    if (rows[rows.length - kept - FOLDED_TOGETHER]?.hidden !== false) return;
    for (let index = rows.length - kept - 1; index >= 0 && !rows[index].hidden; index--) rows[index].hidden = true;
  }

  function rebuild(index: number, entry: LogEntry): void {
    speak('off');
    rows[index].replaceChildren(...entryElement(entry, diceShown).childNodes);
  }

  function draw(entries: LogEntry[], showDice: boolean, fighters: number): boolean {
    // Entries leave from the front. Then one stretch differs, which is mostly new entries at the back.
    const dropped = Math.max(
      0,
      shown.findIndex(({ key }) => key === entries[0]?.key),
    );
    const common = Math.min(entries.length, shown.length - dropped);
    let head = 0;
    let tail = 0;
    while (head < common && entries[head].key === shown[dropped + head].key) head++;
    while (head + tail < common && entries[entries.length - 1 - tail].key === shown[shown.length - 1 - tail].key)
      tail++;
    const added = entries.slice(head, entries.length - tail).map((entry) => entryElement(entry, showDice));
    for (const row of rows.splice(0, dropped)) row.remove();
    const replaced = rows.splice(head, rows.length - head - tail, ...added);
    for (const row of replaced) row.remove();
    for (const row of added) list.insertBefore(row, rows[head + added.length] ?? null);
    const editions = new Map(shown.map(({ key, edition }) => [key, edition]));
    entries.forEach((entry, index) => {
      if (editions.has(entry.key) && editions.get(entry.key) !== entry.edition) rebuild(index, entry);
    });
    shown = [...entries];

    if (showDice !== diceShown) {
      for (const line of list.querySelectorAll('.hm-dice')) line.remove();
      if (showDice) rows.forEach((row, index) => row.append(...diceLines(entries[index])));
    } else if (!added.length) return false;
    diceShown = showDice;

    const isNews = added.length > 0 && !tail;
    if (isNews) {
      for (const row of fresh) row.removeAttribute('data-fresh');
      fresh = added.slice(added.length > MOST_FRESH_EACH * fighters ? -Math.ceil(fighters / 2) : 0);
      for (const row of fresh) row.setAttribute('data-fresh', '');
    }
    fold();
    speak(added.length ? 'polite' : 'off');
    return isNews;
  }

  speak('polite');
  element.onfocus = unfold;
  element.onscroll = () => {
    // The log rests at its end, so scrollTop counts down from 0.
    if (element.scrollHeight + element.scrollTop < element.clientHeight * 1.5) unfold();
  };
  return { element, fresh: () => fresh, draw };
}
