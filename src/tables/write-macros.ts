import { rowComment } from '../kernel/table-row';
import type { Passage } from '../twee/story';
import type { CellValue, Table } from './table';
import { fileNameOf, isDelimited } from './table-file';

/** What would be taken for a macro, a link, a comment or the end of a line, by SugarCube or by an editor. */
const MARKUP = /<(?=[<!])|>(?=>)|\[(?=\[|[<>]?img\[)|\/(?=[*%])|[\u2028\u2029]/g;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

const written = (value: CellValue): string => JSON.stringify(value).replace(MARKUP, escaped);

/** The file's name, without what would end a comment or a quote. */
const labelOf = ({ file }: Table): string =>
  fileNameOf(file)
    .normalize()
    .replace(/[^\p{L}\p{M}\p{N} ().-]+/gu, '-');

/** A line for each row. The long names are ours even in a story that has an `<<item>>` of its own. */
export function macrosOf(table: Table): string[] {
  return table.definitions.map(({ id, options, row }) => {
    const pairs = Object.entries(options).map(([keyword, value]) => `${keyword} ${written(value)}`);
    const origin = isDelimited(table.file) ? [rowComment(labelOf(table), row)] : [];
    return `<<${[`haymaker-${table.kind}`, written(id), ...pairs, ...origin].join(' ')}>>`;
  });
}

/** Each table with the passage that holds its macros, which is named after the file. Two folders may hold one name. */
export function withPassages(tables: readonly Table[]): { table: Table; passage: Passage }[] {
  const counts = new Map<string, number>();
  return tables.map((table) => {
    const label = labelOf(table);
    const count = (counts.get(label) ?? 0) + 1;
    counts.set(label, count);
    const name = count > 1 ? `${label} ${count}` : label;
    const lines = table.definitions.map(({ line }) => line);
    // Without the backslash each line leaves a <br>, and thousands of those slow the story's start.
    const text = macrosOf(table).join('\\\n');
    return { table, passage: { name, tags: [], text, file: table.file, line: 1, textLine: 1, lines } };
  });
}
