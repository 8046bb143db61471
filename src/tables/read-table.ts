/** A table's text as definitions, each value checked by its macro's own option. */
import { messageOf, Mistake, quote } from '../kernel/mistake';
import { readId, readOptions, type OptionTable } from '../kernel/options';
import { unknownOption } from '../kernel/unknown-name';
import type { Problem } from '../twee/story';
import { isNotes, keywordFor } from './columns';
import { readCell } from './read-cell';
import { isIdHeading, readGrid, type Grid, type GridRow } from './read-grid';
import { MOST, problemAt, type Definition, type Table, type TableKind, type TableText } from './table';

const ID = 'id';
const NOTES = '#';

/** Runs `work`, and notes a Mistake that it throws as one of that cell. */
type InCell = (row: GridRow, column: string, work: () => void) => void;

/** A, B, and after Z, AA. */
const letterOf = (place: number): string =>
  (place < 26 ? '' : letterOf(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26));

function unknownColumn(heading: string, kind: TableKind, columns: OptionTable): Mistake {
  const stat = kind === 'fighter' ? ' A stat of your own needs its <<stat>> or <<ruleset>> in the story.' : '';
  return unknownOption(heading, Object.keys(columns), `To have a column left out, start its heading with #.${stat}`);
}

/** For each column: its option, ID, NOTES, or undefined where it has no heading. */
function readHeader(
  { header, rows }: Grid,
  kind: TableKind,
  columns: OptionTable,
  inCell: InCell,
): (string | undefined)[] {
  const keywords: (string | undefined)[] = [];
  for (const [place, cell] of header.cells.entries()) {
    const heading = cell.trim();
    if (!heading) continue;
    const keyword = heading.startsWith(NOTES) ? undefined : isIdHeading(heading) ? ID : keywordFor(heading, columns);
    const twin = keyword ? keywords.indexOf(keyword) : -1;
    keywords[place] = twin < 0 && keyword ? keyword : NOTES;
    inCell(header, letterOf(place), () => {
      if (twin >= 0) throw new Mistake(`Column ${letterOf(twin)} is ${keyword} already. Remove one of them.`);
      if (!keyword && !isNotes(heading) && rows.some(({ cells }) => cells[place]?.trim()))
        throw unknownColumn(heading, kind, columns);
    });
  }
  return keywords;
}

const isSpaced = ({ cells }: GridRow): boolean => cells.some((cell) => /^ +\S/.test(cell));

/** Where a row has more cells than it has headings, or -1. A list typed without quotes moves all that follows it. */
function strayCellIn(row: GridRow, { header }: Grid, keywords: (string | undefined)[]): number {
  const isShifted = row.cells.length > header.cells.length && isSpaced(row) && !isSpaced(header);
  return isShifted ? header.cells.length : row.cells.findIndex((cell, place) => !keywords[place] && cell.trim());
}

function strayCell(cell: string, separator: string): Mistake {
  const cause = cell.trim() ? `${quote(cell.trim())} is under no heading` : 'This row has more cells than headings';
  const quoting = separator === '\t' ? '' : ` A cell that holds a "${separator}" must be in quotes.`;
  return new Mistake(`${cause}. Head the column with an option, or with "notes".${quoting}`);
}

const isSum = (id: string, options: Definition['options']): boolean =>
  /^(totals?|sum|average)$/i.test(id) && Object.values(options).every((value) => typeof value === 'number');

/** It adds what is wrong to `problems`, and stops once those are too many to list. */
export function readTable({ file, kind, text }: TableText, columns: OptionTable, problems: Problem[]): Table {
  const grid = readGrid(text, file);
  const definitions: Definition[] = [];
  const inCell: InCell = (row, column, work) => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      problems.push(problemAt(file, row, messageOf(error).replace(`${column}: `, ''), column));
    }
  };
  const keywords = readHeader(grid, kind, columns, inCell);
  const headings = grid.header.cells.join();

  for (const row of grid.rows) {
    if (problems.length > MOST.problems) break;
    // A long table may repeat its headings.
    if (row.cells.join() === headings) continue;
    const stray = strayCellIn(row, grid, keywords);
    if (stray >= 0) {
      problems.push(problemAt(file, row, strayCell(row.cells[stray], grid.separator).message, letterOf(stray)));
      continue;
    }
    const options: Definition['options'] = {};
    for (const [place, cell] of row.cells.entries()) {
      const keyword = keywords[place];
      if (!keyword || keyword === ID || keyword === NOTES) continue;
      inCell(row, keyword, () => {
        const value = readCell(cell, columns[keyword], grid.separator);
        if (value === undefined) return;
        readOptions(columns, { [keyword]: value });
        options[keyword] = value;
      });
    }
    const id = row.cells[keywords.indexOf(ID)]?.trim().normalize() ?? '';
    inCell(row, ID, () => {
      if (isSum(id, options))
        throw new Mistake('This looks like a row of totals. Start it with # to have it left out.');
      if (id) definitions.push({ line: row.line, row: row.row, id: readId(id), options });
      // A column of tick boxes is FALSE in every row that is not used.
      else if (Object.values(options).some((value) => value !== false))
        throw new Mistake('This row has no id. Give it one, or start the row with # to have it left out.');
    });
  }
  return { file, kind, definitions };
}
