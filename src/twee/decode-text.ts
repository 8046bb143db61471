import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { errorAt } from './story';

const SAVE_AS = 'Save it as plain text, in UTF-8.';

/** Bytes that cannot be read are refused, since a guess at their encoding could change an author's letters. */
function decode(bytes: Uint8Array, file: string, fix: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    const [readable] = legacyHookDecode(bytes).split('\ufffd', 1);
    const cause = 'this is not UTF-8. It may have been saved as ANSI (Windows-1252), or by a word processor.';
    throw errorAt({ file, line: readable.split(/\r\n?|\n/).length }, `${cause} ${fix}`);
  }
}

/** The text of a file, with `\n` for line ends and no byte-order mark. */
export function decodeText(bytes: Uint8Array, file: string, fix: string = SAVE_AS): string {
  const text = decode(bytes, file, fix);
  if (!text.includes('\0')) return text.replace(/\r\n?/g, '\n');
  throw errorAt({ file, line: 1 }, `this is not plain text, or is UTF-16 with no byte-order mark. ${fix}`);
}
