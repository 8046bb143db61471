import { startSentence } from '../core/words';
import { h } from './dom';
import type { LogEntry } from './fight-page';

/** Older entries stay out of the layout until the reader goes looking, so a long fight costs no more to draw. */
const LAID_OUT = 10;
/** They leave it this many at a time, so that most turns hide none. */
const FOLDED_TOGETHER = 5;
/** More than this at once is a skip to the result, where the end matters most. */
const MOST_FRESH = 3;

function diceLines({ dice }: LogEntry): HTMLElement[] {
  return dice.map((text) => h('div', { class: 'hm-dice' }, text));
}

function entryElement(entry: LogEntry, showDice: boolean): HTMLElement {
  return h(
    'div',
    { class: 'hm-entry' },
    entry.lines().map(({ content, source }) => h('div', { class: 'hm-line', 'data-source': source }, content)),
    entry.summary.map((text) => h('div', { class: 'hm-summary' }, startSentence(text))),
    showDice && diceLines(entry),
  );
}

export interface Log {
  element: HTMLElement;
  draw(entries: LogEntry[], showDice: boolean): void;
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
    if (rows[rows.length - LAID_OUT - FOLDED_TOGETHER]?.hidden !== false) return;
    for (let index = rows.length - LAID_OUT - 1; index >= 0 && !rows[index].hidden; index--) rows[index].hidden = true;
  }

  /** It measures, so it waits for the frame in which the browser lays the page out anyway. */
  function showLatest(): void {
    element.scrollTop = Math.min(0, element.clientHeight - list.offsetHeight + (fresh[0]?.offsetTop ?? 0));
  }

  function draw(entries: LogEntry[], showDice: boolean): void {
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
    shown = [...entries];

    if (showDice !== diceShown) {
      for (const line of list.querySelectorAll('.hm-dice')) line.remove();
      if (showDice) rows.forEach((row, index) => row.append(...diceLines(entries[index])));
    } else if (!added.length) return;
    diceShown = showDice;

    if (added.length && !tail) {
      for (const row of fresh) row.removeAttribute('data-fresh');
      fresh = added.slice(added.length > MOST_FRESH ? -1 : 0);
      for (const row of fresh) row.setAttribute('data-fresh', '');
    }
    fold();
    speak(added.length ? 'polite' : 'off');
    globalThis.requestAnimationFrame?.(showLatest);
  }

  speak('polite');
  element.onfocus = unfold;
  element.onscroll = () => {
    // The log rests at its end, so scrollTop counts down from 0.
    if (element.scrollHeight + element.scrollTop < element.clientHeight * 1.5) unfold();
  };
  return { element, draw };
}
