import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { buildStory } from '../../src/cli/build/build-story';
import { MAX_FILE_BYTES } from '../../src/cli/story/limits';
import { PACK_END, PACK_START } from '../../src/twee/pack-markers';
import { folderWith, writeFiles, type Files } from '../support/folder';
import { format, openHtml, packText } from '../support/story';
import { buildIn, COMPILERS, contentsOf, HEAD, projectWith } from './building';

const CLEAN = `${HEAD}:: Start\nIt’s the café — “Chez Zoé”.\n\n:: Blows [flavor hit]\nOne.\n\nTwo.\n`;
const PASSAGES = [
  { name: 'Start', tags: '', text: 'It’s the café — “Chez Zoé”.' },
  { name: 'Blows', tags: 'flavor hit', text: 'One.\n\nTwo.' },
];

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const windows1252 = (text: string) =>
  Buffer.from(
    text.replace(/[’—“”]/g, (mark) => '\x92\x97\x93\x94'['’—“”'.indexOf(mark)]),
    'latin1',
  );

const SAVED_AS: Files = {
  'UTF-8': CLEAN,
  CRLF: CLEAN.replaceAll('\n', '\r\n'),
  CR: CLEAN.replaceAll('\n', '\r'),
  'UTF-8 with a BOM': `\ufeff${CLEAN}`,
  'UTF-16LE': utf16(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`),
  'UTF-16BE': utf16(`\ufeff${CLEAN}`).swap16(),
  'UTF-16 with no BOM': utf16(CLEAN),
  'Windows-1252': windows1252(CLEAN),
  'headers with trailing spaces': CLEAN.replace(/^::.*/gm, '$& \t'),
  'headers with no spaces': CLEAN.replace(':: Blows [', '::Blows['),
  "Twine's export": CLEAN.replace(/^:: (Start|Blows).*/gm, '$& {"position":"100,225","size":"100,100"}'),
  'two files joined': `\ufeff${CLEAN.replace(':: Blows', '\ufeff:: Blows')}`,
};

describe.for(COMPILERS)('with $compiler', ({ compiler, missing }) => {
  const test = it.skipIf(missing);
  const build = (files: Files) => buildIn(projectWith(files), { compiler });

  test.for(Object.keys(SAVED_AS))('Twee saved as %s gives the same story', async (kind) => {
    const { html } = await build({ 'a.twee': SAVED_AS[kind] });
    expect(contentsOf(html)).toMatchObject({ title: 'The Mill', start: 'Start', passages: PASSAGES });
  });

  test('lines that Twine exports behind a backslash get their two colons back', async () => {
    const twee = `${HEAD}:: Start\n\\:: a\n\\::b \\:: c\n:: StoryStylesheet [stylesheet]\np {}\n\\::selection {}`;
    expect(contentsOf((await build({ 'a.twee': twee })).html)).toMatchObject({
      passages: [{ name: 'Start', text: ':: a\n::b \\:: c' }],
      style: 'p {}\n::selection {}',
    });
  });

  test('a file read as Windows-1252 gets a warning that names its first doubtful line', async () => {
    const { warnings } = await build({ 'a.twee': windows1252(CLEAN) });
    expect(warnings).toEqual([expect.stringMatching(/a\.twee:8: warning: .*Windows-1252/)]);
  });

  test('flavor with trailing spaces, spaces on blank lines, odd case and nobr still splits into variants', async () => {
    const twee = `${HEAD}:: StoryInit\n<<fighter "you">><<fighter "dinah">>\n:: Start\n<<fight "you" "dinah" seed 1>>\n
:: Blows [Flavour HIT Miss absorbed nobr] \nAlpha. \n \t\nBeta.\t\n`;
    const page = await openHtml((await build({ 'a.twee': twee })).html);
    page.choose();
    expect(page.log().match(/Alpha|Beta/g)).toHaveLength(1);
    page.choose();
    expect(
      page
        .log()
        .match(/Alpha|Beta/g)!
        .sort(),
    ).toEqual(['Alpha', 'Beta']);
  });

  test('two passages with one name fail the build, which names both places', async () => {
    const building = build({ 'a.twee': CLEAN, 'more/b.twee': '\n\n:: Blows\nAgain' });
    await expect(building).rejects.toMatchObject({
      name: 'StoryError',
      message: expect.stringMatching(/b\.twee:3: .*"Blows".*a\.twee:10/),
    });
  });

  test('a picture with the name of a passage fails the build too', async () => {
    await expect(build({ 'a.twee': CLEAN, 'art/Start.svg': '<svg/>' })).rejects.toThrow(/Start\.svg:1: .*a\.twee:7/);
  });

  test('a path with spaces and accents builds', async () => {
    const project = join(folderWith({ 'Mes récits & co/story/première partie.twee': CLEAN }), 'Mes récits & co');
    await buildIn(project, { compiler });
    expect(contentsOf(readFileSync(join(project, 'out.html'), 'utf8')).passages).toEqual(PASSAGES);
  });

  test('one Twee file builds without its neighbours', async () => {
    const folder = folderWith({ 'a.tw': CLEAN, 'b.twee': CLEAN });
    const { html } = await buildStory(join(folder, 'a.tw'), '', { compiler, output: join(folder, 'out.html') });
    expect(contentsOf(html).passages).toEqual(PASSAGES);
  });

  test('a failed build leaves the last good page, and nothing else', async () => {
    const project = projectWith({ 'a.twee': CLEAN });
    const { html } = await buildIn(project, { compiler });
    writeFiles(project, { 'story/b.twee': ':: Broken [flavor\nText' });
    await expect(buildIn(project, { compiler })).rejects.toThrow(/b\.twee:1: cannot read "\[flavor"/);
    expect(readFileSync(join(project, 'out.html'), 'utf8')).toBe(html);
    expect(readdirSync(project).sort()).toEqual(['out.html', 'story']);
  });

  test("a story's awkward text, names, title and code reach the reader unchanged", async () => {
    const title = `Tom's "$&" <Mill> & Co`;
    const text = ":: $& $' $` {{STORY_NAME}} {{STORY_DATA}} </tw-passagedata> &amp;";
    const { html } = await build({
      'a.twee': `:: StoryTitle\n${title}\n:: Start\nHello\n:: Où\u00a0? \\[1\\] \\\\ "q" [a\\]b]\n  ${text}`,
      'a.js': 'setup.first = "</script><!-- <script>" // no semicolon',
      'b/a.js': '(function () { setup.second = "$&"; })()',
      'a.css': 'p::after { content: "</style>" }',
    });
    const page = await openHtml(html);
    expect(page.problems()).toEqual([]);
    expect(page.document.title).toBe(title);
    expect(page.sugarcube.setup).toMatchObject({ first: '</script><!-- <script>', second: '$&' });
    expect(contentsOf(html).passages[1]).toEqual({ name: 'Où\u00a0? [1] \\ "q"', tags: 'a]b', text });
    expect(contentsOf(html).style).toBe('p::after { content: "<\\/style>" }');
  });

  test('the pack comes first and once, in place of an older copy, and can be cut out whole', async () => {
    const old = `${PACK_START}0.0.1 */ throw new Error('old'); ${PACK_END}`;
    const quoting = `setup.marks = ['${PACK_START}', '${PACK_END}'];`;
    const { script } = contentsOf(
      (await build({ 'a.twee': CLEAN, 'a.js': `${quoting}\n${old}\nsetup.own = 1;` })).html,
    );
    expect(script.slice(0, script.indexOf(PACK_END) + PACK_END.length)).toBe(packText().trim());
    expect(script.slice(packText().length)).toBe(`\n;\n${quoting}\n;\nsetup.own = 1;`);
  });

  test("the page keeps SugarCube's licence notice", async () => {
    const { html, summary } = await build({ 'a.twee': CLEAN });
    expect(html).toMatch(/Copyright © .* Thomas Michael Edwards[^]*Redistributions of source code must retain/);
    expect(summary).toEqual([
      expect.stringMatching(new RegExp(`with ${compiler} and SugarCube ${format.version}`, 'i')),
    ]);
  });

  test('test mode is on only when asked for', async () => {
    const project = projectWith({ 'a.twee': CLEAN });
    expect(contentsOf((await buildIn(project, { compiler })).html).options).toBe('');
    const page = await openHtml((await buildIn(project, { compiler, test: true })).html);
    expect(page.sugarcube.Config.debug).toBe(true);
  });

  test('a file over the limit is refused by name', async () => {
    const project = projectWith({ 'a.twee': CLEAN, 'theme.wav': '' });
    truncateSync(join(project, 'story', 'theme.wav'), MAX_FILE_BYTES + 1);
    await expect(buildIn(project, { compiler })).rejects.toThrow(/theme\.wav: this is 51 MB, and the limit is 50 MB/);
  });
});

it('two stories with one title and no IFID are offered different ones to keep', async () => {
  const offer = async () => (await buildIn(projectWith({ 'a.twee': ':: Start' }))).warnings;
  const [first, second] = [await offer(), await offer()];
  expect(first).toEqual([expect.stringMatching(/"ifid": "[\dA-F-]{36}"/)]);
  expect(second).not.toEqual(first);
});
