import { decode } from 'html-entities';
import { scriptEnd } from './html';
import { isCode, isHeading, StoryError, type Passage } from './story';
import { requireSugarCube } from './sugarcube-format';

const ATTRIBUTES = String.raw`((?:\s(?:"[^"]*"|'[^']*'|[^"'>])*)?)`;
const CODE = new Map([
  ['script', { name: 'Story JavaScript', tags: ['script'] }],
  ['style', { name: 'Story Stylesheet', tags: ['stylesheet'] }],
]);

/** An element of the page, with the offsets of its start, of what it holds and of its end. */
interface Part {
  tag: string;
  attributes: Record<string, string | undefined>;
  start: number;
  inside: [from: number, to: number];
  end: number;
}

export interface Published {
  title: string;
  passages: Passage[];
  /** The version of SugarCube that it was published with. */
  version: string;
  /** What a StoryData passage would say of it. */
  storyData: Record<string, unknown>;
  /** Where in the page its `<tw-storydata>` starts, where that tag ends, and where the element ends. */
  data: { start: number; inside: number; end: number };
}

const wordsOf = (text: string = ''): string[] => text.split(/\s+/).filter(Boolean);

function attributesOf(text: string): Part['attributes'] {
  const pairs = text.matchAll(/([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))/g);
  return Object.fromEntries(
    Array.from(pairs, ([, name, a, b, c]) => [name.toLowerCase(), decode(a ?? b ?? c, { scope: 'attribute' })]),
  );
}

/** The elements that matter, in order. Comments, and tags quoted in a script, are passed over as a browser would. */
function* partsOf(html: string): Generator<Part> {
  const opening = new RegExp(`<!--|<(/?tw-storydata|tw-passagedata|tw-tag|script|style)${ATTRIBUTES}>`, 'gi');
  for (let match; (match = opening.exec(html));) {
    const tag = match[1]?.toLowerCase();
    const from = opening.lastIndex;
    let to = from;
    if (!tag?.endsWith('tw-storydata') && tag !== 'tw-tag') {
      const closing = new RegExp(tag ? `</${tag}(?:[ \\t\\n\\f/][^>]*)?>|$` : '-->|$', 'gi');
      closing.lastIndex = tag === 'script' ? scriptEnd(html, from) : from;
      to = closing.exec(html)?.index ?? html.length;
      opening.lastIndex = closing.lastIndex;
    }
    if (!tag) continue;
    yield { tag, attributes: attributesOf(match[2]), start: match.index, inside: [from, to], end: opening.lastIndex };
  }
}

/** Gives the line of an offset. Offsets must come in order. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let next = text.indexOf('\n');
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1)) line++;
    return line;
  };
}

function storyDataOf({ attributes: story }: Part, parts: Part[]): Published['storyData'] {
  const all = (wanted: string): Part['attributes'][] =>
    parts.filter(({ tag }) => tag === wanted).map(({ attributes }) => attributes);
  const colors = all('tw-tag').map(({ name, color }) => [name, color]);
  const [options, tags] = [wordsOf(story.options), wordsOf(story.tags)];
  return {
    ifid: story.ifid,
    format: 'SugarCube',
    'format-version': story['format-version'],
    start: all('tw-passagedata').find(({ pid }) => pid === story.startnode)?.name,
    options: options.length ? options : undefined,
    tags: tags.length ? tags : undefined,
    'tag-colors': colors.length ? Object.fromEntries(colors) : undefined,
    zoom: Number(story.zoom) || undefined,
  };
}

/** The passages, script and styles of an HTML file published by Twine 2 or a Twee compiler. Nothing is run. */
export function parsePublished(html: string, file: string): Published {
  const refusal = (cause: string): StoryError =>
    new StoryError([{ file, message: `${cause}. In Twine, use Publish to File.` }]);
  const parts = [...partsOf(html)];
  const opening = parts.find(({ tag }) => tag === 'tw-storydata');
  if (!opening) throw refusal('there is no Twine 2 story in this file');
  const { name: title = '', format, 'format-version': version = '' } = opening.attributes;
  requireSugarCube(format || 'SugarCube', version, { file });
  if (!parts.some(({ attributes }) => attributes.id === 'script-sugarcube')) {
    throw refusal('this is an archive, which cannot be played');
  }

  const end = parts.find(({ tag }) => tag === '/tw-storydata')?.end ?? html.length;
  const lineAt = lineCounter(html);
  const passages = parts
    .filter((part) => part.start > opening.start && part.end <= end && !/tw-(storydata|tag)$/.test(part.tag))
    .map(({ tag, attributes: { name = '', tags, position, size }, start, inside }): Passage => {
      const code = CODE.get(tag);
      const raw = html.slice(...inside);
      const place = { file, line: lineAt(start), textLine: lineAt(inside[0]) };
      if (code) return { ...code, text: raw, ...place };
      const header = { name, tags: wordsOf(tags), layout: { position, size } };
      return { ...header, isPlain: isCode(header) || isHeading(header) || undefined, text: decode(raw), ...place };
    });
  const storyData = storyDataOf(opening, parts);
  return { title, passages, version, storyData, data: { start: opening.start, inside: opening.end, end } };
}
