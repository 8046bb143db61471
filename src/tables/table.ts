import { StoryError, type Problem } from '../twee/story';

/** By the name of a table, the macro that each of its rows becomes. Tables run in this order. */
export const TABLE_KINDS = { maneuvers: 'maneuver', gear: 'gear', items: 'item', fighters: 'fighter' } as const;

export type TableKind = (typeof TABLE_KINDS)[keyof typeof TABLE_KINDS];

/** docs/reference/tables.md lists these. */
export const MOST = { megabytes: 5, rows: 20_000, problems: 20 } as const;

export type CellValue = string | number | boolean;

/** `row` is as a spreadsheet counts. It differs from the line where a cell above holds a line break. */
export interface RowPlace {
  line: number;
  row: number;
}

export interface Definition extends RowPlace {
  id: string;
  options: Record<string, CellValue>;
}

export interface TableText {
  /** The path as the user would type it. */
  file: string;
  kind: TableKind;
  text: string;
}

export interface Table extends Omit<TableText, 'text'> {
  definitions: Definition[];
}

export const problemAt = (file: string, { line, row }: RowPlace, message: string, column?: string): Problem => ({
  file,
  line,
  cell: { row, column },
  message,
});

/** One slip in a column can be a mistake in every row, so only the first are listed. */
export function refuseRows(problems: Problem[]): void {
  const [next] = problems.slice(MOST.problems);
  const more = next ? [{ file: next.file, message: 'There are more mistakes. Mend these first.' }] : [];
  if (problems.length) throw new StoryError([...problems.slice(0, MOST.problems), ...more]);
}
