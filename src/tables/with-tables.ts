import type { Passage } from '../twee/story';
import type { MacroOptions } from './columns';
import { includedNames, includeOf, positionFor, type Position } from './place-tables';
import { readTables } from './read-tables';
import type { TableText } from './table';
import { withPassages } from './write-macros';

/** A story's passages, with one more for each table, which runs as the story starts. No line of the story moves. */
export function withTables(own: Passage[], texts: readonly TableText[], options: MacroOptions): Passage[] {
  const read = readTables(texts, own, options);
  const tables = withPassages(read);
  const included = includedNames(own);
  const init: Passage = { name: 'StoryInit', tags: [], text: '', file: texts[0].file, line: 1, textLine: 1 };
  const insertions = tables.flatMap(({ table, passage }): (Position & { text: string })[] => {
    if (included.has(passage.name)) return [];
    return [{ ...(positionFor(table.kind, read, own) ?? { passage: init, offset: 0 }), text: includeOf(passage) }];
  });
  // From the end, so that each offset still holds.
  insertions.sort((a, b) => a.offset - b.offset).reverse();
  const edited = (passage: Passage): Passage => ({
    ...passage,
    text: insertions
      .filter((insertion) => insertion.passage === passage)
      .reduce((whole, { offset, text }) => whole.slice(0, offset) + text + whole.slice(offset), passage.text),
  });
  const added = insertions.some(({ passage }) => passage === init) ? [init] : [];
  return [...[...own, ...added].map(edited), ...tables.map(({ passage }) => passage)];
}
