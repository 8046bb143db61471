/** Where a table runs as the story starts: as early as it can, so that the rest of StoryInit may use and change its rows. */
import { markupTokensOf, type MarkupToken } from '../flavor/markup';
import { isCode, isPrivate, type Passage } from '../twee/story';
import { RULES_MACRO, RULES_SCRIPT } from './columns';
import { originalOf } from './read-tables';
import type { Table, TableKind } from './table';

export interface Position {
  passage: Passage;
  offset: number;
}

type Rows = Pick<Table, 'kind' | 'definitions'>;

/** These run all that they hold, once. */
const PLAIN_CONTAINER = /^(nobr|silent|silently|capture)$/;
const DEFINING = /<<(haymaker-[\w-]+|stat|ruleset|fighter|maneuver|gear|party)\s/;

const firstName = (args: string = ''): string =>
  /^\s*(?:\[\[(.*?)\]\]|(["'“‘])(.*?)(?:\2|[”’]))/.exec(args)?.slice(1).filter(Boolean).pop() ?? '';

const markupOf = (passages: readonly Passage[]): Passage[] =>
  passages.filter((passage) => !isCode(passage) && !isPrivate(passage));

/** Whether a macro must run before a table: it makes stats for its fighters, or something that a row is `like`. */
function needsOf({ kind, definitions }: Rows): (token: MarkupToken, source: string) => boolean {
  const originals = new Set(definitions.map(originalOf));
  for (const { id } of definitions) originals.delete(id);
  return ({ macro = '', args }, source) => {
    if (macro.replace(/^haymaker-/, '') === kind) return originals.has(firstName(args).trim().toLowerCase());
    return kind === 'fighter' && (RULES_MACRO.test(macro) || RULES_SCRIPT.test(source));
  };
}

/** Just after the last macro that a table needs, or after the `<<if>>` or the like that holds it. */
function afterNeeds(rows: Rows, starts: Passage[], passages: Passage[]): Position | undefined {
  const isNeeded = needsOf(rows);
  const entered = new Set<Passage>();
  function search(passage: Passage | undefined): Position | undefined {
    if (!passage || entered.has(passage)) return undefined;
    entered.add(passage);
    const opened = new Map<string, number[]>();
    let found: { position: Position; start: number } | undefined;
    for (const token of markupTokensOf(passage.text)) {
      const { macro = '', args, start, end } = token;
      const here = { passage, offset: end };
      if (macro.startsWith('/')) {
        const opening = opened.get(macro.slice(1))?.pop() ?? start;
        if (found && opening < found.start && !PLAIN_CONTAINER.test(macro.slice(1))) found.position = here;
        continue;
      }
      if (!opened.get(macro)?.push(start)) opened.set(macro, [start]);
      const inner = macro === 'include' ? search(passages.find(({ name }) => name === firstName(args))) : undefined;
      if (inner || isNeeded(token, passage.text.slice(start, end))) found = { position: inner ?? here, start };
    }
    return found?.position;
  }
  return starts.map(search).filter(Boolean).pop();
}

/** Tables of one kind share a place. Undefined if there is no StoryInit, and no passage tagged `init` defines anything. */
export function positionFor(kind: TableKind, tables: readonly Table[], all: readonly Passage[]): Position | undefined {
  const definitions = tables.flatMap((table) => (table.kind === kind ? table.definitions : []));
  const passages = markupOf(all);
  // Before SugarCube 2.36 the tag means nothing, so it is trusted only where the story's own definitions rely on it.
  const early = passages.filter(
    ({ name, tags, text }) => name !== 'StoryInit' && tags.includes('init') && DEFINING.test(text),
  );
  const starts = [...early, ...passages.filter(({ name }) => name === 'StoryInit').slice(0, 1)];
  return (
    afterNeeds({ kind, definitions }, starts, passages) ??
    (starts.length ? { passage: starts[0], offset: 0 } : undefined)
  );
}

/** The passages that the story's own markup includes. An author who includes a table has chosen its place. */
export function includedNames(passages: readonly Passage[]): Set<string> {
  const tokens = markupOf(passages).flatMap(({ text }) => markupTokensOf(text));
  return new Set(tokens.flatMap(({ macro, args }) => (macro === 'include' ? firstName(args) : [])));
}

export const includeOf = ({ name }: Passage): string => `<<include "${name}">>`;
