/** The story's passages. */
import type * as SugarCube from '../types';
import { messageOf } from '../../kernel/mistake';
import type { Passage } from '../../flavor/variants';

declare const Config: SugarCube.Config;
declare const Story: SugarCube.Story;
declare const setPageElement: (element: HTMLElement, passage: string) => unknown;

export const hasPassage = (name: string): boolean => Story.has(name);

/** The ordinary passages, with their raw text: `nobr` would remove the blank lines between variants. */
export function passages(): Passage[] {
  const all = Story.filter?.(() => true) ?? Story.lookupWith(() => true);
  return all.map((passage) => ({
    name: passage.name ?? passage.title,
    tags: passage.tags,
    get text() {
      return passage.text;
    },
  }));
}

export const showPassageIn = (element: HTMLElement | null, passage: string): unknown =>
  element && setPageElement(element, passage);

export const passageText = (name: string): string => (Story.has(name) ? Story.get(name).text.trim() : '');

/** Does to part of a passage what SugarCube does to one that is included. A failure becomes markup that shows it. */
export function processText({ name: title, tags }: Passage, text: string): string {
  const { onProcess, nobr } = Config.passages;
  try {
    const processed = onProcess ? String(onProcess({ title, tags, text })) : text;
    return nobr || tags.includes('nobr') ? processed.replace(/^\n+|\n+$/g, '').replace(/\n+/g, ' ') : processed;
  } catch (error) {
    return `<span class="error"><nowiki>Config.passages.onProcess failed: ${messageOf(error)}</nowiki></span>`;
  }
}

/** The data of an image passage, or else the path or URL itself. */
export function imageUrl(reference: string): string {
  const passage = Story.has(reference) ? Story.get(reference) : null;
  return passage?.tags.includes('Twine.image') ? passage.text.trim() : reference;
}

export const storyScript = (): string => document.getElementById('twine-user-script')?.textContent ?? '';
