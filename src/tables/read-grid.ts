/** The cells of a table's text. */
import Papa from 'papaparse';
import { errorAt, StoryError } from '../twee/story';
import { problemAt, type RowPlace } from './table';

export interface GridRow extends RowPlace {
  /** As typed, with any spaces around them. */
  cells: string[];
  hasBadQuote: boolean;
}

export interface Grid {
  separator: string;
  header: GridRow;
  /** Those below the header that are not empty. */
  rows: GridRow[];
}

const SEPARATORS = [',', '\t', ';', '|'];

/** Excel takes this for an order, and does not count it as a row. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*\n/i;

/** The header is looked for in this many rows, which leaves room for a title. */
const TOP_ROWS = 50;

export const isIdHeading = (cell: string): boolean => /^\s*id\s*[:*]?\s*$/i.test(cell);

/** People type a space after a comma, and a quote that follows one would be read as text. */
function withQuotesFlush(text: string, separator: string): string {
  const mark = `\\u{${separator.charCodeAt(0).toString(16)}}`;
  return text.replace(new RegExp(`(?<=^|${mark}) *("[^"]*(?:""[^"]*)*") *(?=${mark}|$)`, 'gmu'), '$1');
}

function rowsOf(text: string, delimiter: string, firstLine: number, options: Papa.ParseConfig = {}): GridRow[] {
  const { data, errors } = Papa.parse<string[]>(withQuotesFlush(text, delimiter), {
    ...options,
    delimiter,
    newline: '\n',
  });
  // The TSV of Google Sheets quotes nothing, so a cell there may start with a quote of its own.
  if (delimiter === '\t' && !options.quoteChar && errors.some(({ code }) => code === 'InvalidQuotes'))
    return rowsOf(text, delimiter, firstLine, { ...options, quoteChar: '\0' });
  const faulty = new Set(errors.map(({ row }) => row));
  let next = firstLine;
  return data.flatMap((cells, index) => {
    const [line, joined] = [next, cells.join('')];
    next += joined.split('\n').length;
    return joined.trim() ? { line, row: index + 1, cells, hasBadQuote: faulty.has(index) } : [];
  });
}

const isComment = ({ cells }: GridRow): boolean => /^\s*#(?![A-Z/0]+[!?]|N\/A)/.test(cells[0]);

const headerIn = (rows: GridRow[]): GridRow | undefined =>
  rows.find((row) => row.cells.some(isIdHeading) && (row.cells[0].trim() === '#' || !isComment(row)));

/** The one that parts the header into most cells, if any gives a header. Papa Parse's own guess is misled by a title. */
function separatorOf(text: string): string | undefined {
  const widths = SEPARATORS.map((each) => headerIn(rowsOf(text, each, 1, { preview: TOP_ROWS }))?.cells.length ?? 0);
  const widest = Math.max(...widths);
  return widest ? SEPARATORS[widths.indexOf(widest)] : undefined;
}

/** Whether this is what a spreadsheet puts on the clipboard, headings included. Twee may have tabs too. */
export function isCopiedTable(text: string): boolean {
  const top = text.split(/\r\n?|\n/, TOP_ROWS);
  const header = top.findIndex((line) => line.split('\t').some(isIdHeading));
  return header >= 0 && /\S\t+\S/.test(top[header]) && !top.slice(0, header).some((line) => /^::|<</.test(line));
}

export function readGrid(whole: string, file: string): Grid {
  const [order = '', ordered] = SEPARATOR_LINE.exec(whole) ?? [];
  const text = whole.slice(order.length);
  if (!text.trim()) throw errorAt({ file, line: 1 }, 'this table is empty. Give it a row of headings, or remove it.');
  const separator = ordered ?? separatorOf(text) ?? SEPARATORS[0];
  const all = rowsOf(text, separator, order ? 2 : 1);
  const header = headerIn(all);
  const rows = all.filter((row) => row.row > (header?.row ?? 0) && !isComment(row));
  const faulty = [header ?? [], rows].flat().find(({ hasBadQuote }) => hasBadQuote);
  if (faulty) {
    const column = faulty.cells.findIndex((cell) => /["\n]/.test(cell));
    const message =
      'A quote is never closed, or has text after it. Put the whole cell in quotes, and double each quote inside it.';
    throw new StoryError([problemAt(file, faulty, message, header?.cells[column]?.trim() || undefined)]);
  }
  if (header) return { separator, header, rows };
  throw errorAt(
    { file, line: 1 },
    'no column is headed "id". A table starts with a row of headings, such as "id,name", parted by commas, semicolons or tabs.',
  );
}
