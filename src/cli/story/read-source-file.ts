const EMBEDDED =
  'gif jpeg jpg png svg tif tiff webp aac m4a mp3 oga ogg opus wav weba mp4 ogv webm vtt otf ttf woff woff2';

/** The files that Tweego embeds, by extension. mrmime lacks the last two. */
export const MEDIA_TYPES = new Map([
  ...EMBEDDED.split(' ').map((extension) => [extension, mimes[extension]] as const),
  ['flac', 'audio/flac'],
  ['wave', 'audio/wav'],
]);

import { readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { mimes } from 'mrmime';
import { decodeText } from '../../twee/decode-text';
import { parseTwee } from '../../twee/parse-twee';
import type { Passage, Problem } from '../../twee/story';
import { isStringsFile, stringsAsScript } from '../../twee/strings-file';

const CODE_TAGS = new Map([
  ['js', 'script'],
  ['css', 'stylesheet'],
]);
const FONT_HINTS: Record<string, string> = { ttf: 'truetype', otf: 'opentype' };

const extensionOf = (file: string): string => extname(file).slice(1).toLowerCase();

export const isTwee = (file: string): boolean => ['tw', 'twee'].includes(extensionOf(file));
export const isHtml = (file: string): boolean => ['htm', 'html'].includes(extensionOf(file));
export const isSource = (file: string): boolean =>
  isTwee(file) || isStringsFile(file) || CODE_TAGS.has(extensionOf(file)) || MEDIA_TYPES.has(extensionOf(file));

export const isModule = (file: string): boolean =>
  CODE_TAGS.has(extensionOf(file)) || MEDIA_TYPES.get(extensionOf(file))?.startsWith('font') === true;

/** Notepad and TextEdit add an ending of their own, which Windows and macOS then hide. */
export const isMisnamed = (file: string): boolean => /\.tw(ee)?\.(txt|rtf)$/i.test(file);

/** Tweego would take passages from these. An `index.html` is most likely an earlier build. */
export const isUnsupported = (file: string): boolean =>
  ['tw2', 'twee2'].includes(extensionOf(file)) || (isHtml(file) && basename(file) !== 'index.html');

/** The passages that one file of a story folder gives, named and tagged as Tweego would. Without `media`, those are empty. */
export function readSourceFile(file: string, warnings: Problem[], media: boolean = true): Passage[] {
  const bytes = media || !MEDIA_TYPES.has(extensionOf(file)) ? readFileSync(file) : Buffer.alloc(0);
  if (isTwee(file)) return parseTwee(decodeText(bytes, file), file, warnings);

  const passage = (name: string, tag: string, text: string): Passage[] => [
    { name, tags: [tag], text, file, line: 1, textLine: 1 },
  ];
  const extension = extensionOf(file);
  // macOS may store "é" as two characters, where a writer types one.
  const fileName = basename(file).normalize();
  if (isStringsFile(file)) return passage(fileName, 'script', stringsAsScript(decodeText(bytes, file), file));
  const codeTag = CODE_TAGS.get(extension);
  if (codeTag) return passage(fileName, codeTag, decodeText(bytes, file));

  const type = MEDIA_TYPES.get(extension) ?? '';
  const [kind] = type.split('/');
  const [stem] = fileName.split('.');
  const url = `data:${type};base64,${bytes.toString('base64')}`;
  if (kind !== 'font') return passage(stem, `Twine.${kind === 'text' ? 'vtt' : kind}`, url);
  const source = `url("${url}") format("${FONT_HINTS[extension] ?? extension}")`;
  return passage(fileName, 'stylesheet', `@font-face {\n\tfont-family: ${JSON.stringify(stem)};\n\tsrc: ${source};\n}`);
}
