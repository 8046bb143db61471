import { join } from 'node:path';
import { expect } from 'vitest';
import { checkStory } from '../../src/cli/check';
import { folderWith } from '../support/folder';

export const HEAD = ':: StoryTitle\nT\n:: Start\nHello.\n';

export const check = (twee: string) => checkStory(join(folderWith({ 'a.twee': twee }), 'a.twee'));

/** A line that ends in ` ⇐ words` must get a problem that holds the words, and no other line may get any. */
export async function expectMarked(marked: string) {
  const lines = (HEAD + marked).split('\n').map((line) => line.split(' ⇐ '));
  const { problems } = await check(lines.map(([text]) => text).join('\n'));
  expect(problems.map(({ line, severity, message }) => [line, `${severity}: ${message}`])).toEqual(
    lines.flatMap(([, ...marks], index) => marks.map((mark) => [index + 1, expect.stringContaining(mark)])),
  );
}
