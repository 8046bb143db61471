import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hasDesktop } from '../../src/cli/dev/command';
import { findProgram } from '../../src/cli/find-program';
import { haymaker } from '../support/command';
import { folderWith } from '../support/folder';
import { openHtml } from '../support/story';
import { HEAD, projectWith } from './building';

const NO_TWEEGO = { PATH: '', TWEEGO: '' };

describe('haymaker init', () => {
  it('starts a story that builds with only Node, and plays to an ending in its own words', async () => {
    const cwd = join(folderWith(), 'river crossing');
    expect((await haymaker(['init', cwd])).status).toBe(0);
    const { status, stdout, stderr } = await haymaker(['build'], { cwd, env: NO_TWEEGO });
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/^Tweego is not installed.*\nBuilt with Extwee and SugarCube 2\.\d+\.\d+: .*index\.html\n$/);

    const page = await openHtml(readFileSync(join(cwd, 'dist', 'index.html'), 'utf8'));
    expect(page.document.title).toBe('River Crossing');
    page.click('Roll up');
    expect(page.log()).toMatch(/lantern|ferryman/);
    const ending = page.playToEnd() === 'win' ? 'Aboard' : 'Ashore';
    expect(page.problems()).toEqual([]);
    page.click('Continue');
    expect(page.passage).toBe(ending);
  });

  it('names the next commands with npx, if that is how it was run', async () => {
    const { stdout } = await haymaker(['init', folderWith()], { env: { npm_command: 'exec' } });
    expect(stdout).toContain('run "npx haymaker dev"');
  });

  it.for(['style.css', 'mine.twee'])('writes nothing where the story folder has %s', async (name) => {
    const cwd = projectWith({ [name]: 'mine' });
    expect(await haymaker(['init', '.'], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(name) });
    expect(readdirSync(join(cwd, 'story'))).toEqual([name]);
    expect(readFileSync(join(cwd, 'story', name), 'utf8')).toBe('mine');
  });
});

describe('exit statuses', () => {
  it.for<[string, RegExp]>([
    ['biuld', /Did you mean build/],
    ['build --compiler twine', /tweego, extwee/],
    ['build --compiler tweego', /Tweego was not found/],
    ['build nowhere', /nowhere: no such file or folder/],
    ['build -o story/a.twee', /must end in \.html/],
    ['build -o story/a.twee/out.html', /a file is in the way|where a folder is needed/],
    ['build --format nowhere.js', /nowhere\.js: no such file/],
    ['dev --port lots', /whole number/],
  ])('"%s" is a wrong call', async ([call, message]) => {
    const cwd = projectWith({ 'a.twee': `${HEAD}:: Start` });
    const { status, stderr } = await haymaker(call.split(' '), { cwd, env: NO_TWEEGO });
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it('a call from inside the story folder is told what to type', async () => {
    const { status, stderr } = await haymaker(['build'], { cwd: folderWith({ 'a.twee': ':: Start' }) });
    expect([status, stderr]).toEqual([2, expect.stringContaining('give "." as the story')]);
  });

  it('a problem in the story gives 1, a place, and no page', async () => {
    const cwd = projectWith({ 'a.twee': `${HEAD}:: Start\n:: Start` });
    expect(await haymaker(['build'], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^story.a\.twee:8: .*"Start", at line 7\./),
    });
    expect(existsSync(join(cwd, 'dist'))).toBe(false);
  });
});

it('on Windows a program is an .exe, and its path may be in quotes', () => {
  const folder = folderWith({ tweego: '', 'tweego.exe': '', shim: '' });
  for (const name of readdirSync(folder)) chmodSync(join(folder, name), 0o755);
  const find = (name: string) => findProgram(`"${join(folder, name)}"`, 'win32');
  const exe = join(folder, 'tweego.exe');
  expect(['tweego', 'tweego.exe', 'shim'].map(find)).toEqual([exe, exe, undefined]);
});

it('a browser is opened only where there is a desktop', () => {
  expect([hasDesktop({}, 'darwin'), hasDesktop({}, 'win32'), hasDesktop({ DISPLAY: ':0' }, 'linux')]).not.toContain(
    false,
  );
  expect([
    hasDesktop({}, 'linux'),
    hasDesktop({ CI: '1' }, 'win32'),
    hasDesktop({ SSH_CONNECTION: 'x' }, 'darwin'),
  ]).not.toContain(true);
});
