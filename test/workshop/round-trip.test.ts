import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildStory } from '../../src/cli/build';
import { PACK_END, PACK_START } from '../../src/twee/pack-markers';
import { parseTwee } from '../../src/twee/parse-twee';
import { readStoryData } from '../../src/twee/story-data';
import { addIfid } from '../../src/workshop/draft/add-ifid';
import { storyOf, type Draft } from '../../src/workshop/draft/draft';
import { openFiles } from '../../src/workshop/draft/open-files';
import { storyPage } from '../../src/workshop/draft/take-out';
import { COMPILERS, IFID } from '../cli/building';
import { folderWith } from '../support/folder';
import { format, openHtml, packText } from '../support/story';
import { importStory, publish, type TwineStory } from './twine';
import fc from 'fast-check';

const PACK = `${PACK_START}9.9.9 */ pack(); ${PACK_END}`;
/** Much quicker to parse than SugarCube's. */
const SMALL_FORMAT = {
  file: 'format.js',
  version: '2.37.3',
  source: '<head><title>{{STORY_NAME}}</title></head>{{STORY_DATA}}<script id="script-sugarcube"></script>',
};
const ASSETS = { pack: `${PACK}\n`, format: SMALL_FORMAT };

const madeOf = (pieces: string[], minLength = 0) =>
  fc.array(fc.constantFrom(...pieces), { minLength, maxLength: 8 }).map((parts) => parts.join(''));

const MARKS = ['a', 'é', '😀', '::', '[', ']', '{', '}', '"', "'", '<', '>', '&amp;', '$&', '{{STORY_NAME}}'];
const SPACES = [' ', '\t', '\u00a0', '\u2028', '\ufeff'];
const IN_NAMES = [...MARKS, ...SPACES, '\\'];
const IN_TEXT = [...IN_NAMES, '\n', '\n\n', '\n::', '\n\\::', '\n\\\\::', '\n\ufeff::'];
const IN_CODE = [...IN_TEXT, '"</script" + ">"', '"</style"', '<!-- <script></script> -->', '<!-- -->', '"<script>"'];

const tag = fc.oneof(madeOf([...MARKS, '\\'], 1), fc.constantFrom('script', 'stylesheet', 'Twine.private', 'init'));
const passage = fc.record({
  name: fc.oneof(
    madeOf(IN_NAMES, 1),
    fc.constantFrom('Start', 'StoryTitle', 'StoryData', 'StorySettings', 'StoryInit'),
  ),
  tags: fc.array(tag, { maxLength: 3 }),
  position: fc.constantFrom('0,0', '-25,1200', '12.5,1e-7'),
  size: fc.constantFrom('100,100', '200,100'),
  text: madeOf([...IN_TEXT, '</tw-passagedata>', '<!--', '<script>']),
});
const stories: fc.Arbitrary<TwineStory> = fc
  .record({
    name: madeOf([...MARKS, ' '], 1).filter((name) => name.trim() !== ''),
    ifid: fc.uuid({ version: 4 }).map((uuid) => uuid.toUpperCase()),
    start: fc.nat(),
    options: fc.constantFrom('', 'debug'),
    tags: fc.array(tag, { maxLength: 2 }),
    zoom: fc.constantFrom(0.3, 0.6, 1),
    tagColors: fc.dictionary(tag, fc.constantFrom('red', '#0a0', 'rgb(1, 2, 3)'), { maxKeys: 2 }),
    stylesheet: madeOf(IN_CODE),
    script: madeOf(IN_CODE),
    passages: fc.uniqueArray(passage, { selector: ({ name }) => name, minLength: 1, maxLength: 5 }),
  })
  .map((story) => ({ ...story, start: story.start % story.passages.length }))
  .filter(({ start, passages }) => !passages[start].tags.includes('Twine.private'));

const withPack = (story: TwineStory): TwineStory => ({ ...story, script: `${PACK}\n${story.script}` });

async function opened(files: Record<string, string>): Promise<Draft> {
  const { text = '', format } = await openFiles(Object.entries(files).map(([name, text]) => new File([text], name)));
  return { text, format, untouched: true };
}

const fromTwine = (story: TwineStory) => opened({ 'a.html': publish(story, SMALL_FORMAT) });

const holds = (check: (story: TwineStory) => Promise<void>, numRuns: number) =>
  fc.assert(fc.asyncProperty(stories, check), { seed: 1, numRuns });

describe('a story from Twine', () => {
  test('goes out as it came', () =>
    holds(async (story) => {
      expect(importStory(storyPage(await fromTwine(withPack(story)), ASSETS))).toEqual(withPack(story));
    }, 300));

  test('gains only the pack, and only once', () =>
    holds(async (story) => {
      const first = storyPage(await fromTwine(story), ASSETS);
      const script = story.script ? `${PACK}\n\n;\n${story.script}` : `${PACK}\n`;
      expect(importStory(first)).toEqual({ ...story, script });
      expect(storyPage(await opened({ 'a.html': first }), ASSETS)).toBe(first);
    }, 100));

  test('changes only where it is edited', () =>
    holds(async (story) => {
      const worded = (word: string) => {
        const edited = { ...story.passages[0], text: story.passages[0].text.replace(/\s*$/, `${word}$&`) };
        return withPack({ ...story, passages: [edited, ...story.passages.slice(1)] });
      };
      const draft = await fromTwine(worded('BEFORE'));
      const page = storyPage({ ...draft, text: draft.text.replace('BEFORE', 'AFTER') }, ASSETS);
      expect(importStory(page)).toEqual(worded('AFTER'));
    }, 100));

  test('is the same again after its Twee is downloaded and opened', () =>
    holds(async (story) => {
      const { text } = await fromTwine(story);
      expect((await opened({ 'a.twee': text })).text).toBe(text);
    }, 100));

  test.for(COMPILERS)(
    'is built from that Twee by $compiler, less its private notes',
    ({ compiler, missing }, { skip }) => {
      skip(missing);
      return holds(async (story) => {
        const folder = folderWith({
          'a.twee': (await fromTwine(withPack(story))).text,
          'format.js': `window.storyFormat(${JSON.stringify({ name: 'SugarCube', ...SMALL_FORMAT })});`,
        });
        const options = { compiler, format: folder, output: join(folder, 'out.html') };
        const { html } = await buildStory(join(folder, 'a.twee'), ASSETS.pack, options);
        const passages = story.passages.filter(({ tags }) => !tags.includes('Twine.private'));
        const start = passages.indexOf(story.passages[story.start]);
        expect(importStory(html)).toEqual({ ...withPack(story), passages, start });
      }, 40);
    },
  );

  test('reads as it did, under the title that the author now gives it', async () => {
    const at = { position: '0,0', size: '100,100' };
    const passages = [
      { name: 'Start', tags: [], text: 'You carry<<include "Item ">>and a lamp.', ...at },
      { name: 'Item ', tags: [], text: ' a sword ', ...at },
      { name: 'Draft', tags: ['script'], text: 'throw new Error("Twine does not run this")', ...at },
    ];
    const empty = { start: 0, options: '', tags: [], zoom: 1, tagColors: {}, stylesheet: '', script: '' };
    const draft = await opened({ 'a.html': publish({ ...empty, name: "Tom's Mill", ifid: IFID, passages }, format) });
    const renamed = { ...draft, text: draft.text.replace("Tom's Mill", 'The Barn') };
    const page = await openHtml(storyPage(renamed, { pack: packText(), format }));
    expect(page.document.querySelector('.passage')!.textContent).toBe('You carry a sword and a lamp.');
    expect([page.document.title, page.problems()]).toEqual(['The Barn', []]);
  });
});

test('the notes at the top of a file join no passage, and files keep the order that Tweego gives them', async () => {
  const { text } = await opened({ 'b.twee': 'Notes.\n:: B\nb', 'a.twee': ':: Start\na', 'Z.js': 'first();' });
  expect(parseTwee(text, '').map(({ tags, text }) => [...tags, text])).toEqual([
    ['script', 'first();'],
    ['a'],
    ['Twine.private', 'Notes.'],
    ['b'],
  ]);
});

test('a private note does not stand in for the passage of its name', () => {
  const text = ':: Start\nShown\n:: Start [Twine.private]\nNote';
  const { start, passages } = importStory(storyPage({ text, untouched: true }, ASSETS));
  expect([passages[start].text, passages.length]).toEqual(['Shown', 2]);
});

test.for([
  ['Notes\n:: StoryTitle\nMill\n\n:: Cellar\nDark.', 'Cellar'],
  [':: Start\n:: StoryData', 'Start'],
  [':: StoryData\n{}\n\n:: Start', 'Start'],
  [':: StoryData\n{\n  "ifid": "",\n  "start": "Two"\n}\n:: Two', 'Two'],
])('%j is given an IFID once, and keeps its start', ([text, start]) => {
  const { from, to, insert } = addIfid({ text, untouched: true })!;
  const draft = { text: text.slice(0, from) + insert + text.slice(to), untouched: false };
  const out = importStory(storyPage(draft, ASSETS));
  expect([out.ifid, out.passages[out.start].name]).toEqual([readStoryData(storyOf(draft)).ifid, start]);
  expect([from === to, addIfid(draft)]).toEqual([true, undefined]);
});
