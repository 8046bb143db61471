import { existsSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { docsFiles, pages, readPage } from './pages';

const LINK = /\]\(([^)\s]+)[^)]*\)|(?:src|href)="([^"]+)"/g;

/** As GitHub makes them. */
const anchorsOf = (file: string) =>
  Array.from(readPage(file).prose.matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function linksOf({ file, prose }: (typeof pages)[number]) {
  const targets = Array.from(prose.replace(/`[^`\n]+`/g, '').matchAll(LINK), ([, link, tag]) => link ?? tag);
  return targets
    .filter((target) => !/^[a-z]+:/i.test(target))
    .map((target) => {
      const [path, anchor] = decodeURI(target).split('#');
      return { target, anchor, file: path ? posix.join(posix.dirname(file), path) : file };
    });
}

/** Letter case counts, even where the file system ignores it. */
const exists = (file: string) =>
  existsSync(inRoot(file)) && readdirSync(inRoot(posix.dirname(file))).includes(posix.basename(file));

test.each([...pages, readPage('CHANGELOG.md')])('every relative link in $file leads to a file and heading', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !exists(file) || (anchor && file.endsWith('.md') && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ target }) => target)).toEqual([]);
});

test('every page and recipe is linked from another page', () => {
  const linked = pages.flatMap((page) => linksOf(page).flatMap(({ file }) => (file === page.file ? [] : file)));
  expect([...docsFiles('.md'), ...docsFiles('.twee')].filter((file) => !linked.includes(file))).toEqual([]);
});
