/** Laying out text for a terminal. */

/** A name may hold control characters, or marks that turn text round, which a terminal would obey. */
export const printable = (line: string): string => line.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, ' ');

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

/** Breaks at spaces, and inside a word that is too long for a line. A no-break space holds, and is printed as a space. */
export function wrapped(text: string, width: number, first: string = '', rest: string = first): string[] {
  const room = Math.max(1, width - Math.max(first.length, rest.length));
  const lines: string[] = [];
  for (const word of printable(text).match(new RegExp(`[^ ]{1,${room}}`, 'gu')) ?? []) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + 1 + word.length <= room) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines.map((line, index) => (index ? rest : first) + line.replaceAll('\u00a0', ' '));
}
