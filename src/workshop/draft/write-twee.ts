import type { Passage } from '../../twee/story';

const escaped = (word: string): string => word.replace(/[\\[\]{}]/g, '\\$&');

function headerOf({ name, tags, layout }: Pick<Passage, 'name' | 'tags' | 'layout'>): string {
  const tagged = tags.length ? ` [${tags.map(escaped).join(' ')}]` : '';
  return `:: ${escaped(name)}${tagged}${layout?.position ? ` ${JSON.stringify(layout)}` : ''}`;
}

/** Passages as Twee that `parseTwee` reads back the same. */
export function writeTwee(passages: Pick<Passage, 'name' | 'tags' | 'layout' | 'text'>[]): string {
  return passages.map((passage) => `${headerOf(passage)}\n${passage.text.replace(/^::/gm, '\\::')}\n`).join('\n');
}
