/** Laying out text for a terminal. */

/** A name may hold control characters, which a terminal would obey. */
export const printable = (line: string): string => line.replace(/\p{Cc}/gu, ' ');

/** Lines of columns. Unless told which, all but the first and the last are ranged right. */
export function columns(
  rows: string[][],
  isRight = (column: number): boolean => column > 0 && column < rows[0].length - 1,
): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    isRight(column) ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
}

/** Breaks between words. A word that is too long for a line is left whole, so that it can be copied. */
export function wrapped(text: string, width: number, first: string = '', rest: string = first): string[] {
  const [word, ...words] = printable(text).trim().split(/ +/);
  const lines = [first + word];
  for (const next of words) {
    if (lines[lines.length - 1].length + 1 + next.length > width) lines.push(rest + next);
    else lines[lines.length - 1] += ` ${next}`;
  }
  return lines;
}
