/** Tables that are dropped, picked or pasted. */
import { messageOf, Mistake } from '../../kernel/mistake';
import { TABLE_KINDS, type TableKind, type TableText } from '../../tables/table';
import { decodeTable, isWorkbook, kindNamed, refuseLargeTable, SAVE_AS_CSV } from '../../tables/table-file';
import { addCells, addTables } from '../draft/add-tables';
import type { TextEdit } from '../draft/split-twee';
import { openDialog, type Entry } from './dialog';
import type { MenuParts } from './layout';
import { note } from './parts';

const PASTED = 'The pasted cells';

/** A table can have several mistakes, a line each. */
export function showFailure(error: unknown): void {
  const causes = messageOf(error).split('\n');
  openDialog(
    'That could not be opened',
    [...causes, 'Your work is as it was.'].map((line) => note(line)),
  );
}

function reporting(work: () => void): void {
  try {
    work();
  } catch (error) {
    showFailure(error);
  }
}

const kindEntries = (use: (kind: TableKind) => void): Entry[] =>
  Object.entries(TABLE_KINDS)
    .reverse()
    .map(([name, kind]) => ({ label: name[0].toUpperCase() + name.slice(1), pick: () => reporting(() => use(kind)) }));

/** A file's text, with the kind that its name gives, if any. */
type OpenedTable = Omit<TableText, 'kind'> & { kind?: TableKind };

export async function openTable(file: File): Promise<OpenedTable> {
  const { name, size } = file;
  if (isWorkbook(name))
    throw new Mistake(`${name} is a workbook. ${SAVE_AS_CSV} Or copy its cells, and paste them here.`);
  refuseLargeTable(name, size);
  return { file: name, kind: kindNamed(name), text: decodeTable(new Uint8Array(await file.arrayBuffer()), name) };
}

/** Asks what each table holds, where its name does not say. */
export function withKinds(tables: OpenedTable[], use: (texts: TableText[]) => void, known: TableText[] = []): void {
  if (!tables.length) return use(known);
  const [table, ...rest] = tables;
  const next = (kind: TableKind): void => withKinds(rest, use, [...known, { ...table, kind }]);
  if (table.kind) next(table.kind);
  else
    openDialog('What are its rows?', note(`Each row of ${table.file} becomes a macro.`), kindEntries(next), 'Cancel');
}

/** It asks first if a table would replace the macros of an earlier copy, which may have been edited since. */
export function offerTables(texts: TableText[], { assets, draft, editor, layout }: MenuParts): void {
  const names = new Intl.ListFormat('en-GB');
  const what = names.format(texts.map(({ file }) => file));
  const join = (): void => {
    const { changes } = addTables(draft().text, texts, assets.macroOptions);
    if (changes.length) editor.change(changes);
    layout.announce(changes.length ? `Added ${what} to the story.` : `The story already has ${what}.`);
  };
  const { replaced } = addTables(draft().text, texts, assets.macroOptions);
  if (!replaced.length) return join();
  const about = `This replaces your ${names.format(replaced.map((name) => `"${name}"`))}.`;
  const entry = { label: 'Add it to the story', about, pick: () => reporting(join) };
  openDialog('Add to your story?', note(`You opened ${what}.`), [entry], 'Cancel');
}

export function offerCells(
  text: string,
  selection: Omit<TextEdit, 'insert'>,
  { assets, draft, editor, layout }: MenuParts,
): void {
  const add = (kind: TableKind): void => {
    refuseLargeTable(PASTED, text.length);
    const cells = { file: PASTED, kind, text: text.replace(/\r\n?/g, '\n') };
    editor.change([addCells(draft().text, cells, assets.macroOptions, selection)]);
    layout.announce('Added the rows to the story.');
  };
  const plain = {
    label: 'Plain text',
    about: 'Paste it as it is.',
    pick: () => editor.change([{ ...selection, insert: text }]),
  };
  openDialog('What are these rows?', note('Each becomes a macro.'), [...kindEntries(add), plain], 'Cancel');
}
