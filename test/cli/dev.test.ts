import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { develop } from '../../src/cli/dev/command';
import { EVENTS_PATH } from '../../src/cli/dev/serve';
import { writeFiles } from '../support/folder';
import { HEAD, projectWith } from './building';

const PATIENT = { timeout: 60_000 };
const story = (text: string) => `${HEAD}:: Start\n${text}`;
const textAt = async (url: string) => (await fetch(url)).text();

beforeEach(() => {
  vi.spyOn(console, 'log').mockImplementation(() => undefined);
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  return () => vi.restoreAllMocks();
});

async function start(twee: string, port = 0) {
  const project = projectWith({ 'a.twee': twee });
  const output = join(project, 'dist', 'index.html');
  const { url, close } = await develop(join(project, 'story'), { output, port });
  onTestFinished(close);
  return { project, output, url };
}

/** What a page that connects now is told. */
async function statusAt(url: string) {
  const [response] = await once(get(new URL(EVENTS_PATH, url)), 'response');
  const [chunk] = await once(response, 'data');
  response.destroy();
  return JSON.parse(String(chunk).slice('data: '.length));
}

it('rebuilds when a file is changed, added or removed, and keeps its own script out of the file', async () => {
  const { project, output, url } = await start(story('First draft'));
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await textAt(url)).toContain('First draft');
  writeFiles(project, { 'story/a.twee': story('Second draft'), 'story/new/b.twee': ':: B\nA new file' });
  await expect.poll(() => textAt(url), PATIENT).toMatch(/Second draft[^]*A new file/);
  rmSync(join(project, 'story', 'new'), { recursive: true });
  await expect.poll(() => textAt(url), PATIENT).not.toContain('A new file');
  expect(readFileSync(output, 'utf8')).not.toContain(EVENTS_PATH);
});

it('stays up through a failed build, telling the terminal and the page', async () => {
  const { project, url } = await start(story('Good'));
  const { build } = await statusAt(url);
  writeFiles(project, { 'story/a.twee': story('Bad\n:: Start') });
  await expect.poll(() => statusAt(url), PATIENT).toEqual({ build, error: expect.stringContaining('a.twee:9') });
  expect(console.error).toHaveBeenCalledWith(expect.stringContaining('a.twee:9'));
  expect(await textAt(url)).toContain('>Good<');
  writeFiles(project, { 'story/a.twee': story('Mended') });
  await expect.poll(() => statusAt(url), PATIENT).toEqual({ build: expect.not.stringContaining(build) });
});

it('starts even when the first build fails', async () => {
  const { url } = await start(':: Blows [flavor hit]');
  expect((await statusAt(url)).error).toContain('starts at "Start"');
  expect(await textAt(url)).toContain(EVENTS_PATH);
});

it("serves the files beside the output, but no hidden file, none outside, and none under another site's name", async () => {
  const { project, url } = await start(story('Hello'));
  writeFiles(project, { 'dist/art/é 1.svg': '<svg/>', 'dist/.notes': 'private' });
  const statusOf = async (path: string, headers = {}) =>
    (await once(get(url, { path, headers }), 'response'))[0].resume().statusCode;
  expect(await textAt(`${url}art/é 1.svg`)).toBe('<svg/>');
  for (const path of ['/.notes', '/%2Enotes', '/../story/a.twee', '/%2e%2e/story/a.twee', '/%', '/%00']) {
    expect(await statusOf(path), path).toBe(404);
  }
  expect(await statusOf('/', { host: 'story.invalid' })).toBe(403);
});

it('says so when the port asked for is taken', async () => {
  const { url } = await start(story('Hello'));
  await expect(start(story('Hello'), Number(new URL(url).port))).rejects.toThrow(/is in use.*--port/);
});
