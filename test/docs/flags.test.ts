import { expect, test } from 'vitest';
import { haymaker } from '../support/command';
import { readPage, section } from './pages';

const PAGE = 'docs/reference/command.md';

const flagsIn = (text: string) => [...new Set(text.match(/(?<=[\s`])--?[a-z][a-z-]*/g))].sort();

/** The name in each row under a heading of the command's help, with its short form. */
async function listedInHelp(heading: string, ...command: string[]) {
  const { stdout } = await haymaker([...command, '--help']);
  const rows = stdout.split(`\n${heading}:\n`)[1].split('\n\n')[0];
  return rows.match(/(?<=^ {2})(-\w, )?\S+/gm)!.filter((name) => !name.endsWith('help'));
}

const flagsOf = async (command: string) => flagsIn(` ${(await listedInHelp('Options', command)).join(' ')}`);

/** `-m` is given once, under build, where the others are sent for it. */
const shared = `${section(PAGE, 'Running a story')} -m`;

const ON_THE_PAGE = {
  init: section(PAGE, 'init'),
  build: section(PAGE, 'build'),
  dev: section(PAGE, 'build') + section(PAGE, 'dev'),
  check: section(PAGE, 'check') + shared,
  strings: section(PAGE, 'strings') + shared,
};

const ELSEWHERE = { odds: 'odds', tune: 'odds', playtest: 'playtest' };

test('the manual has a place for each command', async () => {
  expect((await listedInHelp('Commands')).sort()).toEqual(Object.keys({ ...ON_THE_PAGE, ...ELSEWHERE }).sort());
});

test.each(Object.entries(ON_THE_PAGE))('the page of the command gives just the flags of %s', async (command, text) => {
  expect(flagsIn(text)).toEqual(await flagsOf(command));
});

test('the pages of the other commands give all their flags, and none that no command has', async () => {
  const real = await Promise.all(Object.keys(ELSEWHERE).map(flagsOf));
  Object.values(ELSEWHERE).forEach((page, place) => {
    const named = flagsIn(readPage(`docs/reference/${page}.md`).text + shared);
    expect(named, page).toEqual(expect.arrayContaining(real[place]));
    expect(real.flat(), page).toEqual(expect.arrayContaining(named));
  });
});
