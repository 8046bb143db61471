/** A name may hold control characters, which a terminal would obey. */
export const printable = (line: string): string => line.replace(/\p{Cc}/gu, ' ');

/** Lines of columns, the first ranged left and the rest right, but for a last one that is a remark. */
export function columns(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column && column < widths.length - 1 ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
}
