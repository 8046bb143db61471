import { getOwn } from '../../kernel/json';
import type { MacroTable } from '../../play/call';
import { passageStart } from '../draft/split-twee';

/** How far a macro has been typed. */
export interface OpenCall {
  /** Its short name. */
  macro: string;
  table: MacroTable;
  /** The keywords before the place. */
  given: string[];
  /** The option whose value goes at the place. */
  keyword?: string;
  /** The quote or the brackets that are open at the place. */
  open?: string;
}

/** Unlike the pack's own reader, this takes a last argument that is not finished. */
const ARGUMENT = /"[^"\n]*"|'[^'\n]*'|`[^`]*`|\[\[.*?\]\]+|(?<open>["'`]|\[\[).*$|(?<end>>>)|(?:(?!>>)[^\s,"'`])+/g;

export const shortName = (typed: string): string => typed.replace(/^haymaker-/, '');

/** The Haymaker macro whose arguments hold an offset. */
export function callAt(text: string, offset: number, macros: Record<string, MacroTable>): OpenCall | undefined {
  const before = text.slice(passageStart(text, offset), offset);
  const [, typed = '', raw = ''] =
    /^<<([\w-]+)(\s[^]*)/.exec(before.slice(Math.max(0, before.lastIndexOf('<<')))) ?? [];
  const table = getOwn(macros, shortName(typed));
  if (!table) return undefined;

  const call: OpenCall = { macro: shortName(typed), table, given: [] };
  for (const { 0: source, index, groups } of raw.matchAll(ARGUMENT)) {
    if (groups?.end) return undefined;
    if (groups?.open) return { ...call, open: groups.open };
    // A word that touches the place is still being typed.
    if (index + source.length === raw.length && !/["'`\]]$/.test(source)) break;
    const word = source.toLowerCase();
    if (call.keyword) call.keyword = undefined;
    else if (getOwn(table.options, word)) call.given.push((call.keyword = word));
  }
  return call;
}

/** Whether an offset is in any macro, and the first id that the macro names. */
export function macroAt(text: string, offset: number): { id?: string } | undefined {
  const before = text.slice(passageStart(text, offset), offset);
  const typed = before.slice(Math.max(0, before.lastIndexOf('<<')));
  return typed.startsWith('<<') && !/>>./s.test(typed) ? { id: /"([\w-]+)"/.exec(typed)?.[1] } : undefined;
}
