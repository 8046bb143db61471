import { isRecord } from '../kernel/json';
import { errorAt, type Passage, type Place, type Problem } from './story';

/** The fields of a JSON object, with names in small letters: Tweego takes any capitals. It throws if this is not JSON. */
export function jsonFields(json: string): Record<string, unknown> | undefined {
  const value: unknown = JSON.parse(json);
  if (!isRecord(value)) return undefined;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name.toLowerCase(), field]));
}

/** The JSON at the end of a header. The last three are Haymaker's, for what Twee has no other way to say. */
export interface HeaderData {
  position?: string;
  size?: string;
  'space-before'?: string;
  'space-after'?: string;
  plain?: boolean;
}

interface Header extends Pick<Passage, 'name' | 'tags' | 'layout' | 'isPlain'> {
  /** The white space that goes around the trimmed text. */
  space?: { before: string; after: string };
}

/** A name, then tags in square brackets, then the rest. A backslash escapes the next character. */
const HEADER = /^::((?:\\.?|[^\\[\]{}])*)(?:\[((?:\\.|[^\\[\]{}])*)\])?(.*)$/s;

const FIGURES = /^[\d\s.,e+-]+$/;
const SPACE = /^\s+$/;

const unescape = (text: string): string => text.replace(/\\(.)/gs, '$1');

/** Twine keeps a space at either end of a name by a backslash. */
const trimName = (raw: string): string => raw.trimStart().replace(/(\\.)|\s+$/gs, '$1');

function parseData(json: string, place: Place, warnings: Problem[]): Omit<Header, 'name' | 'tags'> {
  try {
    const fields = jsonFields(json) ?? {};
    const field = (name: keyof HeaderData, form: RegExp): string | undefined => {
      const value = fields[name];
      return typeof value === 'string' && form.test(value) ? value : undefined;
    };
    return {
      layout: { position: field('position', FIGURES), size: field('size', FIGURES) },
      space: { before: field('space-before', SPACE) ?? '', after: field('space-after', SPACE) ?? '' },
      isPlain: fields.plain === true || undefined,
    };
  } catch {
    const message = 'the part of this header in { } is not JSON, and was ignored. In a name, write \\{ and \\}.';
    warnings.push({ ...place, message });
    return {};
  }
}

/** Reads a `:: Name [tags] {"position":…}` line, as the Twee 3 specification has it. */
function parseHeader(line: string, place: Place, warnings: Problem[]): Header {
  const [, rawName = '', rawTags = '', after = ''] = HEADER.exec(line) ?? [];
  const name = unescape(trimName(rawName));
  const rest = after.trim();
  if (!name) throw errorAt(place, 'this passage has no name. Write one after the two colons, as in ":: Cellar".');
  if (rest && !/^\{.*\}$/s.test(rest)) {
    throw errorAt(
      place,
      `cannot read "${rest.slice(0, 60)}" in this header. Write it as ":: Name [tag tag]", with one pair of ` +
        'brackets, and start the text on the next line. In a name, put \\ before a bracket.',
    );
  }
  const tags = unescape(rawTags).split(/\s+/).filter(Boolean);
  return { name, tags, ...(rest ? parseData(rest, place, warnings) : {}) };
}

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
