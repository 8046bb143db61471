import { readFileSync } from 'node:fs';
import { builtInOptions } from '../../built-in';
import { TABLE_KINDS } from '../../tables/table';
import {
  decodeTable,
  isDelimited,
  isWorkbook,
  kindNamed,
  refuseLargeTable,
  SAVE_AS_CSV,
} from '../../tables/table-file';
import { withTables } from '../../tables/with-tables';
import type { Passage, Problem } from '../../twee/story';

const NAMES = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
  Object.keys(TABLE_KINDS).map((name) => `${name}.csv`),
);

/** Why a file that looks like a table is not read as one. A workbook beside its own CSV is that table's source. */
function whyLeftOut(file: string, tables: string[]): string | undefined {
  const kind = kindNamed(file);
  if (isDelimited(file)) return kind ? undefined : `If it is a table of definitions, name it ${NAMES}.`;
  if (!kind || tables.some((table) => kindNamed(table) === kind)) return undefined;
  if (/\.[ct]sv\.txt$/i.test(file)) return 'Take .txt off the end of its name.';
  return isWorkbook(file) ? SAVE_AS_CSV : undefined;
}

/** The passages, with the definitions of any tables among `files`. */
export function withTableFiles(
  passages: Passage[],
  files: { file: string; size: number }[],
  warnings: Problem[],
): Passage[] {
  const texts = files.flatMap(({ file, size }) => {
    const kind = isDelimited(file) && kindNamed(file);
    if (!kind) return [];
    refuseLargeTable(file, size);
    return { file, kind, text: decodeTable(readFileSync(file), file) };
  });
  const tables = texts.map(({ file }) => file);
  for (const { file } of files) {
    const fix = whyLeftOut(file, tables);
    if (fix) warnings.push({ file, line: 1, message: `this file is left out. ${fix}` });
  }
  return texts.length ? withTables(passages, texts, builtInOptions()) : passages;
}
