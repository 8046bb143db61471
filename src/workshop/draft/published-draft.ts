import { decode } from 'html-entities';
import { isCode } from '../../twee/find-duplicates';
import { parsePublished, type Published } from '../../twee/parse-published';
import type { StoryFormat } from '../../twee/sugarcube-format';
import { writeTwee } from '../../twee/write-twee';

/** Where SugarCube's page holds the title: in its head, and in its script just after it reads the IFID. */
const TITLES = /(?<=<title>)[^<]*(?=<\/title>)|(?<=\.attr\("ifid"\),[\w$=]{1,40}\(")[^"]*(?="\))/g;

/** The page around the story, with the places for its title and data empty again. */
function sourceOf(page: string, { title, data }: Published): string {
  const before = page.slice(0, data.start).replace(/<!-- UUID:[^>]*-->$/, '');
  const source = `${before}{{STORY_DATA}}${page.slice(data.end)}`;
  return source.replace(TITLES, (found) => (decode(found) === title ? '{{STORY_NAME}}' : found));
}

/** A published page as the Twee and the SugarCube that build it again. */
export function publishedDraft(page: string, file: string): { text: string; format: StoryFormat } {
  const published = parsePublished(page, file);
  const { title, passages, version, storyData } = published;
  const text = writeTwee([
    { name: 'StoryTitle', tags: [], text: title },
    { name: 'StoryData', tags: [], text: JSON.stringify(storyData, null, 2) },
    ...passages.filter((passage) => !isCode(passage)),
    ...passages.filter((passage) => isCode(passage) && passage.text),
  ]);
  return { text, format: { file, version, source: sourceOf(page, published) } };
}
