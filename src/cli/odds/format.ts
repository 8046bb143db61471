/** Never rounds a doubt to a certainty. */
export function percent(chance: number, digits: number = 1): string {
  const least = 10 ** -digits;
  const figure = chance * 100;
  if (chance > 1e-12 && figure < least / 2) return `<${least.toFixed(digits)}%`;
  if (chance < 1 - 1e-12 && figure >= 100 - least / 2) return `>${(100 - least).toFixed(digits)}%`;
  return `${Math.max(0, figure).toFixed(digits)}%`;
}

export const grouped = (value: number, digits: number = 0): string =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

/** A name may hold control characters, which a terminal would obey. */
export const printable = (line: string): string => line.replace(/\p{Cc}/gu, ' ');

/** Lines of columns, the first ranged left and the rest right, but for a last one that is a remark. */
export function columns(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column && column < widths.length - 1 ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
}
