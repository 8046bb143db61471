/** A reload runs the passage again, and its arguments may then come to something else. The fight that was shown stays. */
import { copy, isRecord } from '../kernel/json';
import type { Call } from '../play/call';
import { checksum } from '../play/saving/seal';
import { linkOf } from './argument-value';

/** A Call as plain data. */
interface NotedCall extends Omit<Call, 'links' | 'computed'> {
  macro: string;
  links: Record<string, string | undefined>;
  computed: string[];
}

export function noteOf(macro: string, { links, computed = {}, ...call }: Call): NotedCall {
  const sources = Object.entries(links).map(([keyword, link]) => [keyword, link?.source]);
  return copy({ ...call, macro, links: Object.fromEntries(sources), computed: Object.keys(computed) });
}

const isNote = (note: unknown): note is NotedCall =>
  isRecord(note) &&
  Array.isArray(note.ids) &&
  Array.isArray(note.computed) &&
  isRecord(note.options) &&
  isRecord(note.links);

const gameOfNote = (note: NotedCall): number =>
  checksum({ ...note, options: note.options.rules, links: null, computed: null });

/** The call to show in place of `call`, if the one that was noted differs. What is literal follows a new edition. */
export function earlierCall(note: unknown, macro: string, call: Call): Call | undefined {
  if (!isNote(note) || note.macro !== macro) return undefined;
  if (gameOfNote(note) !== gameOfNote(noteOf(macro, call))) {
    const links = Object.entries(note.links).map(([keyword, source]) => [keyword, source && linkOf(source)]);
    const noted = Object.entries(note).filter(([field]) => field !== 'macro');
    const computed = note.computed.map((keyword) => [keyword, { code: '', rolled: true }]);
    return {
      ...call,
      ...Object.fromEntries(noted),
      links: Object.fromEntries(links),
      computed: Object.fromEntries(computed),
    };
  }
  const differing = note.computed.filter(
    (keyword) =>
      call.computed?.[keyword] &&
      keyword in note.options &&
      checksum(note.options[keyword]) !== checksum(call.options[keyword]),
  );
  const options = Object.fromEntries(differing.map((keyword) => [keyword, note.options[keyword]]));
  return differing.length ? { ...call, options: { ...call.options, ...options } } : undefined;
}
