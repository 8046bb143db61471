import type { Assembly } from './assemble';
import { escapeHtml } from './html';
import { isPrivate } from './story';
import { freshIfid } from './story-data';

export interface StandIns {
  /** What to give the compiler. */
  input: Assembly;
  /** The compiler's page, with the author's own words in it. */
  restore(html: string): string;
}

/**
 * Puts a token in place of each of the author's names, tags and texts, since compilers change them. Tweego trims them,
 * escapes names as Go strings and splits a passage at `::`. Both act on some names and tags, and drop a story's tags.
 */
export function withStandIns(assembly: Assembly): StandIns {
  const prefix = freshIfid();
  const originals: string[] = [];
  const token = (text: string): string => `${prefix}-${originals.push(text) - 1}-`;
  const passages = assembly.passages.map((passage) => ({
    ...passage,
    name: token(passage.name),
    tags: [token(passage.tags.join(' '))],
    text: token(passage.text),
  }));
  const start = assembly.passages.findIndex((passage) => passage.name === assembly.start && !isPrivate(passage));
  const colors = Object.entries(assembly.tagColors).map(([tag, color]) => [token(tag), token(color)]);
  const opening = `<!-- UUID://${assembly.ifid}// --><tw-storydata`;
  return {
    input: {
      ...assembly,
      passages,
      title: token(assembly.title),
      start: passages[start].name,
      options: [token(assembly.options.join(' '))],
      tagColors: Object.fromEntries(colors),
    },
    restore: (html) =>
      html
        .replace(opening, () => `${opening} tags="${escapeHtml(assembly.tags.join(' '))}"`)
        .replace(new RegExp(`${prefix}-(\\d+)-`, 'g'), (_, index: string) => escapeHtml(originals[Number(index)])),
  };
}
