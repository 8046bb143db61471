import { decode } from 'html-entities';
import { Mistake } from '../../kernel/mistake';
import { decodeText } from '../../twee/decode-text';
import { findPack, PACK_END, PACK_START } from '../../twee/pack-markers';
import { parsePublished, type Published } from '../../twee/parse-published';
import { parseTwee } from '../../twee/parse-twee';
import { isCode, isHeading } from '../../twee/story';
import { isStringsFile, stringsAsScript } from '../../twee/strings-file';
import { parseFormat, type StoryFormat } from '../../twee/sugarcube-format';
import { headingPassages, writeTwee } from '../../twee/write-twee';
import { splitTwee, withNotesAsPassage } from './split-twee';

/** Where SugarCube's page holds the title: in its head, and in its script just after it reads the IFID. */
const TITLES = /(?<=<title>)[^<]*(?=<\/title>)|(?<=\.attr\("ifid"\),[\w$=]{1,40}\(")[^"]*(?="\))/g;

/** The page around the story, with the places for its title and data empty again. */
function sourceOf(page: string, { title, data }: Published): string {
  const before = page.slice(0, data.start).replace(/<!-- UUID:[^>]*-->$/, '');
  const source = `${before}{{STORY_DATA}}${page.slice(data.end)}`;
  return source.replace(TITLES, (found) => (decode(found) === title ? '{{STORY_NAME}}' : found));
}

/** A published page as the Twee and the SugarCube that build it again. */
function publishedDraft(page: string, file: string): { text: string; format: StoryFormat } {
  const published = parsePublished(page, file);
  const { title, passages, version, storyData } = published;
  const text = writeTwee([
    ...headingPassages(title, storyData),
    ...passages.filter((passage) => !isCode(passage)),
    ...passages.filter((passage) => isCode(passage) && passage.text),
  ]);
  return { text, format: { file, version, source: sourceOf(page, published) } };
}

/** What some files hold. There is no text if they held only a story format. */
interface Opened {
  text?: string;
  format?: StoryFormat;
}

const MOST_MEGABYTES = 30;

/** The pack is one very long line. Its markers stay, so that a script ahead of it can still be pointed out. */
function withPackCollapsed(text: string): string {
  const pack = findPack(text);
  if (!pack) return text;
  const [version] = text.slice(pack.start + PACK_START.length, pack.end).split(/[^\d.]/, 1);
  const fold = `${PACK_START}${version} was pasted here. The workshop runs its own copy. */ ${PACK_END}`;
  return text.slice(0, pack.start) + fold + withPackCollapsed(text.slice(pack.end));
}

/** Whether some Twee is a story, only scripts and styles, or passages that may be either a story or a part of one. */
export function classifyTwee(twee: string): 'story' | 'code' | 'passages' {
  const passages = splitTwee(twee).flatMap(({ passage }) => passage ?? []);
  if (passages.some((passage) => isHeading(passage) || passage.name === 'Start')) return 'story';
  return passages.length && passages.every(isCode) ? 'code' : 'passages';
}

function openText(text: string, file: string, isFirst: boolean): Opened {
  if (/^\s*window\.storyFormat\s*\(/.test(text)) return { format: parseFormat(text, file) };
  if (/\.html?$/i.test(file)) return publishedDraft(text, file);
  if (isStringsFile(file))
    return { text: writeTwee([{ name: file, tags: ['script'], text: stringsAsScript(text, file) }]) };
  const code = /\.(js|css)$/i.exec(file)?.[1].toLowerCase();
  if (code)
    return { text: writeTwee([{ name: file, tags: [code === 'js' ? 'script' : 'stylesheet'], text: text.trim() }]) };
  if (/^::/m.test(text)) return { text: isFirst ? text : withNotesAsPassage(text, file) };
  // It refuses rich text in words of its own.
  parseTwee(text, file);
  throw new Mistake(`${file} has no passage. Open a Twee file, or a story from Twine's Publish to File.`);
}

/** Several files make one story, in Tweego's order of their names, capitals first. Nothing in them is run. */
export async function openFiles(files: readonly File[]): Promise<Opened> {
  if (files.reduce((total, { size }) => total + size, 0) > MOST_MEGABYTES * 1e6) {
    throw new Mistake(`The workshop opens up to ${MOST_MEGABYTES} MB. Open a copy without its pictures and sounds.`);
  }
  if (files.length > 1 && files.some(({ name }) => /\.html?$/i.test(name))) {
    throw new Mistake('A published story is whole. Open it alone.');
  }
  const media = files.find(({ type }) => /^(image|audio|video|font)\//.test(type));
  if (media) {
    throw new Mistake(
      `${media.name} cannot go into the text. Keep it beside the story's page, and link to it by path.`,
    );
  }
  const all: Opened[] = [];
  for (const file of [...files].sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const source = decodeText(new Uint8Array(await file.arrayBuffer()), file.name);
    all.push(openText(source, file.name, !all.some(({ text }) => text)));
  }
  const texts = all.flatMap(({ text }) => text ?? []);
  const sections = splitTwee(texts.join('\n\n'));
  return {
    text: texts.length ? sections.map(({ text }) => withPackCollapsed(text)).join('') : undefined,
    format: all.find(({ format }) => format)?.format,
  };
}
