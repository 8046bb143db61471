import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildKit } from '../../build/pack';
import { checkStory } from '../../src/cli/check';
import { readStory } from '../../src/cli/story/read-story';
import { pickModules } from '../../src/packing/pick-modules';
import { formatProblem } from '../../src/twee/story';
import { buildIn, COMPILERS, projectWith } from '../cli/building';
import { folderWith, type Files } from '../support/folder';
import { openHtml } from '../support/story';

const FIGHT = ':: Start\n<<fight "you" vs "wolf">>\n';
const FIGHTERS = 'id,health\nyou,24\nwolf,9\n';

const playFiles = async (files: Files, compiler: 'extwee' | 'tweego' = 'extwee') =>
  openHtml((await buildIn(projectWith(files), { compiler })).html);

describe.for(COMPILERS)('with $compiler', ({ compiler, missing }) => {
  test.skipIf(missing)('a story with no StoryInit plays its tables, and their text stays text', async () => {
    const name = '"Al" >> $gold <<run $x=1>> [[y]] /* \\n </b> ’';
    const page = await playFiles(
      {
        'story.twee': `${FIGHT}:: Own [widget]\n<<widget "fighter">>theirs<</widget>>`,
        'fighters.csv': `id,name,health,attacks,has\nyou,,24,slash,mail\nwolf,"${name.replaceAll('"', '""')}\n:: B",9,,`,
        'maneuvers.csv': 'id,name,damage\nslash,Deep cut,100',
        'gear.tsv': 'id\tboost\nmail\tarmor 50, accuracy 100',
      },
      compiler,
    );
    expect(page.api.fighter('wolf').name).toBe(`${name}\n:: B`);
    expect(page.text()).toContain(name);
    expect(page.playToEnd(() => 'Deep cut')).toBe('win');
    expect([page.problems(), page.variables.x]).toEqual([[], undefined]);
  });
});

describe('a table runs', () => {
  const LUCKY = 'id,health,Good Luck,like\nalpha,30,,wolf\nwolf,9,3,\nyou,24,,';
  const STAT = '<<stat "good_luck">>';
  const USE = '<<fighter "pup" like "alpha">><<fighter "wolf" health 11>>';
  const stories: [string, string][] = [
    ['after the stats that it names, and before what uses it', `:: StoryInit\n${STAT}\n${USE}`],
    ['after the <<if>> that holds them', `:: StoryInit\n<<if true>>${STAT}<<else>>${STAT}<</if>>${USE}`],
    ['inside <<silently>>', `:: StoryInit\n<<silently>>${STAT}${USE}<</silently>>`],
    ['in an included passage', `:: StoryInit\n<<include [[Rules]]>>\n:: Rules\n${STAT}${USE}`],
    ['after a script that makes them', `:: StoryInit\n<<run setup.haymaker.stat("good_luck", {})>>${USE}`],
    ['in a passage tagged init', `:: StoryData\n{"format-version":"2.36.0"}\n:: Rules [init]\n${STAT}${USE}`],
    [
      'where its author includes it',
      `:: W [widget]\n<<widget "rules">>${STAT}<</widget>>\n:: StoryInit\n<<rules>><<include "fighters.csv">>${USE}`,
    ],
  ];
  test.for(stories)('%s', async ([, twee]) => {
    const page = await playFiles({ 'story.twee': `${FIGHT}${twee}`, 'fighters.csv': LUCKY });
    expect(page.problems()).toEqual([]);
    expect(page.api.fighter('pup')).toMatchObject({ health: 30, good_luck: 3 });
    expect(page.api.fighter('wolf').health).toBe(11);
    expect(JSON.stringify(page.variables.haymaker.fighters ?? {})).toBe('{}');
  });

  test('after what its rows are like, in StoryInit or in another table', async () => {
    const page = await playFiles({
      'story.twee': `${FIGHT}:: StoryInit\n<<fighter "you" health 7>>`,
      'a/fighters.csv': 'id,like\nwolf,dog',
      'b/fighters.csv': 'id,like\ndog,you',
    });
    expect([page.problems(), page.api.fighter('wolf').health]).toEqual([[], 7]);
  });
});

test('an adventure comes from four tables, beside a story’s own <<item>>', async () => {
  const page = await playFiles({
    'story.twee': `:: Own [widget]\n<<widget "item">><<set $own to true>><</widget>>
:: StoryInit
<<item "key">><<set $gold to 20>>
<<class "knight" attacks "slash" grows "health 6">>
<<party "you" bag "$bag" money "$gold" levels "10">>
:: Start\n<<loot "potion">>[[Forest]]
:: Forest\n<<fight party vs "wolf">>`,
    'items.csv': 'id,name,price,heal\npotion,,5,2d6\nfang,Wolf fang,"$1,200",',
    'gear.csv': 'id,slot,price,boost,for\nmail,body,30,"armor 50, accuracy 100",knight',
    'maneuvers.csv': 'id,damage\nslash,100',
    'fighters.csv': 'id,class,health,wears,worth,drops\nyou,knight,24,mail,,\nwolf,,9,,10,fang 2',
  });
  page.click('Forest');
  expect(page.playToEnd(() => 'Slash')).toBe('win');
  expect(page.api.member('you')).toMatchObject({ level: 2, maxHealth: 30, wears: { body: 'mail' } });
  page.api.sell('fang');
  expect(page.variables).toMatchObject({ own: true, gold: 620, bag: { potion: 1, fang: 1 } });
  expect(page.problems()).toEqual([]);
});

test('an error as the page starts names the row', async () => {
  const page = await playFiles({ 'story.twee': ':: Start', 'maneuvers.csv': 'id,damage\njab,1\ncut,2d' });
  expect(page.problems().join()).toMatch(/damage: .*See maneuvers.csv, row 3\./);
});

test('check names the row and column of each mistake once, and leaves the lines of StoryInit as they are', async () => {
  const folder = folderWith({
    'story.twee': `:: StoryInit\n<<stat "luck">>\n<<fighter "elf" helth 1>>\n${FIGHT}<<loot "tonic">>`,
    'fighters.csv':
      'id,name,attacks,like,tactics\ncub,,,wolf,\nyou,"a\nb",,,\nwolf,,,,\nrat,Bite,bite,,\nbat,,,,shrewed',
    'maneuvers.csv': 'id,cost,damage\njab,,1d6 + powr\ncut,,2d',
    'gear.csv': 'id,boost\nmail,armour 2',
    'items.csv': 'id,price,heal\ntonic,1,1d6 + lvl',
  });
  const { problems } = await checkStory(folder);
  expect(problems.map((problem) => formatProblem(problem).slice(folder.length + 1))).toEqual(
    [
      /^fighters.csv:6: row 5, column attacks: .*no maneuver "bite"/,
      /^fighters.csv:7: row 6, column tactics: There is no tactics "shrewed"/,
      /^gear.csv:2: row 2, column boost: .*no stat "armour"/,
      /^items.csv:2: row 2, column heal: The item "tonic": .*no name "lvl"/,
      /^maneuvers.csv:2: row 2, column damage: .*no name "powr"/,
      /^maneuvers.csv:3: row 3, column damage: .*Write dice as/,
      /^story.twee:3: <<fighter>>: There is no option "helth"/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('a table picks the modules that its macros would', async () => {
  const kit = await buildKit();
  const picked = async (files: Files) =>
    pickModules(kit, await readStory(join(projectWith(files), 'story')))
      .map(({ id }) => id)
      .sort();
  const typed = `${FIGHT}:: StoryInit\n<<fighter "you">><<fighter "wolf" tactics "shrewd">><<maneuver "call" summons "wolf">>`;
  const fromTables = await picked({
    'story.twee': FIGHT,
    'fighters.csv': 'id,name,tactics\nyou,<<fight>>,\nwolf,,shrewd',
    'maneuvers.csv': 'id,summons\ncall,wolf',
  });
  expect(fromTables).toEqual(await picked({ 'story.twee': typed }));
  expect(fromTables).not.toEqual(await picked({ 'story.twee': FIGHT, 'fighters.csv': FIGHTERS }));
});
