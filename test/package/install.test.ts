import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { inRoot } from '../../build/paths';
import { run } from '../support/command';
import { folderWith, writeFiles } from '../support/folder';
import { openHtml } from '../support/story';

/** Nothing of this test run may reach the installed command. */
const env = { HAYMAKER_PACK: '', NODE_PATH: '' };

async function succeed(cwd: string, program: string, ...args: string[]) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && program === 'npm';
  const ran = await run(program, shell ? args.map((arg) => `"${arg}"`) : args, { cwd, env, shell });
  expect(ran.status, `${program} ${args.join(' ')}\n${ran.stdout}${ran.stderr}`).toBe(0);
  return ran;
}

const QUIET = ['--no-audit', '--no-fund', '--prefer-offline'];
const AUTHOR = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];

/** A repository of the files as they are now, committed or not, with nothing installed or built. */
const source = mkdtempSync(join(tmpdir(), 'haymaker-source-'));
beforeAll(async () => {
  const { stdout } = await succeed(inRoot(), 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of stdout.split('\0')) if (file && existsSync(inRoot(file))) cpSync(inRoot(file), join(source, file));
  await succeed(source, 'git', 'init', '-q');
  await succeed(source, 'git', 'add', '.');
  await succeed(source, 'git', ...AUTHOR, 'commit', '-qm', 'Snapshot');
});
afterAll(() => rmSync(source, { recursive: true, force: true }));

async function installAndUse(spec: string) {
  const project = folderWith({ 'package.json': '{ "private": true, "type": "module" }' });
  await succeed(project, 'npm', 'install', ...QUIET, spec);
  const haymaker = (...args: string[]) => succeed(project, 'npm', 'exec', '--no', '--', 'haymaker', ...args);
  await haymaker('init', '.');
  await haymaker('build');
  await haymaker('check');

  const page = await openHtml(readFileSync(join(project, 'dist', 'index.html'), 'utf8'));
  page.click('Roll up');
  expect(['win', 'lose']).toContain(page.playToEnd());
  expect(page.problems()).toEqual([]);
  expect(readdirSync(join(project, 'node_modules', 'sugarcube-haymaker', 'dist')).sort()).toEqual([
    'cli-playtest.js',
    'cli-thread.js',
    'cli.js',
    'haymaker-battles.js',
    'haymaker-duels.js',
    'haymaker.js',
    'haymaker.twee-config.yaml',
    'kit.json',
    'types',
    'workshop.html',
  ]);
  return project;
}

it('a local git URL gives a working init, build and check', async () => {
  await installAndUse(`git+${pathToFileURL(source).href}`);
});

it('a fresh clone installs with no warning and starts, and its tarball gives a working command and types', async () => {
  const installed = await succeed(source, 'npm', 'ci', ...QUIET);
  expect(installed.stdout + installed.stderr).not.toMatch(/npm warn/i);
  const started = await run(process.execPath, ['--import', 'tsx', 'build/start.ts'], {
    cwd: source,
    env: { ...env, CI: '1' },
  });
  expect(started).toMatchObject({ status: 0, stdout: expect.stringContaining(join('dist', 'index.html')), stderr: '' });

  await succeed(source, 'npm', 'pack');
  const project = await installAndUse(
    join(
      source,
      readdirSync(source).find((name) => name.endsWith('.tgz'))!,
    ),
  );

  writeFiles(project, {
    'use.ts': `import type { Haymaker } from 'sugarcube-haymaker';
      declare const api: Haymaker;
      export const version: string = api.version;
      // @ts-expect-error The types are real ones.
      api.noSuchThing();`,
  });
  const tsc = inRoot('node_modules', 'typescript', 'bin', 'tsc');
  await succeed(project, process.execPath, tsc, '--noEmit', '--strict', '--module', 'nodenext', 'use.ts');
});
