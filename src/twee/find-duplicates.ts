import { isHeading, type Passage, type Problem } from './story';

/** Scripts and styles are joined and lose their names, so two folders may each hold a `main.js`. */
export const isCode = ({ tags, isPlain }: Pick<Passage, 'tags' | 'isPlain'>): boolean =>
  !isPlain && (tags.includes('script') || tags.includes('stylesheet'));

/** An author's notes, which SugarCube does not load. */
export const isPrivate = ({ tags }: Passage): boolean => tags.includes('Twine.private');

/** One problem for each passage whose name an earlier one has. */
export function findDuplicates(passages: Passage[]): Problem[] {
  const firsts = new Map<string, Passage>();
  return passages.flatMap((passage) => {
    if (isCode(passage) || isPrivate(passage)) return [];
    const { name, file, line } = passage;
    const key = `${isHeading(passage)} ${name}`;
    const first = firsts.get(key);
    if (first) {
      const place = first.file === file ? `line ${first.line}` : `${first.file}:${first.line}`;
      const fix = name === 'StoryInit' ? 'Move these lines to the end of that one.' : 'Rename one of them.';
      const message = `there is already a passage named "${name}", at ${place}. ${fix}`;
      return [{ file, line, message }];
    }
    firsts.set(key, passage);
    return [];
  });
}
