import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MAX_FILE_BYTES } from '../../src/cli/story/list-files';
import { openStory } from '../../src/cli/story/open-story';
import { readStory } from '../../src/cli/story/read-story';
import { PACK_END, PACK_START } from '../../src/twee/pack-markers';
import { parseTwee } from '../../src/twee/parse-twee';
import { findDuplicates, StoryError } from '../../src/twee/story';
import { compileStory } from '../support/compile-story';
import { folderWith } from '../support/folder';
import { buildTwee, format } from '../support/story';
import { contentsOf, HEAD, IFID } from './building';
import fc from 'fast-check';

const compile = async (twee: string | Buffer) => compileStory(await readStory(folderWith({ 'a.twee': twee })));

describe('reading Twee', () => {
  it('gives each passage its file, the line of its header and the line of its text', async () => {
    const folder = folderWith({ 'a.twee': 'Notes\n:: One [x y]\n\n\n  Text\nmore\n\n:: Two\n' });
    const file = join(folder, 'a.twee');
    expect((await readStory(folder)).passages).toEqual([
      { name: 'One', tags: ['x', 'y'], text: 'Text\nmore', file, line: 2, textLine: 5 },
      { name: 'Two', tags: [], text: '', file, line: 8, textLine: 9 },
    ]);
  });

  it('passes over hidden files and packages, and warns of files that may hold lost passages', async () => {
    const { passages, warnings } = await readStory(
      folderWith({
        'a.twee': ':: Start',
        '._a.twee': Buffer.from([0, 5, 22, 7]),
        'node_modules/x/index.js': 'oops',
        'bare.twee': 'No header here.',
        'old.html': '',
        'index.html': '',
      }),
    );
    expect(passages.map(({ name }) => name)).toEqual(['Start']);
    expect(warnings.map(({ file }) => file.slice(-8))).toEqual(['old.html', 'are.twee']);
  });

  it('names a file that an editor has given a second ending, even if there is no other Twee', async () => {
    const { warnings } = await readStory(folderWith({ 'a.twee': ':: Start', 'b.twee.txt': ':: B', 'notes.txt': '' }));
    expect(warnings).toMatchObject([{ file: expect.stringMatching(/b\.twee\.txt$/) }]);
    await expect(readStory(folderWith({ 'b.twee.rtf': '' }))).rejects.toThrow(/no Twee.*\n.*b\.twee\.rtf:1: /);
  });

  it('follows a link to a folder, but not round in a circle', async () => {
    const folder = folderWith({ 'story/a.twee': ':: Start', 'shared/b.twee': ':: Shared' });
    symlinkSync(join(folder, 'shared'), join(folder, 'story', 'link'), 'junction');
    symlinkSync(join(folder, 'story'), join(folder, 'shared', 'back'), 'junction');
    expect((await readStory(join(folder, 'story'))).passages.map(({ name }) => name)).toEqual(['Start', 'Shared']);
  });

  it('refuses a story whose files together pass the limit', async () => {
    const tracks = ['a', 'b', 'c', 'd', 'e'].map((name) => `${name}.mp3`);
    const folder = folderWith({ 'a.twee': ':: Start', ...Object.fromEntries(tracks.map((name) => [name, ''])) });
    for (const name of tracks) truncateSync(join(folder, name), MAX_FILE_BYTES);
    await expect(readStory(folder)).rejects.toThrow('the limit is 200 MB');
  });

  it('gives passages or a message with a place, whatever the headers hold', () => {
    const pieces = fc.constantFrom('::', '\n', '\n::', ' ', '[', ']', '{', '}', '\\', '"', 'a', '\u2028', '{"size":1}');
    const property = fc.property(fc.array(pieces, { maxLength: 20 }), (parts) => {
      try {
        return parseTwee(parts.join(''), 'f').every(({ name }) => name !== '');
      } catch (error) {
        return error instanceof StoryError && /^f:\d+: /.test(error.message);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe('a story that cannot be built', () => {
  it.for<[string, string | Buffer, RegExp]>([
    ['a header with no name', ':: Start\n:: [flavor]', /a\.twee:2: this passage has no name/],
    ['two blocks of tags', ':: Start [flavor] [hit]', /a\.twee:1: cannot read "\[hit\]"/],
    ['text on the header line', ':: Start [a] Hello', /a\.twee:1: .*next line/],
    ['no start', ':: StoryData\n:: Cellar', /starts at "Start".*"start": "Cellar"/],
    ['a start in another case', ':: StoryData\n{"start":"cellar"}\n:: A\n:: Cellar', /a\.twee:1: .*"start": "Cellar"/],
    ['broken StoryData', ':: Start\n:: StoryData\n{“start”: 1}', /a\.twee:2: StoryData is not JSON/],
    ['a list for StoryData', ':: Start\n:: StoryData\n[]', /must be a JSON object/],
    ['a number for a start', ':: Start\n:: StoryData\n{"start":1}', /"start" in StoryData must be text/],
    ['a bad IFID', ':: Start\n:: StoryData\n{"ifid":"123"}', /not a UUID. Use this one: "[\dA-F-]{36}"/],
    ['another story format', ':: Start\n:: StoryData\n{"format":"Harlowe"}', /this is Harlowe.*needs SugarCube/],
    ['a title of two lines', ':: Start\n:: StoryTitle\nOne\nTwo', /a\.twee:2: StoryTitle must be one line/],
    ['rich text', '{\\rtf1\\ansi\n:: Start\\\n}', /a\.twee:1: this is rich text.*plain text/],
    ['a word-processor file', Buffer.from('PK\x03\x04\x14\0\0\0'), /a\.twee:1: this is not plain text/],
  ])('names the place and the fix for %s', async ([, twee, message]) => {
    await expect(compile(twee)).rejects.toMatchObject({ name: 'StoryError', message: expect.stringMatching(message) });
  });
});

it('a story with no title or IFID builds the same each time, named after its file', async () => {
  const file = join(folderWith({ 'Old Mill.twee': ':: Start' }), 'Old Mill.twee');
  const html = compileStory(await readStory(file));
  expect(contentsOf(html).title).toBe('Old Mill');
  expect(compileStory(await readStory(file))).toBe(html);
});

it.for([
  [':: StoryInit\n:: Blows [flavor hit]\n:: Cellar\n:: Street', 'Cellar', 3],
  [':: Cellar\n:: start', 'start', 2],
] as const)('with no StoryData and no Start, %j starts at %s, with a warning', async ([twee, start, line]) => {
  const story = await readStory(folderWith({ 'a.twee': twee }));
  expect(contentsOf(compileStory(story)).start).toBe(start);
  expect(story.warnings).toMatchObject([{ line, message: expect.stringContaining('starts here') }]);
});

it('the IFID may be written as Tweego also takes it', async () => {
  const html = await compile(`:: Start\n:: StoryData\n{"ifid":"uuid://${IFID.toLowerCase()}//"}`);
  expect(contentsOf(html).ifid).toBe(IFID);
});

describe('opening a story', () => {
  it('runs a published file in its own SugarCube, with this pack in place of an older one', async () => {
    const script = `setup.before = 1\n${PACK_START}0.0.1 */ setup.haymaker = 'old'; ${PACK_END}\nsetup.seen = typeof setup.haymaker;`;
    const html = buildTwee(':: Start\nHello\n:: Blows [flavor hit]\n<b>One</b>\n\nTwo', { pack: false, script });
    const story = await openStory(join(folderWith({ 'story.html': html }), 'story.html'));
    const { setup, version } = story.window.SugarCube;
    expect([story.errors, story.warnings, version.short()]).toEqual([[], [], expect.stringContaining(format.version)]);
    expect(setup).toMatchObject({ before: 1, seen: 'object' });
    const blows = story.passages.find(({ name }) => name === 'Blows')!;
    expect(blows).toMatchObject({ tags: ['flavor', 'hit'], text: '<b>One</b>\n\nTwo' });
    expect(html.split('\n')[blows.line - 1]).toContain('name="Blows"');
    story.close();
  });

  it.for([
    ['<p>Hello</p>', /no Twine 2 story/],
    ['<tw-storydata format="Harlowe" format-version="3.3.9"></tw-storydata>', /this is Harlowe 3\.3\.9/],
    ['<tw-storydata format="SugarCube" format-version="2.28.2"></tw-storydata>', /2\.30\.0 or later/],
    ['<tw-storydata format="SugarCube" format-version="2.36.1"></tw-storydata>', /archive.*Publish to File/],
  ] as const)('refuses the page %s', async ([html, message]) => {
    await expect(openStory(join(folderWith({ 'a.html': html }), 'a.html'))).rejects.toThrow(message);
  });

  it('runs the first of two passages with one name, and lists the second', async () => {
    const story = await openStory(folderWith({ 'a.twee': `${HEAD}:: Start\nFirst\n:: Start\nSecond` }));
    expect(story.window.document.querySelector('.passage')!.textContent).toBe('First');
    expect(findDuplicates(story.passages)).toMatchObject([{ line: 9 }]);
    story.close();
  });

  it('does not take a private note for a second passage of its name', async () => {
    const story = await openStory(folderWith({ 'a.twee': ':: Start [Twine.private]\nNote\n:: Start\nShown' }));
    expect([findDuplicates(story.passages), story.window.document.querySelector('.passage')!.textContent]).toEqual([
      [],
      'Shown',
    ]);
    story.close();
  });

  it('sends a writer who names only the flavor file to its folder', async () => {
    const file = join(folderWith({ 'flavor.twee': ':: Blows [flavor hit]\nOw.' }), 'flavor.twee');
    await expect(openStory(file)).rejects.toThrow('name its folder');
  });

  it('says why a story stopped before its first passage', async () => {
    const folder = folderWith({ 'a.twee': ':: Start', 'a.js': 'Config.passages.start = "Nowhere";' });
    await expect(openStory(folder)).rejects.toThrow(/did not reach its first passage.*Nowhere/);
  });
});
