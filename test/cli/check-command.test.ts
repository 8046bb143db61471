import { expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { checkStory } from '../../src/cli/check';
import { haymaker } from '../support/command';
import { folderWith } from '../support/folder';
import { buildTwee } from '../support/story';

const story = (flavor: string) => `:: StoryTitle
T
:: StoryInit
<<fighter "you">><<fighter "dinah">>
:: Start
<<fight "you" "dinah">>
:: Line [flavor hit]
${flavor}`;

test('a mistake is printed as file:line: message above the table, with status 1', async () => {
  const cwd = folderWith({ 'a.twee': story("?actor's") });
  const { status, stdout } = await haymaker(['check', 'a.twee'], { cwd });
  expect(stdout).toMatch(/^a\.twee:8: \?actor's may mean[^]*Found 1 mistake\.[^]*\[flavor miss /);
  expect(status).toBe(1);
});

test('--json prints only JSON, and a warning alone gives status 0', async () => {
  const cwd = folderWith({ 'story/a.twee': story('?Actor swings.') });
  const { status, stdout } = await haymaker(['check', '--json'], { cwd });
  expect(JSON.parse(stdout).problems).toMatchObject([{ line: 8, severity: 'warning' }]);
  expect(status).toBe(0);
});

test('--json is still JSON for a story that cannot be read, and a missing story is a wrong call', async () => {
  const cwd = folderWith({ 'a.twee': story(':: Broken [flavor') });
  const broken = await haymaker(['check', 'a.twee', '--json'], { cwd });
  expect([broken.status, JSON.parse(broken.stdout).problems]).toMatchObject([1, [{ file: 'a.twee', line: 8 }]]);
  expect((await haymaker(['check', 'absent'], { cwd })).status).toBe(2);
});

test('a published page is checked at its own lines', async () => {
  const html = buildTwee(story("Fine.\n\nSee ?actor's")).replace('>Fine.', '>\n\nFine.');
  const { problems, coverage } = await checkStory(`${folderWith({ 'a.html': html })}/a.html`);
  expect(problems.map(({ line }) => html.split('\n')[line - 1])).toEqual([expect.stringMatching(/^See \?actor/)]);
  expect(coverage).not.toHaveLength(0);
});

test('the shipped story checks clean', async () => {
  expect((await checkStory(inRoot('story'))).problems).toEqual([]);
});
