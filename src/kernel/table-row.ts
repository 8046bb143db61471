/** A macro that was made from a row of a table ends in a comment that says which, so that a mistake can name it. */
export const rowComment = (table: string, row: number): string => `/* ${table}:${row} */`;

/** `raw` is a macro's arguments. */
export function rowOf(raw: string): { table: string; row: number } | undefined {
  const [, table, row] = /\/\* ([^*]+\.[ct]sv):(\d+) \*\/\s*$/i.exec(raw) ?? [];
  return table ? { table, row: Number(row) } : undefined;
}

/** What the page adds to an error in such a macro. */
export function rowNote(raw: string): string {
  const origin = rowOf(raw);
  return origin ? ` See ${origin.table}, row ${origin.row}.` : '';
}
