import { errorAt, type Problem } from './story';

// Node 20's TextDecoder reads Windows-1252 as Latin-1, which loses these: the bytes 0x80 to 0x9f.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** By the byte-order mark, or by the zero byte that goes with each ASCII letter. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes.length < 2) return undefined;
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return undefined;
}

function decode(bytes: Uint8Array, file: string, warnings: Problem[]): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const line = new TextDecoder().decode(bytes).split('\ufffd', 1)[0].split('\n').length;
    const message = 'this file is not UTF-8, so it was read as Windows-1252. If letters look wrong, save it as UTF-8.';
    warnings.push({ file, line, message });
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/^\xef\xbb\xbf/, '')
      .replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252[byte.charCodeAt(0) - 0x80]);
  }
}

/** The text of a file as any common editor saves it, with `\n` for line ends and no byte-order mark. */
export function decodeText(bytes: Uint8Array, file: string, warnings: Problem[] = []): string {
  const text = decode(bytes, file, warnings);
  if (text.includes('\0')) throw errorAt({ file, line: 1 }, 'this is not plain text. Save it as UTF-8 text.');
  return text.replace(/\r\n?/g, '\n');
}
