/** Cuts the latest entries of the log down to the room that they have. The facts are never cut. */

/** What may be cut, the most wanted first: the dice that the reader asked for, the story's prose, and plain built-in lines. */
const TRIMMABLE = ['.hm-dice', '.hm-line:not([data-built-in])', '.hm-line[data-built-in]'];

/** `height` is what cutting it would save: its own, less that of the sentence that would then stand in for it. */
type MeasuredLine = [line: HTMLElement, height: number];

/** The latest entries, untrimmed. */
export interface MeasuredEntries {
  whole: number;
  /** Their height with only their facts. */
  facts: number;
  /** Those that may be cut, the most wanted first. Of each kind, the newest comes first. */
  lines: MeasuredLine[];
}

const heightOf = (element: Element): number => element.getBoundingClientRect().height;

export function untrim(log: HTMLElement): void {
  for (const line of log.querySelectorAll('[data-lines]')) line.removeAttribute('data-lines');
}

export function measureEntries(log: HTMLElement): MeasuredEntries {
  const byKind = TRIMMABLE.map((): MeasuredLine[] => []);
  let whole = 0;
  for (const entry of [...log.querySelectorAll('[data-fresh]')].reverse()) {
    whole += heightOf(entry);
    for (const line of entry.querySelectorAll<HTMLElement>('.hm-dice,.hm-line:not([data-fact])')) {
      const next = line.nextElementSibling;
      const height = heightOf(line) - (next?.matches('.hm-stand-in') ? next.scrollHeight : 0);
      // A fraction of a pixel is only the rounding of scrollHeight.
      if (height > 2) byKind[TRIMMABLE.findIndex((kind) => line.matches(kind))].push([line, height]);
    }
  }
  const lines = byKind.flat();
  return { whole, lines, facts: lines.reduce((rest, [, height]) => rest - height, whole) };
}

/** Shares `spare` pixels among the lines. Those that get too few are cut short, or left to screen readers. */
export function trim(lines: MeasuredLine[], spare: number): void {
  const first = lines.findIndex(([, height]) => (spare -= height) < 0);
  if (first < 0) return;
  const [line, height] = lines[first];
  const rows = Math.max(0, Math.floor((spare + height) / parseFloat(getComputedStyle(line).lineHeight))) || 0;
  for (const [each] of lines.slice(first)) each.dataset.lines = String(each === line ? rows : 0);
  if (rows) line.style.setProperty('--_lines', String(rows));
}
