import { errorAt, type Passage, type Place, type Problem } from './story';

type Header = Pick<Passage, 'name' | 'tags' | 'layout'>;

/** A name, then tags in square brackets, then the rest. A backslash escapes the next character. */
const HEADER = /^::((?:\\.?|[^\\[\]{}])*)(?:\[((?:\\.|[^\\[\]{}])*)\])?(.*)$/s;

const unescape = (text: string): string => text.replace(/\\(.)/gs, '$1');

function parseLayout(json: string, place: Place, warnings: Problem[]): Passage['layout'] {
  try {
    const pairs = Object.entries(JSON.parse(json) as object).filter(
      ([key, value]) => ['position', 'size'].includes(key) && typeof value === 'string' && /^[\d\s.,e+-]+$/.test(value),
    );
    return Object.fromEntries(pairs);
  } catch {
    const message = 'the part of this header in { } is not JSON, and was ignored. In a name, write \\{ and \\}.';
    warnings.push({ ...place, message });
    return undefined;
  }
}

/** Reads a `:: Name [tags] {"position":…}` line, as the Twee 3 specification has it. */
export function parseHeader(line: string, place: Place, warnings: Problem[]): Header {
  const [, rawName = '', rawTags = '', after = ''] = HEADER.exec(line) ?? [];
  const name = unescape(rawName).trim();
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
  return rest ? { name, tags, layout: parseLayout(rest, place, warnings) } : { name, tags };
}
