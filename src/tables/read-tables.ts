/** All of a story's tables, checked against each other and put in the order in which they can run. */
import type { Passage, Problem } from '../twee/story';
import { columnsOf, ownOptions, type MacroOptions } from './columns';
import { readTable } from './read-table';
import { MOST, problemAt, refuseRows, TABLE_KINDS, type Definition, type Table, type TableText } from './table';

/** The id that a definition starts from. One that is like its own id is like the stock one. */
export function originalOf({ id, options: { like } }: Definition): string | undefined {
  const original = like?.toString().toLowerCase();
  return original === id ? undefined : original;
}

/** In the order given, but each after what it needs. Those that need each other come last, in `circular`. */
function inOrder<Item>(items: readonly Item[], needs: (item: Item) => Item[]): { ordered: Item[]; circular: Item[] } {
  const done = new Set<Item>();
  const waiting = new Map<Item, Item[]>();
  for (const first of items) {
    const queue = [first];
    for (const item of queue) {
      const lacking = needs(item).find((each) => each !== item && !done.has(each));
      if (!lacking) {
        done.add(item);
        queue.push(...(waiting.get(item) ?? []));
      } else if (!waiting.get(lacking)?.push(item)) waiting.set(lacking, [item]);
    }
  }
  return { ordered: [...done], circular: items.filter((item) => !done.has(item)) };
}

/** A spreadsheet gets sorted, so a row may be `like` one below it. */
function sortedByLike(tables: Table[], problems: Problem[]): Table[] {
  const byId = new Map<string, { table: Table; definition: Definition }>();
  for (const table of tables) {
    for (const definition of table.definitions) {
      const first = byId.get(definition.id);
      if (!first) byId.set(definition.id, { table, definition });
      else {
        const place = `row ${first.definition.row}${first.table === table ? '' : ` of ${first.table.file}`}`;
        const message = `"${definition.id}" is already the id of ${place}. Give one of them another.`;
        problems.push(problemAt(table.file, definition, message, 'id'));
      }
    }
  }
  const sourceOf = (definition: Definition): ReturnType<typeof byId.get> => byId.get(originalOf(definition) ?? '');
  const sourceTables = (table: Table): Table[] => table.definitions.flatMap((each) => sourceOf(each)?.table ?? []);
  const { ordered, circular } = inOrder(tables, sourceTables);
  return [...ordered, ...circular].map((table) => {
    const rows = inOrder(table.definitions, (definition) => {
      const source = sourceOf(definition);
      return source?.table === table ? [source.definition] : [];
    });
    for (const definition of rows.circular) {
      const message = `"${originalOf(definition)}" leads round in a circle of rows that are like each other. Leave one blank.`;
      problems.push(problemAt(table.file, definition, message, 'like'));
    }
    return { ...table, definitions: rows.ordered };
  });
}

/** `passages` are the story's. It throws a StoryError that names each row and column at fault. */
export function readTables(texts: readonly TableText[], passages: readonly Passage[], options: MacroOptions): Table[] {
  const own = ownOptions(passages);
  const problems: Problem[] = [];
  let room: number = MOST.rows;
  const tables = texts.map((text) => {
    const table = readTable(text, columnsOf(text.kind, options, own), problems);
    const excess = table.definitions[room];
    const message = `A story's tables may hold ${MOST.rows} rows in all, and this is one more. Remove some.`;
    if (excess) refuseRows([problemAt(table.file, excess, message)]);
    room -= table.definitions.length;
    return table;
  });
  const sorted = Object.values(TABLE_KINDS).flatMap((kind) =>
    sortedByLike(
      tables.filter((table) => table.kind === kind),
      problems,
    ),
  );
  refuseRows(problems);
  return sorted;
}
