import { markupTokensOf } from '../../flavor/markup';
import { tablesOf } from '../../play/definitions';
import type { Passage } from '../../twee/story';
import type { Spot } from '../finding';
import type { RunningStory } from './running-story';

/** One use of a Haymaker macro. */
export interface MacroCall extends Required<Spot> {
  /** Its short name. */
  macro: string;
  /** Its name as written. */
  typed: string;
  raw: string;
  /** What it defines, if anything. */
  kind?: string;
  /** Its first id, unless that comes from a variable. */
  id?: string;
  /** Inside `<<if>>`, `<<link>>` or the like, so it may not run. */
  nested: boolean;
}

const ESCAPED_LETTER = /\\(?:x[\da-f]{2}|u[\da-f]{4}|u\{[\da-f]{1,5}\})/gi;

const firstId = (raw: string): string | undefined =>
  /^\s*["'“”‘]([^"'”“’]+)/
    .exec(raw)?.[1]
    .replace(ESCAPED_LETTER, (escape) => String.fromCodePoint(parseInt(escape.replace(/[^\da-f]/gi, ''), 16)))
    .trim()
    .toLowerCase();

/** Comments, verbatim text, scripts and strings hold no calls. */
function callsIn(passage: Passage, kinds: string[], ourMacro: (typed: string) => string | undefined): MacroCall[] {
  const calls: MacroCall[] = [];
  const callsBefore = new Map<string, number[]>();
  for (const { macro: typed, args: raw = '', start: offset } of markupTokensOf(passage.text)) {
    if (!typed) continue;
    const macro = ourMacro(typed);
    const kind = kinds.find((each) => macro === each || macro === `create${each}`);
    if (macro) calls.push({ passage, offset, macro, typed, raw, kind, id: firstId(raw), nested: false });
    else if (typed.startsWith('/')) {
      for (const call of calls.slice(callsBefore.get(typed.slice(1))?.pop() ?? calls.length)) call.nested = true;
    } else if (!callsBefore.get(typed)?.push(calls.length)) callsBefore.set(typed, [calls.length]);
  }
  return calls;
}

/** In source order, every use of a macro that has a table. */
export function findCalls({ passages, tools, app }: RunningStory): MacroCall[] {
  const names = new Set(Object.keys(tablesOf(app)).flatMap((name) => [name, `haymaker-${name}`]));
  return passages.flatMap((passage) =>
    callsIn(passage, Object.keys(app.kinds), (typed) => (names.has(typed) ? tools.ourMacro(typed) : undefined)),
  );
}
