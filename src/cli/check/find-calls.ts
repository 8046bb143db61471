import { tokensOf } from '../../flavor/markup';
import type { Passage } from '../story/story';
import type { Spot } from './finding';
import type { RunningStory } from './running-story';

/** One use of a Haymaker macro. */
export interface MacroCall extends Spot {
  /** Its short name. */
  macro: string;
  /** Its name as written. */
  typed: string;
  raw: string;
  /** Inside `<<if>>`, `<<link>>` or the like, so it may not run. */
  nested: boolean;
}

/** The short name of the pack's macro that answers to `typed`. The story may have its own `<<fight>>`. */
function ourMacro(typed: string, { sugarcube: { Macro }, tables }: RunningStory): string | undefined {
  const name = typed.replace(/^haymaker-/, '');
  if (!Object.hasOwn(tables, name)) return undefined;
  return String(Macro.get(typed)?.handler) === String(Macro.get(`haymaker-${name}`)?.handler) ? name : undefined;
}

/** Comments, verbatim text, scripts and strings hold no calls. */
export function callsIn(passage: Passage, story: RunningStory): MacroCall[] {
  const calls: MacroCall[] = [];
  const callsBefore = new Map<string, number[]>();
  for (const { macro: typed, args: raw = '', start: offset } of tokensOf(passage.text)) {
    if (!typed) continue;
    const macro = ourMacro(typed, story);
    if (macro) calls.push({ passage, offset, macro, typed, raw, nested: false });
    else if (typed.startsWith('/')) {
      for (const call of calls.slice(callsBefore.get(typed.slice(1))?.pop() ?? calls.length)) call.nested = true;
    } else if (!callsBefore.get(typed)?.push(calls.length)) callsBefore.set(typed, [calls.length]);
  }
  return calls;
}
