import { delimiter, join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { findFormat, readFormat } from '../../src/cli/story/find-format';
import { folderWith, type Files } from '../support/folder';
import { buildIn, IFID, projectWith } from './building';

const formatJs = (version: string, name = 'SugarCube') =>
  `window.storyFormat(${JSON.stringify({ name, version, source: '{{STORY_DATA}}' })});`;

/** A computer with nothing installed but these files. */
function computerWith(files: Files) {
  const root = folderWith({ 'bin/tweego': '', ...files });
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, join(root, 'home'));
  vi.stubEnv('TWEEGO_PATH', ['missing', 'named'].map((name) => join(root, name)).join(delimiter));
  vi.spyOn(process, 'cwd').mockReturnValue(join(root, 'project'));
  return (wanted?: string) => findFormat(join(root, 'bin', 'tweego'), wanted).version;
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

it.for(['bin/storyformats', 'home/.storyformats', 'project/storyformats', 'named'])('finds a format in %s', (place) => {
  expect(computerWith({ [`${place}/sugarcube-2/format.js`]: formatJs('2.36.1') })()).toBe('2.36.1');
});

it('takes the newest version, but lets a project hide a folder of the same name', () => {
  const find = computerWith({
    'home/storyformats/sugarcube-2/format.js': formatJs('2.37.3'),
    'project/storyformats/sugarcube-2/format.js': formatJs('2.33.0'),
    'bin/storyformats/other/format.js': formatJs('2.34.1'),
  });
  expect(find()).toBe('2.34.1');
});

it('passes over other formats, old versions and broken files for the embedded one', () => {
  const find = computerWith({
    'named/harlowe/format.js': formatJs('3.3.9', 'Harlowe'),
    'named/old/format.js': formatJs('2.9.0'),
    'named/broken/format.js': 'window.storyFormat({',
    'named/readme.txt': '',
  });
  expect(find()).toBe('2.31.1');
});

it("uses Tweego's 2.30.0 unless the story asks for more", () => {
  const find = computerWith({ 'bin/storyformats/sugarcube-2/format.js': formatJs('2.30.0') });
  expect([find(), find('2.30.0'), find('2.31.0')]).toEqual(['2.30.0', '2.30.0', '2.31.1']);
});

it('warns when the version that the story asks for is not there, and obeys --format over all', async () => {
  computerWith({ 'named/sugarcube-2/format.js': formatJs('2.36.1') });
  const project = projectWith({ 'a.twee': `:: StoryData\n{"ifid":"${IFID}","format-version":"2.37.3"}\n:: Start` });
  expect(await buildIn(project, { format: undefined })).toMatchObject({
    warnings: [expect.stringMatching(/asks for SugarCube 2\.37\.3.*--format/)],
    summary: expect.arrayContaining([expect.stringContaining('SugarCube 2.36.1')]),
  });
  const chosen = await buildIn(project, { format: folderWith({ 'format.js': formatJs('2.32.0') }) });
  expect(chosen.summary.at(-1)).toContain('SugarCube 2.32.0');
});

it.for([
  ['alert("hello")', /not a story format/],
  [formatJs('1.0.35'), /this is SugarCube 1\.0\.35/],
  ['window.storyFormat({"name":"Harlowe","setup": function(){}})', /this is Harlowe/],
] as const)('refuses %s as a format', ([text, message]) => {
  expect(() => readFormat(folderWith({ 'format.js': text }))).toThrow(message);
});
