import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { inRoot } from '../../build/paths';
import { checkStory } from '../../src/cli/check';
import { finish } from '../../src/odds/slices';
import { checkCalls } from '../../src/tools/check/check-calls';
import { sectionsOf } from '../../src/tools/check/report-sections';
import { likelyCast, previewPassage } from '../../src/tools/flavor/preview';
import { matchupOf, oddsIn } from '../../src/tools/odds/matchup';
import { storyIn } from '../../src/tools/story/running-story';
import { folderWith, writeFiles } from '../support/folder';
import { buildFolder, openHtml, play } from '../support/story';

const STORY = `:: StoryInit
<<fighter "you" health 20>><<fighter "dinah" health 20 pronouns "she">><<set $coins to 0>>
:: Start
<<fight "you" "dinah" seed 1>>
`;
const MANY = Array.from({ length: 30 }, (_, index) => `Line ${index}.`).join('\n\n');
const RIVAL = `:: Rival [flavor hit punch kick knife by-dinah]\n${MANY}\n`;

const check = (twee: string) => checkStory(join(folderWith({ 'a.twee': STORY + twee }), 'a.twee'));
const readOf = ({ reads }: Awaited<ReturnType<typeof check>>, name: string) =>
  reads.find(({ passage }) => passage === name)!;

describe('how often a passage is read', () => {
  test('one that fits often and is always outranked gets a warning, with its rival and the cure', async () => {
    const report = await check(`:: Mine [flavor hit by-dinah]\nMine.\n${RIVAL}`);
    expect(report.problems).toMatchObject([
      { line: 5, passage: 'Mine', severity: 'warning', message: expect.stringMatching(/"Rival".*"flavor-first"/) },
    ]);
    expect(readOf(report, 'Mine')).toMatchObject({
      read: 0,
      outrankedBy: ['Rival'],
      fits: readOf(report, 'Rival').read,
    });
  });

  test('with flavor-first it is read once in a fight, and the rival takes the rest', async () => {
    const report = await check(`:: Mine [flavor flavor-first hit by-dinah]\nMine.\n${RIVAL}`);
    const [mine, rival] = [readOf(report, 'Mine'), readOf(report, 'Rival')];
    expect([report.problems, mine.read > 0.8, mine.read <= 1]).toEqual([[], true, true]);
    expect(mine.read + rival.read).toBeCloseTo(mine.fits);
  });

  test.each([
    ['it is marked as spare', `:: Mine [flavor hit by-dinah flavor-spare]\nMine.\n${RIVAL}`],
    ['it stands behind a topic', `:: Mine [flavor hit by-dinah]\nMine.\n${RIVAL.replace(']', ' topic-blood]')}`],
    ['it only ties', `:: Mine [flavor hit punch kick knife by-dinah]\nMine.\n${RIVAL}`],
  ])('there is no warning where %s', async (_, twee) => {
    expect((await check(twee)).problems).toEqual([]);
  });
});

test('a moment of rules that the story never uses gets a warning, until it uses them', async () => {
  const victory = ':: Won [flavor victory]\nWon.\n';
  expect((await check(victory)).problems).toMatchObject([
    {
      line: 5,
      severity: 'warning',
      message: expect.stringMatching(/never shows.*no fight in the story uses.*knockout/),
    },
  ]);
  expect((await check(`${victory}:: Any\n<<fight "you" "dinah" rules $rules>>`)).problems).toEqual([]);
});

test('a label that is a word of its own is no slip, but a slip still is', async () => {
  const { problems } = await check(':: A [flavor hit night fight kiss black]\nA.\n:: B [flavor hit ligth nife]\nB.');
  expect(problems.map(({ line, message }) => `${line} ${message}`)).toEqual([
    '7 Unknown tag "ligth". Did you mean "light"?',
    '7 Unknown tag "nife". Did you mean "knife"?',
  ]);
});

async function openPanel(twee: string) {
  const page = await play(twee, { test: true });
  const panel = page.document.querySelector<HTMLDetailsElement>('.haymaker-test')!;
  panel.open = true;
  await vi.waitFor(() => expect(panel.textContent).toMatch(/^(?!.*Working…).*Variants/s), { timeout: 60_000 });
  return { page, panel };
}

test('the test panel lists all that check does, and leaves the story as it was', async () => {
  const faulty = `:: Helpers [widget]\n<<widget "pit">><<fight "you" "dina">><</widget>>
:: Later\n<<fighter "rat">><<fighter "dinah" helth 3>>[[Nowhere]]<<fihgt "you" "rat">>
:: Untagged [hit]\nx\n:: Won [flavor victory]\n?Actor swings.\n:: Mine [flavor hit by-dinah]\n?acter\n${RIVAL}`;
  const [{ problems }, { page, panel }] = [await check(faulty), await openPanel(STORY + faulty)];
  expect(problems).toHaveLength(9);
  for (const { message } of problems) expect(panel.textContent).toContain(message);
  expect(panel.textContent).toContain('Found 5 mistakes and 4 warnings.');
  expect(() => page.api.fighter('rat')).toThrow('no fighter');
});

describe('a preview', () => {
  const CUT = `:: Cut [flavor hit knife on-you]\n?Actor <<agree "cut">> ?target with ?attack.<<set $coins++>><<goto "Cut">>\n\n<<if $coins>>Rich.<</if>>`;

  test('gives each variant for any actor and target, with true values, and changes nothing', async () => {
    const page = await play(`${STORY}${CUT}\n:: Later\n<<fighter "rat" name "the rat">>`);
    const story = storyIn(page.window);
    const calls = finish(checkCalls(story));
    expect(likelyCast(calls, story.flavor[0])).toEqual({ actor: 'dinah', target: 'you' });
    expect(previewPassage(calls, story.flavor[0], { actor: 'you', target: 'rat' })).toMatchObject([
      { line: 1, text: 'You cut the rat with Knife.' },
      { line: 3, text: '' },
    ]);
    expect([page.variables.coins, page.passage]).toEqual([0, 'Start']);
  });

  test('in the test panel follows its lists', async () => {
    const { page, panel } = await openPanel(STORY + CUT);
    const first = () => panel.querySelector('.haymaker-preview li')!.textContent;
    expect(first()).toBe('Dinah cuts you with Knife.');
    const [, actor, target] = panel.querySelectorAll('select');
    for (const [list, id] of [
      [actor, 'you'],
      [target, 'dinah'],
    ] as const) {
      list.value = id;
      list.dispatchEvent(new page.window.Event('change'));
    }
    expect(first()).toBe('You cut Dinah with Knife.');
  });
});

test('each fight that is found is ready for odds, with the definitions of its own passage', async () => {
  const page = await play(`${STORY}:: Hard\n<<fighter "dinah" skill 20>><<fight "you" "dinah">>`);
  const { fights } = finish(checkCalls(storyIn(page.window)));
  const wins = fights.map(({ story, call }) => finish(oddsIn(matchupOf(story, call))).win);
  expect(wins).toEqual([expect.closeTo(0.5), expect.closeTo(0, 1)]);
});

test('the first line that the writer’s guide has you add is read in the next fight of the shipped story', async () => {
  const guide = readFileSync(inRoot('docs', 'reference', 'flavor.md'), 'utf8');
  const [added, line] = /^:: .*\[flavor .*\n(.+)/m.exec(guide)!;
  const folder = folderWith();
  cpSync(inRoot('story'), folder, { recursive: true });
  writeFiles(folder, { 'flavor/mine.twee': added });
  const page = await openHtml(await buildFolder(folder));
  page.document.querySelector<HTMLElement>('a[data-passage="Cellar"]')!.click();
  await vi.waitFor(() => expect(page.document.querySelector('#passages')!.textContent).toContain(line));
});

describe('a passage that fits in no plain fight', () => {
  const GAMES = `:: Vote
<<settingvote next [[Duel]]>>
:: Duel
<<fight "you" "dinah" rules "stances">>
:: Den
<<fighter "ogre" health 150>><<maneuver "smite" damage 9 when "$coins > 5">><<fighter "knight" health 5 attacks "smite poke">>
<<maneuver "poke" damage 9>><<fight "knight" vs "ogre" rules "battle" flee [[Start]]>>
:: Voted [flavor taunt setting-east]
Voted.
:: Levelled [flavor level]
Levelled.
:: Fled [flavor flees]
Fled.
:: Slain [flavor knockout on-ogre]
Slain.
:: Yielded [flavor surrender by-you]
Yielded.
:: She yields [flavor surrender by-dinah]
Never.
:: Smitten [flavor hit smite]
Smitten.
`;

  test('is not reported if a vote, a level, a stronger party or backing out lets it fit', async () => {
    const report = await check(GAMES);
    const unfitted = report.reads.filter(({ fits }) => !fits);
    const canFit = unfitted.filter((row) => row.canFit).map(({ passage }) => passage);
    expect(canFit).toEqual(['Voted', 'Levelled', 'Fled', 'Slain', 'Yielded']);
    expect(sectionsOf(report)[1].notes).toEqual([
      '1 passage never fitted in fights played at random, as the story starts: "She yields".',
      'Only a playtest can tell of 1 passage. As the story starts, the fights lack: smite.',
    ]);
  });

  test('is left to the playtest if it is for one who may join the party', async () => {
    const report = await check(`:: Party [init]\n<<fighter "cat">><<party "you">>
:: Den\n<<fight party vs "dinah">>\n:: Later\n<<party add "cat">>\n:: Claws [flavor hit by-cat]\nClaws.`);
    expect(readOf(report, 'Claws').waitsFor).toEqual(['by-cat']);
  });

  test('is reported if it is for a setting that no reader can vote for', async () => {
    const report = await check(':: Voted [flavor hit setting-east]\nVoted.');
    expect(sectionsOf(report)[1].notes).toEqual([expect.stringMatching(/never fitted.*"Voted"/)]);
  });
});
