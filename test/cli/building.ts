import { join } from 'node:path';
import { JSDOM } from 'jsdom';
import { buildStory, type BuildOptions } from '../../src/cli/build';
import { findTweego } from '../../src/cli/tweego';
import { folderWith, type Files } from '../support/folder';
import { format, packText } from '../support/story';

export const tweego = findTweego();

/** For `describe.for`. Tweego's tests are reported as skipped where it is not installed. */
export const COMPILERS = [
  { compiler: 'extwee', missing: false },
  { compiler: 'tweego', missing: !tweego },
] as const;

export const IFID = '8F2A6C1E-3B7D-4E59-9A40-C5D1E7F30B26';
export const HEAD = `:: StoryTitle\nThe Mill\n\n:: StoryData\n{ "ifid": "${IFID}" }\n\n`;

/** Builds `story` in a project folder to `out.html` beside it. */
export const buildIn = (project: string, options: Partial<BuildOptions> = {}) =>
  buildStory(join(project, 'story'), packText(), {
    output: join(project, 'out.html'),
    format: format.file,
    ...options,
  });

export const projectWith = (files: Files) =>
  folderWith(Object.fromEntries(Object.entries(files).map(([name, contents]) => [`story/${name}`, contents])));

/** What SugarCube will read from a built page. */
export function contentsOf(html: string) {
  const data = JSDOM.fragment(
    html.slice(html.indexOf('<tw-storydata'), html.lastIndexOf('</tw-storydata>')),
  ).firstElementChild!;
  const nameOf = (element: Element | null) => element?.getAttribute('name');
  return {
    title: nameOf(data),
    ifid: data.getAttribute('ifid'),
    options: data.getAttribute('options'),
    start: nameOf(data.querySelector(`[pid="${data.getAttribute('startnode')}"]`)),
    script: data.querySelector('script')?.textContent ?? '',
    style: data.querySelector('style')?.textContent ?? '',
    passages: [...data.querySelectorAll('tw-passagedata')].map((passage) => ({
      name: nameOf(passage),
      tags: passage.getAttribute('tags'),
      text: passage.textContent,
    })),
  };
}
