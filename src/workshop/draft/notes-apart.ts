import { writeTwee } from '../../twee/write-twee';
import { splitTwee } from './split-twee';

/** Compilers leave out what comes before a file's first header. Put after other Twee, it would join the last passage. */
export function withNotesApart(twee: string, file: string): string {
  const [{ text }] = splitTwee(twee);
  if (/^\ufeff?::/.test(text) || !text.trim()) return twee;
  const notes = writeTwee([{ name: `Notes in ${file}`, tags: ['Twine.private'], text: text.trim() }]);
  return `${notes}\n${twee.slice(text.length)}`;
}
