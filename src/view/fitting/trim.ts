/** Cuts the latest entries of the log down to the room that they have. The facts are never cut. */

const heightOf = (element: Element): number => element.getBoundingClientRect().height;
const totalHeight = (elements: Element[]): number => elements.reduce((total, each) => total + heightOf(each), 0);
const freshEntries = (log: HTMLElement): Element[] => [...log.querySelectorAll('[data-fresh]')];

/**
 * What may be cut, the most wanted first: the dice that the reader asked for, the story's prose, and last the built-in
 * lines, which only repeat the facts. Of each, the newest comes first.
 */
function trimmable(log: HTMLElement): HTMLElement[] {
  const newestFirst = freshEntries(log).reverse();
  return ['.hm-dice', '.hm-line:not([data-built-in])', '.hm-line[data-built-in]'].flatMap((kind) =>
    newestFirst.flatMap((entry) => [...entry.querySelectorAll<HTMLElement>(kind)]),
  );
}

export function untrim(log: HTMLElement): void {
  for (const line of log.querySelectorAll('[data-lines]')) line.removeAttribute('data-lines');
}

/** The heights of the latest entries, untrimmed: whole, and with only their facts. */
export function measureEntries(log: HTMLElement): { whole: number; facts: number } {
  const whole = totalHeight(freshEntries(log));
  return { whole, facts: whole - totalHeight(trimmable(log)) };
}

/** Shares `spare` pixels among the lines. Those that get too few are cut short, or left to screen readers. */
export function trim(log: HTMLElement, spare: number): void {
  const lines = trimmable(log);
  // Everything is measured before anything is changed, so that the page is laid out once.
  while (lines.length && heightOf(lines[0]) <= spare) spare -= totalHeight(lines.splice(0, 1));
  if (!lines.length) return;
  const rows = Math.max(0, Math.floor(spare / parseFloat(getComputedStyle(lines[0]).lineHeight))) || 0;
  lines.forEach((line, index) => (line.dataset.lines = String(index ? 0 : rows)));
  lines[0].style.setProperty('--_lines', String(rows));
}
