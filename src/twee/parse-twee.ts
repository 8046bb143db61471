import { parseHeader } from './parse-header';
import { errorAt, type Passage, type Problem } from './story';

/** Trims a passage's text as the compilers do, and finds the line on which what is left starts. */
export function trimText(raw: string, firstLine: number): Pick<Passage, 'text' | 'textLine'> {
  const text = raw.trim();
  const skipped = text ? raw.slice(0, raw.length - raw.trimStart().length) : '';
  return { text, textLine: firstLine + skipped.split('\n').length - 1 };
}

/** Joining files leaves a byte-order mark in front of a header. */
const isHeaderLine = (line: string): boolean => /^\ufeff?::/.test(line);

/**
 * Twine and Extwee export a line that starts with `::`, such as CSS's `::selection`, behind a backslash. A line that
 * has backslashes there already gets one more.
 */
export const escapeLine = (line: string): string => line.replace(/^(?=\\*\ufeff?::)/, '\\');
const unescapeLine = (line: string): string => line.replace(/^\\(?=\\*\ufeff?::)/, '');

/** Extwee's own parser gives no line numbers, drops duplicates and takes quadratic time. */
export function parseTwee(source: string, file: string, warnings: Problem[] = []): Passage[] {
  if (source.startsWith('{\\rtf')) {
    throw errorAt(
      { file, line: 1 },
      'this is rich text. Save it as plain text: in TextEdit, Format > Make Plain Text.',
    );
  }
  const lines = source.split('\n');
  const headers = lines.flatMap((line, index) => (isHeaderLine(line) ? [index] : []));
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
    const { space: { before, after } = { before: '', after: '' }, ...header } = parseHeader(
      lines[index].trimStart(),
      place,
      warnings,
    );
    const { text, textLine } = trimText(body, place.line + 1);
    // The line breaks of `before` are on no line of the file.
    return { ...header, text: before + text + after, textLine: textLine - before.split('\n').length + 1, ...place };
  });
}
