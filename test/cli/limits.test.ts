import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { inRoot } from '../../build/paths';
import { describeFailure } from '../../src/cli/cli-error';
import { haymaker } from '../support/command';
import { folderWith } from '../support/folder';

const running = (script: string) => folderWith({ 'story/a.twee': ':: Start', 'story/a.js': script });

test('a script that never ends is stopped after the stated time', async () => {
  const { status, stderr } = await haymaker(['odds', 'a', 'b', '--time-limit', '1'], { cwd: running('for (;;);') });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^The story's own code ran for 1 second, .*--time-limit\.\n$/),
  ]);
});

test.each(['new Array(1e6).fill(0.5)', 'new Uint8Array(1e7).fill(1)'])(
  'a script that keeps making %s is stopped at the stated memory, and --json is still JSON',
  async (piece) => {
    const cwd = running(`var all = []; while (all.length < 200) all.push(${piece}); for (;;);`);
    const { status, stdout, stderr } = await haymaker(['check', '--json', '--memory-limit', '400'], { cwd });
    expect([status, stderr]).toEqual([1, '']);
    expect(JSON.parse(stdout).problems[0].message).toMatch(/took 400 MB of memory/);
  },
);

test.each(['ENOSPC', 'EDQUOT', 'EFBIG', 'EXDEV'])('a write that fails with %s gets a plain message', (code) => {
  const error = Object.assign(new Error('it failed'), { code, syscall: 'write', path: 'a.html' });
  expect(describeFailure(error)).toMatchObject({ exitStatus: 2, message: expect.stringMatching(/^a\.html: .*\.$/) });
});

test.skipIf(process.platform === 'win32')('Ctrl+C during a Tweego build leaves no folder behind', async () => {
  const project = folderWith({
    'story/a.twee': ':: Start',
    'temp/.keep': '',
    slow: '#!/bin/sh\ntouch "$STARTED"\nexec sleep 60\n',
  });
  const at = (name: string) => join(project, name);
  chmodSync(at('slow'), 0o755);
  const env = { ...process.env, TWEEGO: at('slow'), TMPDIR: at('temp'), STARTED: at('started') };
  const args = ['--import', 'tsx', inRoot('src', 'cli', 'main.ts'), 'build', at('story'), '-o', at('a.html')];
  const build = spawn(process.execPath, args, { env, cwd: inRoot() });
  const left = () => readdirSync(at('temp')).filter((name) => name.startsWith('haymaker'));
  await vi.waitUntil(() => existsSync(at('started')), { timeout: 120_000 });
  expect(left()).toHaveLength(1);
  build.kill('SIGINT');
  expect(await once(build, 'exit')).toEqual([null, 'SIGINT']);
  expect(left()).toEqual([]);
});
