import { parseHeader } from './parse-header';
import { errorAt, type Passage, type Problem } from './story';

/** Trims a passage's text as the compilers do, and finds the line on which what is left starts. */
export function trimText(raw: string, firstLine: number): Pick<Passage, 'text' | 'textLine'> {
  const text = raw.trim();
  const skipped = text ? raw.slice(0, raw.length - raw.trimStart().length) : '';
  return { text, textLine: firstLine + skipped.split('\n').length - 1 };
}

/** Twine and Extwee export a line that starts with `::`, such as CSS's `::selection`, behind a backslash. */
const unescapeLine = (line: string): string => line.replace(/^\\::/, '::');

/** Extwee's own parser gives no line numbers, drops duplicates and takes quadratic time. */
export function parseTwee(source: string, file: string, warnings: Problem[] = []): Passage[] {
  if (source.startsWith('{\\rtf')) {
    throw errorAt(
      { file, line: 1 },
      'this is rich text. Save it as plain text: in TextEdit, Format > Make Plain Text.',
    );
  }
  // Joining files leaves a byte-order mark in front of a header.
  const lines = source.split('\n').map((line) => line.replace(/^\ufeff/, ''));
  const headers = lines.flatMap((line, index) => (line.startsWith('::') ? [index] : []));
  if (headers.length === 0 && source.trim()) {
    const message = 'this file has no passage, so its text is left out. Start a passage with a line such as ":: Name".';
    warnings.push({ file, line: 1, message });
  }
  return headers.map((index, nth) => {
    const place = { file, line: index + 1 };
    const body = lines
      .slice(index + 1, headers[nth + 1])
      .map(unescapeLine)
      .join('\n');
    return { ...parseHeader(lines[index], place, warnings), ...trimText(body, place.line + 1), ...place };
  });
}
