import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { buildStory } from '../../src/cli/build';
import { checkStory } from '../../src/cli/check';
import { embeddedFormat } from '../../src/cli/story/find-format';
import { openStory } from '../../src/cli/story/open-story';
import { call, json, PAIR, storyWith } from '../odds/command';
import { folderWith, writeFiles, type Files } from '../support/folder';
import { buildTwee, format, openHtml, packText } from '../support/story';
import { COMPILERS, HEAD } from './building';

const FIGHT = `:: StoryInit\n${PAIR}\n:: Start\n<<fight "you" "dinah">>\n`;
const asking = (version: string) => `:: StoryData\n{"format":"SugarCube","format-version":"${version}"}\n`;
const pathOf = (files: Files) => join(folderWith(files), Object.keys(files)[0]);
const problemsOf = async (...args: Parameters<typeof checkStory>) => (await checkStory(...args)).problems;

afterEach(() => vi.unstubAllEnvs());

test('a story with a StoryInterface is checked and weighed', async () => {
  const story = storyWith(PAIR, ':: StoryInterface\n<div id="frame"><div id="passages"></div></div>');
  expect(await problemsOf(story)).toEqual([]);
  expect((await json(story, 'odds you dinah')).win).toBeCloseTo(0.5);
});

test('odds --passage reads the real fight, not one in a comment', async () => {
  const story = storyWith(
    PAIR,
    ':: Pit\n/* <<fight "you" "dinah" first "dinah">> */ <<fight "you" "dinah" first "you">>',
  );
  expect((await json(story, 'odds you dinah --passage Pit')).win).toBeGreaterThan(0.5);
});

test('tune says which value perfect play could not be tried at, and why', async () => {
  const story = storyWith('<<fighter "you" health 2 tactics "perfect">><<fighter "dinah" health 2>>');
  const { stdout } = await call(story, 'tune you dinah --vary dinah.health --target 0 --set you.health=2000');
  expect(stdout).toMatch(/dinah\.health=\d+ could not be tried\. .*limit is 500,000/);
});

describe('a story that asks for a newer SugarCube', () => {
  const NEWER = `${asking('9.0.0')}:: Options [script]\nConfig.saves.yetToCome = 1;\nsetup.haymaker.fighter('ogre', {});
:: Tougher [init]\n<<fighter "giant" skill 20>>\n:: StoryInit\n<<fighter "you">><<fighter "rat" like "giant">>
:: Start\n<<yettocome>><<fight "you" "ogre">>\n:: Line [flavor hit]\n<<yettocome>>\n`;

  test('is told so once, with no false mistake, and its true ones', async () => {
    expect(await problemsOf(pathOf({ 'a.twee': `${NEWER}:: Pit\n<<fight "you" "ogr">>` }))).toMatchObject([
      {
        line: 1,
        severity: 'warning',
        message: expect.stringMatching(/asks for SugarCube 9\.0\.0.*--format.*left out/),
      },
      { line: 15, severity: 'mistake', message: expect.stringContaining('Did you mean "ogre"') },
    ]);
  });

  test('has its init passages run, and its odds labelled', async () => {
    const story = pathOf({ 'a.twee': NEWER.replace('<<fight "you" "ogre">>', '') });
    const { win, assumptions } = await json(story, 'odds you rat');
    expect(win).toBeLessThan(0.1);
    expect(assumptions[0]).toMatch(/may be wrong.*9\.0\.0/);
  });

  test('runs in the one that build would find, or that --format names', async () => {
    const newer = readFileSync(embeddedFormat().file, 'utf8').replace(/"version":\s*"[^"]+"/, '"version":"9.0.0"');
    const formats = folderWith({ 'sugarcube-2/format.js': newer });
    const story = pathOf({ 'a.twee': asking('9.0.0') + FIGHT });
    expect(await problemsOf(story, { format: join(formats, 'sugarcube-2') })).toEqual([]);
    vi.stubEnv('TWEEGO_PATH', formats);
    expect(await problemsOf(story)).toEqual([]);
    expect((await call(story, 'odds you dinah')).stdout).not.toContain('may be wrong');
  });
});

describe('a story that holds its loading screen', () => {
  const loading = (script: string) =>
    `:: Loader [script]\nvar hold = LoadScreen.lock();\nimportScripts('${script}').then(function () { window.release(function () { LoadScreen.unlock(hold); }); });\n${FIGHT}`;

  test('gets the script that lies beside it', async () => {
    const extra = 'window.release = function (unlock) { unlock(); };';
    expect(await problemsOf(pathOf({ 'a.twee': loading('extra.js'), 'extra.js': extra }))).toEqual([]);
  });

  test('goes on without a script that is not there, and says so', async () => {
    const { problems, coverage } = await checkStory(pathOf({ 'a.twee': loading('absent.js') }));
    expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringContaining('without absent.js') }]);
    expect(coverage).not.toHaveLength(0);
  });
});

describe('a script that runs ahead of the pack', () => {
  const BEASTS = "setup.haymaker.fighter('ogre', {});";

  test('is a mistake in a published page, at its line', async () => {
    const html = buildTwee(FIGHT, { scriptBefore: BEASTS });
    const line = html.split('\n').findIndex((text) => text.includes(BEASTS)) + 1;
    await expect(checkStory(pathOf({ 'a.html': html }))).rejects.toThrow(
      `a.html:${line}: This uses setup.haymaker before`,
    );
  });

  test('is a warning in a folder, which only our own build puts right', async () => {
    expect(
      await problemsOf(folderWith({ 'a.twee': FIGHT, 'beasts.js': BEASTS, 'haymaker.js': packText() })),
    ).toMatchObject([
      {
        file: expect.stringMatching(/beasts\.js$/),
        severity: 'warning',
        message: expect.stringContaining('name it first'),
      },
    ]);
  });
});

test('media is left out of the page that is run, from a folder or a published file', async () => {
  const folder = folderWith({
    'a.twee': `${FIGHT}:: Look [stylesheet]\np { background: url(data:image/png;base64,${'A'.repeat(4e6)}) }`,
  });
  writeFiles(folder, { 'face.png': Buffer.alloc(3e6) });
  const output = join(folderWith(), 'a.html');
  expect((await buildStory(folder, packText(), { output })).html.length).toBeGreaterThan(8e6);
  for (const story of [folder, output]) {
    const { window, close } = await openStory(story);
    expect(window.document.documentElement.outerHTML.length).toBeLessThan(2e6);
    expect(window.SugarCube.Story.has('face')).toBe(true);
    close();
  }
});

test.for(COMPILERS)(
  '$compiler builds several sources, with modules and a head',
  async ({ compiler, missing }, { skip }) => {
    skip(missing);
    const project = folderWith({
      'text/a.twee': `${HEAD}:: Start\n<<= setup.seen>>`,
      'code/a.js': 'setup.seen = window.early + setup.first;',
      'first.js': 'setup.first = "B";',
      'modules/lib.min.js': 'window.early = "$&A";',
      'modules/look.css': 'p { color: red }',
      'head.html': '<meta name="author" content="$&">',
    });
    const at = (name: string) => join(project, name);
    const options = { module: [at('modules')], head: at('head.html'), format: format.file };
    const sources = ['text', 'first.js', 'code', 'text/a.twee'].map(at);
    const { html } = await buildStory(sources, packText(), { ...options, compiler, output: at('out.html') });
    const { document } = await openHtml(html);
    expect(document.querySelector('.passage')!.textContent).toBe('$&AB');
    expect(document.head.querySelectorAll('#script-module-lib, #style-module-look, [content="$&"]')).toHaveLength(3);
    expect(await problemsOf(sources, options)).toEqual([]);
  },
);
