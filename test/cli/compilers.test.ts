import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { inRoot } from '../../build/paths';
import { MEDIA_TYPES } from '../../src/cli/story/read-source-file';
import { run } from '../support/command';
import { folderWith, writeFiles } from '../support/folder';
import { format, packText } from '../support/story';
import { buildIn, contentsOf, HEAD, projectWith, tweego } from './building';

const everyKindOfFile = () =>
  projectWith({
    'story.twee': `Notes\n${HEAD}:: Start [a  b] {"position":"1,2"}\n\n <b>&'"\n\n:: Notes [Twine.private]\nHidden\n:: Empty`,
    'code.tw': ':: Code [script]\nsetup.a = 1;\n:: Look [stylesheet]\np { color: red }',
    'Zed.JS': 'setup.b = 2;\n',
    'a/one.js': 'setup.c = 3;',
    'a.js': 'setup.d = 4;',
    'a/look.css': 'b { color: blue }\n',
    'notes.txt': 'Not a source.',
    ...Object.fromEntries(
      [...MEDIA_TYPES.keys()].map((type) => [`media/a-${type}.2x.${type}`, Buffer.from([0, 255, 7])]),
    ),
  });

function ourStory() {
  const project = folderWith();
  cpSync(inRoot('story'), join(project, 'story'), { recursive: true });
  return project;
}

/** Tweego puts a comment between scripts and styles, where we put a semicolon or nothing. */
function withoutSeams(contents: ReturnType<typeof contentsOf>) {
  const lines = (code: string) => code.split('\n').filter((line) => !/^(;?|\/\* twine-user-.*)$/.test(line));
  return { ...contents, script: lines(contents.script), style: lines(contents.style) };
}

describe.for([
  { story: 'every kind of file', make: everyKindOfFile },
  { story: 'our own story', make: ourStory },
])('for $story', ({ make }) => {
  it.skipIf(!tweego)('Tweego and Extwee give the same passages, tags, script, styles and images', async () => {
    const project = make();
    const byTweego = contentsOf((await buildIn(project, { compiler: 'tweego' })).html);
    const byExtwee = await buildIn(project, { compiler: 'extwee' });
    expect(byExtwee.html).toContain('creator="extwee"');
    expect(contentsOf(byExtwee.html)).toEqual(byTweego);
    expect(byTweego.passages.filter(({ tags }) => tags === 'Twine.image').length).toBeGreaterThan(3);
  });

  it.skipIf(!tweego)('we gather the folder just as Tweego does by itself', async () => {
    const project = make();
    writeFiles(project, { 'haymaker.js': packText(), 'storyformats/own/format.js': readFileSync(format.file) });
    const alone = await run(tweego!, ['-f', 'own', '-o', 'alone.html', 'haymaker.js', 'story'], { cwd: project });
    expect(alone.status, alone.stderr).toBe(0);
    const ours = contentsOf((await buildIn(project, { compiler: 'extwee' })).html);
    expect(withoutSeams(ours)).toEqual(withoutSeams(contentsOf(readFileSync(join(project, 'alone.html'), 'utf8'))));
  });
});

it('without Tweego, a folder still gives its scripts in order, its styles, fonts and media', async () => {
  const { script, style, passages } = contentsOf((await buildIn(everyKindOfFile(), { compiler: 'extwee' })).html);
  expect(script.slice(packText().length).match(/setup\.\w/g)).toEqual(['setup.b', 'setup.c', 'setup.d', 'setup.a']);
  expect(style).toMatch(
    /blue[^]*red[^]*font-family: "a-otf";\s+src: url\("data:font\/otf;base64,AP8H"\) format\("opentype"\)/,
  );
  expect(passages).toContainEqual({ name: 'a-svg', tags: 'Twine.image', text: 'data:image/svg+xml;base64,AP8H' });
  expect(passages).toContainEqual({ name: 'a-mp3', tags: 'Twine.audio', text: 'data:audio/mpeg;base64,AP8H' });
  expect(passages.filter(({ tags }) => !tags!.startsWith('Twine.')).map(({ name }) => name)).toEqual([
    'Start',
    'Empty',
  ]);
});
