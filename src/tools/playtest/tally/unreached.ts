import { blankOut } from '../../../flavor/markup';
import { isCode, type Passage } from '../../../twee/story';
import { withoutPack } from '../../../twee/pack-markers';

const LINK = /\[\[(.+?)\](?:\[.*?\])?\]|\]\[(.+?)\]/g;
const QUOTED = [/"([^"\n]+)"/g, /'([^'\n]+)'/g];

function targetOf(link: string): string {
  const [, before, after] = /^(.*?)<-|.*(?:->|\|)(.*)$/.exec(link) ?? [];
  return (before ?? after ?? link).trim();
}

/** For each of `names`, the other passages that link to it or quote it. */
export function linksTo(
  names: string[],
  passages: Pick<Passage, 'name' | 'tags' | 'text'>[],
): Record<string, string[]> {
  const found = new Map(names.map((name) => [name, new Set<string>()]));
  for (const passage of names.length ? passages : []) {
    const text = isCode(passage) ? withoutPack(passage.text) : blankOut(passage.text, ({ comment }) => comment);
    const linked = Array.from(text.matchAll(LINK), ([, link, image]) => targetOf(link ?? image));
    const quoted = QUOTED.flatMap((pattern) => Array.from(text.matchAll(pattern), ([, inside]) => inside));
    for (const name of [...linked, ...quoted]) if (name !== passage.name) found.get(name)?.add(passage.name);
  }
  return Object.fromEntries([...found].map(([name, sources]) => [name, [...sources]]));
}
