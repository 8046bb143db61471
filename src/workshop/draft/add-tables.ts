/** Tables come into the draft as macros, so that the text stays the whole story. */
import type { MacroOptions } from '../../tables/columns';
import { includedNames, includeOf, positionFor, type Position } from '../../tables/place-tables';
import { readTables } from '../../tables/read-tables';
import type { TableText } from '../../tables/table';
import { macrosOf, withPassages } from '../../tables/write-macros';
import { runAtStart } from '../../tools/story/passage-order';
import { StoryError, type Passage } from '../../twee/story';
import { writeTwee } from '../../twee/write-twee';
import { joinPassages, type Joining } from './join-passages';
import { appending, passageAt, splitTwee, type TextEdit, type TweeSection } from './split-twee';

const passagesOf = (sections: TweeSection[]): Passage[] => sections.flatMap(({ passage }) => passage ?? []);

/** Puts markup on a line of its own. */
function insertion(sections: TweeSection[], { passage, offset }: Position, markup: string): TextEdit {
  const { from = 0, text = '' } = sections.find((section) => section.passage === passage) ?? {};
  const before = passage.text.slice(0, offset).split('\n');
  const lines = text.split('\n');
  // The lines of a section are counted from its header.
  const above = offset ? passage.textLine + before.length - 2 : 0;
  const line = lines[above];
  const rest = offset ? passage.text.slice(offset).split('\n', 1)[0].trimEnd().length : 0;
  const column = offset ? line.trimEnd().length - rest : line.length;
  const at = from + lines.slice(0, above).reduce((sum, { length }) => sum + length + 1, 0) + column;
  return { from: at, to: at, insert: `\n${markup}${rest ? '\n' : ''}` };
}

/** A passage for each table, in place of the one from an earlier copy, and an `<<include>>` that runs it. */
export function addTables(twee: string, texts: TableText[], options: MacroOptions): Joining {
  const sections = splitTwee(twee);
  const own = passagesOf(sections);
  const read = readTables(texts, own, options);
  const tables = withPassages(read);
  const included = includedNames(own);
  const edits: TextEdit[] = [];
  const unplaced: string[] = [];
  for (const { table, passage } of tables.filter(({ passage }) => !included.has(passage.name))) {
    const position = positionFor(table.kind, read, own);
    if (position) edits.push(insertion(sections, position, includeOf(passage)));
    else unplaced.push(includeOf(passage));
  }
  const init = unplaced.length ? [{ name: 'StoryInit', tags: [], text: unplaced.join('\n') }] : [];
  const { changes, replaced } = joinPassages(twee, writeTwee([...init, ...tables.map(({ passage }) => passage)]));
  return { changes: [...edits, ...changes], replaced };
}

/** Pasted rows go in at the cursor if that is in a passage which runs as the story starts, and otherwise in StoryInit. */
export function addCells(
  twee: string,
  cells: TableText,
  options: MacroOptions,
  selection: Omit<TextEdit, 'insert'>,
): TextEdit {
  const sections = splitTwee(twee);
  const own = passagesOf(sections);
  const [table] = readTables([cells], own, options);
  const macros = macrosOf(table).join('\n');
  if (!macros) throw new StoryError([{ file: cells.file, message: 'there are no rows under the headings.' }]);
  const [before, after] = [twee.slice(0, selection.from), twee.slice(selection.to)];
  const isOwnLine = /\n[ \t]*$/.test(before) && /^[ \t]*(\n|$)/.test(after);
  if (isOwnLine && runAtStart(own).has(passageAt(twee, selection.from)?.name ?? ''))
    return { ...selection, insert: macros };
  const position = positionFor(table.kind, [table], own);
  return position ? insertion(sections, position, macros) : appending(twee, `:: StoryInit\n${macros}\n`);
}
