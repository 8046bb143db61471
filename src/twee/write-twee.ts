import { escapeLine, type HeaderData } from './parse-twee';
import type { Passage } from './story';

type WrittenPassage = Pick<Passage, 'name' | 'tags' | 'layout' | 'isPlain' | 'text'>;

const escaped = (word: string): string => word.replace(/[\\[\]{}]|^\s|\s$/g, '\\$&');

function headerOf({ name, tags, layout, isPlain, text }: WrittenPassage): string {
  const start = text.length - text.trimStart().length;
  const data: HeaderData = {
    ...layout,
    'space-before': text.slice(0, start) || undefined,
    'space-after': text.slice(start + text.trim().length) || undefined,
    plain: isPlain,
  };
  const parts = [escaped(name), `[${tags.map(escaped).join(' ')}]`, JSON.stringify(data)];
  return `:: ${parts.filter((part) => part !== '[]' && part !== '{}').join(' ')}`;
}

/** Passages as Twee that `parseTwee` reads back the same. */
export function writeTwee(passages: WrittenPassage[]): string {
  return passages
    .map((passage) => [headerOf(passage), ...passage.text.trim().split('\n').map(escapeLine), ''].join('\n'))
    .join('\n');
}

/** StoryTitle and StoryData, to be written. */
export const headingPassages = (title: string, data: object): WrittenPassage[] => [
  { name: 'StoryTitle', tags: [], text: title },
  { name: 'StoryData', tags: [], text: JSON.stringify(data, null, 2) },
];
