import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { buildStory } from '../../src/cli/build';
import { MAX_FILE_BYTES } from '../../src/cli/story/list-files';
import { PACK_END, PACK_START } from '../../src/twee/pack-markers';
import { folderWith, writeFiles, type Files } from '../support/folder';
import { format, openHtml, packText } from '../support/story';
import { buildIn, COMPILERS, contentsOf, HEAD, IFID, projectWith } from './building';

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

  test("a name keeps the spaces that Twine exports behind backslashes, and a text those in its header's data", async () => {
    const twee = `${HEAD}:: Start\n:: \\ Item\\  {"space-before":" ","space-after":"\\n"}\na sword\n\\\\:: b\n\n`;
    expect(contentsOf((await build({ 'a.twee': twee })).html).passages[1]).toEqual({
      name: ' Item ',
      tags: '',
      text: ' a sword\n\\:: b\n',
    });
  });

  test('the fields of StoryData and of a header may have any capitals, as in Tweego', async () => {
    const data = { IFID, Format: 'SugarCube', Start: 'Two', OPTIONS: ['debug'] };
    const twee = `:: StoryData\n${JSON.stringify(data)}\n:: Start\n:: Two {"Position":"7,9"}`;
    const { html, warnings } = await build({ 'a.twee': twee });
    expect(contentsOf(html)).toMatchObject({ ifid: IFID, start: 'Two', options: 'debug' });
    expect([warnings, html.includes('position="7,9"')]).toEqual([[], true]);
  });

  test('passages tagged init run once, and first, in any SugarCube', async () => {
    const twee = `:: StoryData\n{"format-version":"2.36.1"}\n:: Early [init]\n<<set $ran to ($ran || "") + "early">>
:: StoryInit\n<<set $ran += " then StoryInit">>\n:: Start\n$ran`;
    const page = await openHtml((await build({ 'a.twee': twee })).html);
    expect(page.document.querySelector('.passage')!.textContent).toBe('early then StoryInit');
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

it.for<[string, Files, RegExp]>([
  ['Twee in Windows-1252', { 'a.twee': windows1252(CLEAN) }, /a\.twee:8: this is not UTF-8.*Windows-1252.*Save it/],
  ['a script in Windows-1252', { 'a.twee': CLEAN, 'b.js': windows1252('\r\n// Zoé') }, /b\.js:2: this is not UTF-8/],
  ['UTF-16 with no BOM', { 'a.twee': utf16(':: Start') }, /a\.twee:1: .*UTF-16 with no byte-order mark.*UTF-8/],
])('%s is refused with its place and the fix, and no letter is guessed', async ([, files, message]) => {
  await expect(buildIn(projectWith(files))).rejects.toThrow(message);
});

it('the replacement character is text like any other', async () => {
  const { html } = await buildIn(projectWith({ 'a.twee': ':: Start\n\ufffd' }));
  expect(contentsOf(html).passages[0].text).toBe('\ufffd');
});

it.for<[string, RegExp]>([
  [
    `:: StoryData\n{"ifid":"${IFID}","format-version":"1.0.35"}`,
    /a\.twee:2: warning: .*SugarCube 1\.0\.35.*"2\.30\.0"/,
  ],
  [`:: StoryData\n{"ifid":"${IFID}","strat":"Two"}`, /a\.twee:2: warning: "strat" .*Did you mean "start"/],
  [`:: StoryIncludes\nmore.twee\n${HEAD}`, /a\.twee:2: warning: StoryIncludes has no effect: the files .* not read/],
  [`:: StorySettings\nundo:off\n${HEAD}`, /a\.twee:2: warning: StorySettings has no effect/],
  [`:: Storytitle\nMill\n:: StoryData\n{"ifid":"${IFID}"}`, /a\.twee:2: warning: .*Name it StoryTitle/],
])('a build says that it does not obey %j', async ([twee, message]) => {
  const { warnings } = await buildIn(projectWith({ 'a.twee': `:: Start\n${twee}` }));
  expect(warnings).toEqual([expect.stringMatching(message)]);
});

it('two stories with one title and no IFID are offered different ones to keep', async () => {
  const offer = async () => (await buildIn(projectWith({ 'a.twee': ':: Start' }))).warnings;
  const [first, second] = [await offer(), await offer()];
  expect(first).toEqual([expect.stringMatching(/"ifid": "[\dA-F-]{36}"/)]);
  expect(second).not.toEqual(first);
});
