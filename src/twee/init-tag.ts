import { isCode, isPrivate } from './find-duplicates';
import type { Passage } from './story';
import { compareVersions } from './sugarcube-format';

const FIRST_MINOR_WITH_INIT_TAG = 36;

const knowsInitTag = (version: string): boolean => compareVersions(version, `2.${FIRST_MINOR_WITH_INIT_TAG}`) >= 0;

/**
 * For a story written for a SugarCube that knows the tag `init`, and built with one that does not: StoryInit runs those
 * passages first. It asks for the version as it runs, since Twine may import the page into a newer SugarCube.
 */
export function withInitTagRun(passages: Passage[], wanted: string, used: string): Passage[] {
  const shown = passages.filter((passage) => !isPrivate(passage) && !isCode(passage));
  const early = shown.filter(({ name, tags }) => tags.includes('init') && name !== 'StoryInit');
  if (!early.length || !knowsInitTag(wanted) || knowsInitTag(used)) return passages;
  const includes = early.map(({ name }) => `<<include ${JSON.stringify(name)}>>`).join('');
  const text = `<<if version.minor lt ${FIRST_MINOR_WITH_INIT_TAG}>>${includes}<</if>>`;
  const init = shown.find(({ name }) => name === 'StoryInit');
  if (!init) return [...passages, { ...early[0], name: 'StoryInit', tags: [], layout: undefined, text }];
  return passages.map((passage) => (passage === init ? { ...init, text: text + init.text } : passage));
}
