/** The account of the fight. Each entry is built once and then left alone, so it is announced once. */
import { h, type VNode } from 'preact';
import { startSentence } from '../kernel/words';
import { isolated, isolateText } from './direction';
import { makeElement, setAttributes } from './dom';
import type { FightPage, LogEntry } from './fight-page';

/** Older entries are hidden until the reader goes looking, so a long fight costs no more to lay out. */
const LEAST_SHOWN = 10;
/** They are hidden this many at a time, so that most turns hide none. */
const HIDDEN_TOGETHER = 5;
/** More than this for each fighter at once is a reload, or a skip to the result, where the end matters most. */
const MOST_FRESH_EACH = 4;

function block(name: string, content: Node | string, tag: string = 'div'): HTMLElement {
  const element = document.createElement(tag);
  element.className = name;
  element.append(content);
  isolateText(element);
  return element;
}

/** The lines are real nodes, which may have the story's listeners on them, so they are kept unless they are `stale`. */
function fillRow(row: HTMLElement, entry: LogEntry, showDice: boolean, stale: boolean): void {
  while (row.lastElementChild && (stale || !row.lastElementChild.matches('.hm-line,.hm-stand-in')))
    row.lastElementChild.remove();
  for (const { content, source, builtIn, isFact, figure, standIn } of stale ? entry.lines() : []) {
    const line = row.appendChild(block('hm-line', content));
    setAttributes(line, { 'data-source': source, 'data-built-in': builtIn, 'data-fact': isFact });
    if (figure) line.append(' ', block('hm-tally', figure, 'small'));
    // A screen reader has the whole line, and needs no stand-in.
    if (standIn)
      row.append(makeElement('div', { class: 'hm-stand-in', 'data-text': isolated(standIn), 'aria-hidden': 'true' }));
  }
  for (const text of entry.summary) row.append(block('hm-summary', startSentence(text)));
  for (const text of showDice ? entry.dice : []) row.append(block('hm-dice', startSentence(text)));
}

export interface Log {
  view: VNode;
  /** Brings the entries up to `page`, and returns whether there are new ones at the end. */
  update(page: FightPage, before?: FightPage): boolean;
  /** Keeps the entries after this one out of sight, or with no key shows them all. A screen reader has them anyway. */
  showUpTo(key?: string): HTMLElement | undefined;
}

/**
 * Each entry is drawn apart and then put in whole. In one tree, its lines would be added to an entry that was already
 * on the page, and a screen reader would hear them twice.
 */
export function createLog(label: string): Log {
  const list = makeElement('div', { class: 'hm-entries' });
  const rowsByKey = new Map<string, HTMLElement>();
  let rows: HTMLElement[] = [];
  let fresh: HTMLElement[] = [];

  /** Old text that comes into view is not news, so the log is then silent until its next entry. */
  function speak(live: 'polite' | 'off'): void {
    if (list.parentElement) setAttributes(list.parentElement, { 'aria-live': live });
  }

  function showAll(): void {
    if (!rows.some((row) => row.hidden)) return;
    speak('off');
    for (const row of rows) row.hidden = false;
  }

  function hideOldest(): void {
    const first = rows.length - Math.max(LEAST_SHOWN, fresh.length);
    if (rows[first - HIDDEN_TOGETHER]?.hidden !== false) return;
    for (let index = first - 1; index >= 0 && !rows[index].hidden; index--) rows[index].hidden = true;
  }

  function update({ log: entries, showDice, people }: FightPage, before?: FightPage): boolean {
    const editions = new Map(before?.log.map(({ key, edition }) => [key, edition]));
    const isDiceToggled = showDice !== !!before?.showDice;
    const added: HTMLElement[] = [];
    rows = [];
    for (const entry of entries) {
      const row = rowsByKey.get(entry.key) ?? makeElement('div', { class: 'hm-entry' });
      const isNew = !editions.has(entry.key);
      const isStale = isNew || editions.get(entry.key) !== entry.edition;
      if (isStale || isDiceToggled) {
        if (!isNew) speak('off');
        fillRow(row, entry, showDice, isStale);
      }
      if (isNew) {
        list.insertBefore(row, rows.length ? rows[rows.length - 1].nextSibling : list.firstChild);
        rowsByKey.set(entry.key, row);
        added.push(row);
      }
      rows.push(row);
      editions.delete(entry.key);
    }
    for (const gone of editions.keys()) {
      rowsByKey.get(gone)?.remove();
      rowsByKey.delete(gone);
    }

    const isNews = added.includes(rows[rows.length - 1]);
    if (isNews) {
      for (const row of fresh) setAttributes(row, { 'data-fresh': false });
      fresh = added.slice(added.length > MOST_FRESH_EACH * people.length ? -Math.ceil(people.length / 2) : 0);
      for (const row of fresh) setAttributes(row, { 'data-fresh': true });
    }
    if (added.length || isDiceToggled) hideOldest();
    if (added.length) speak('polite');
    return isNews;
  }

  function showUpTo(key?: string): HTMLElement | undefined {
    const last = key === undefined ? undefined : rowsByKey.get(key);
    const end = last ? rows.indexOf(last) : rows.length;
    rows.forEach((row, place) => row.toggleAttribute('data-due', place > end));
    return last;
  }

  function onScroll({ currentTarget: box }: { currentTarget: Element }): void {
    // The log rests at its end, so scrollTop counts down from 0.
    if (box.scrollHeight + box.scrollTop < box.clientHeight * 1.5) showAll();
  }

  const view = (
    <div
      class="hm-log"
      role="log"
      aria-label={label}
      aria-live="polite"
      tabindex={0}
      onFocus={showAll}
      onScroll={onScroll}
      ref={(box) => box?.append(list)}
    />
  );
  return { view, update, showUpTo };
}
