/** Cuts the latest entries of the log down to the room that they have. The facts are never cut. */

const heightOf = (element: Element): number => element.getBoundingClientRect().height;
const sum = (heights: number[]): number => heights.reduce((total, height) => total + height, 0);

/**
 * What may be cut, the dearest first: the working that the reader asked for, the story's prose, and last the built-in
 * lines, which only repeat the facts. Of each, the newest comes first.
 */
function trimmable(fresh: HTMLElement[]): HTMLElement[] {
  const newestFirst = [...fresh].reverse();
  return ['.hm-dice', '.hm-line:not([data-built-in])', '.hm-line[data-built-in]'].flatMap((kind) =>
    newestFirst.flatMap((entry) => [...entry.querySelectorAll<HTMLElement>(kind)]),
  );
}

export function untrim(log: HTMLElement): void {
  for (const line of log.querySelectorAll('[data-lines]')) line.removeAttribute('data-lines');
}

/** The heights of untrimmed entries: whole, and with only their facts. */
export function heightsOf(fresh: HTMLElement[]): { whole: number; facts: number } {
  const whole = sum(fresh.map(heightOf));
  return { whole, facts: whole - sum(trimmable(fresh).map(heightOf)) };
}

/** Shares `spare` pixels among the lines. Those that get too few are cut short, or left to screen readers. */
export function trim(fresh: HTMLElement[], spare: number): void {
  // Everything is measured before anything is changed, so that the page is laid out once.
  const lines = trimmable(fresh).map((line) => ({ line, height: heightOf(line) }));
  const first = lines.findIndex((_, place) => sum(lines.slice(0, place + 1).map(({ height }) => height)) > spare);
  if (first < 0) return;
  const left = spare - sum(lines.slice(0, first).map(({ height }) => height));
  const rows = Math.max(0, Math.floor(left / parseFloat(getComputedStyle(lines[first].line).lineHeight))) || 0;
  lines.slice(first).forEach(({ line }, place) => (line.dataset.lines = String(place ? 0 : rows)));
  lines[first].line.style.setProperty('--_lines', String(rows));
}
