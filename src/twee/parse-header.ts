import { jsonFields } from './json-fields';
import { errorAt, type Passage, type Place, type Problem } from './story';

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
export function parseHeader(line: string, place: Place, warnings: Problem[]): Header {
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
