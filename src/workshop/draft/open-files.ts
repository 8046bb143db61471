import { Mistake } from '../../core/mistake';
import { decodeText } from '../../twee/decode-text';
import { isCode } from '../../twee/find-duplicates';
import { findPack, PACK_END, PACK_START } from '../../twee/pack-markers';
import { parsePublished } from '../../twee/parse-published';
import { parseTwee } from '../../twee/parse-twee';
import { parseFormat, type StoryFormat } from '../../twee/sugarcube-format';
import { writeTwee } from './write-twee';

/** What some files hold. There is no text if they held only a story format. */
export interface Opened {
  text?: string;
  format?: StoryFormat;
}

const MOST_MEGABYTES = 30;

/** The pack is one very long line. Its markers stay, so that a script ahead of it can still be pointed out. */
function withPackFolded(text: string): string {
  const pack = findPack(text);
  if (!pack) return text;
  const [version] = text.slice(pack.start + PACK_START.length, pack.end).split(/[^\d.]/, 1);
  const fold = `${PACK_START}${version} was pasted here. The workshop runs its own copy. */ ${PACK_END}`;
  return text.slice(0, pack.start) + fold + withPackFolded(text.slice(pack.end));
}

function fromPublished(page: string, file: string): Opened {
  const { title, passages, version, data, storyData } = parsePublished(page, file);
  const described = [
    { name: 'StoryTitle', tags: [], text: title },
    { name: 'StoryData', tags: [], text: JSON.stringify(storyData, null, 2) },
  ];
  const written = passages.filter(({ name }) => !described.some((passage) => passage.name === name));
  const code = written.filter((passage) => isCode(passage) && passage.text);
  const text = writeTwee([...described, ...written.filter((passage) => !isCode(passage)), ...code]);
  const source = `${page.slice(0, data.start).replace(/<!-- UUID:[^>]*-->$/, '')}{{STORY_DATA}}${page.slice(data.end)}`;
  return { text, format: { file, version, source } };
}

function openText(text: string, file: string): Opened {
  if (/^\s*window\.storyFormat\s*\(/.test(text)) return { format: parseFormat(text, file) };
  if (/\.html?$/i.test(file)) return fromPublished(text, file);
  const code = /\.(js|css)$/i.exec(file)?.[1].toLowerCase();
  if (code) return { text: writeTwee([{ name: file, tags: [code === 'js' ? 'script' : 'stylesheet'], text }]) };
  if (/^::/m.test(text)) return { text };
  // It refuses rich text in words of its own.
  parseTwee(text, file);
  throw new Mistake(`${file} has no passage. Open a Twee file, or a story from Twine's Publish to File.`);
}

/** Several files make one story, in the order of their names. Nothing in them is run. */
export async function openFiles(files: readonly File[]): Promise<Opened> {
  if (files.reduce((total, { size }) => total + size, 0) > MOST_MEGABYTES * 1e6) {
    throw new Mistake(`The workshop opens up to ${MOST_MEGABYTES} MB. Open a copy without its pictures and sounds.`);
  }
  if (files.length > 1 && files.some(({ name }) => /\.html?$/i.test(name))) {
    throw new Mistake('A published story is whole. Open it alone.');
  }
  const all: Opened[] = [];
  for (const file of [...files].sort((a, b) => a.name.localeCompare(b.name))) {
    all.push(openText(decodeText(new Uint8Array(await file.arrayBuffer()), file.name), file.name));
  }
  const texts = all.flatMap(({ text }) => text ?? []);
  return {
    text: texts.length ? withPackFolded(texts.join('\n\n')) : undefined,
    format: all.find(({ format }) => format)?.format,
  };
}
