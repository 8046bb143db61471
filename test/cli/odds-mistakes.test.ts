import { expect, test } from 'vitest';
import { call, PAIR, storyWith } from '../odds/command';

test.each([
  ['odds you', /Give an opponent for "you"/],
  ['odds .', /To name the story, write --story \./],
  ['odds you dina', /no fighter "dina". Did you mean "dinah"/],
  ['odds you keeper', /no fighter "keeper". The story's fighters are: you, dinah\./],
  ['odds you rat', /not defined until the passage "Sewer". Add --passage "Sewer"/],
  ['odds you dinah dinah', /take 2 fighters, not 3/],
  ['odds you dinah --set health=60', /like dinah.health=60/],
  ['odds you dinah --set rat.health=60', /"rat", who is not in this fight/],
  ['odds you dinah --set dinah.helth=60', /Did you mean "health"/],
  ['odds you dinah --set dinah.tactics=shrewed', /Did you mean "shrewd"/],
  ['odds you dinah --rules stance', /Did you mean "stances"/],
  ['odds you dinah --rules stances --set you.tactics=counter', /need an exact solver/],
  ['odds you dinah --set you.tactics=perfect --set you.health=999', /limit is 500,000. Use tactics "shrewd"/],
  ['odds you dinah --passage sewer', /Did you mean "Sewer"/],
  ['odds you dinah --fights 0', /whole number from 1/],
  ['odds you dinah --fights many', /whole number from 1/],
  ['odds you dinah --variable __proto__.x=1', /Name a story variable/],
  ['odds you dinah --report story.twee', /the report is an HTML file/],
  ['tune you dinah --target 0.7', /--vary/],
  ['tune you you --vary you.health --target 0.7', /every side alike/],
  ['tune you dinah --vary dinah.health --target 70', /0.7, or a percentage/],
  ['tune you dinah --vary dinah.hp --target 0.7', /Use one of skill, toughness, health, wounds/],
])('"%s" is a wrong call, and the message says how to mend it', async (line, message) => {
  const { status, stdout, stderr } = await call(storyWith(PAIR, ':: Sewer\n<<fighter "rat">>'), line);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)]);
});

test.each([
  ['<<fighter "dinah" helth 60>>', /Did you mean "health"/],
  ['<<fighter "dinah" attacks "kik">>', /Did you mean "kick"/],
  ['<<fighter "dinah" tactics "counter">>', /no tactics "counter"/],
  ['<<fighter "dinah" tactics "perfect" health 999>>', /Use tactics "shrewd"/],
  ['<<maneuver "knife" when "$bag.knife">>', /depends on "\$bag.knife"/],
])('%s is a problem in the story, and gives no odds', async (mistake, message) => {
  const { status, stdout, stderr } = await call(storyWith(PAIR + mistake), 'odds you dinah');
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(message)]);
});

test.each(['odds you dinah', 'tune you dinah --vary dinah.health --target 0.7'])(
  '"%s" refuses a story with a second StoryInit, as build does',
  async (line) => {
    const { status, stdout, stderr } = await call(storyWith(PAIR, ':: StoryInit\n<<fighter "dinah" skill 1>>'), line);
    expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(/already a passage named "StoryInit"/)]);
  },
);

test.each([
  [
    'odds you vs rat',
    '<<fighter "you"\n  maneuvers "cut">>',
    'There is no option "maneuvers". Did you mean "attacks"?',
  ],
  ['odds --all', '<<fighter "you"\n  maneuvers "cut">>', 'There is no option "maneuvers". Did you mean "attacks"?'],
  ['odds you vs rat', '<<fighter "you"\n  colour "red">>', 'There is no option "colour". A stat of your own'],
  ['odds you vs rat', '<<fighter "you"\n  attacks "cutt">>', 'Did you mean "cut"?'],
  ['tune you vs rat --vary rat.health --target 0.5', '<<fighter "you"\n  attacks "cutt">>', 'Did you mean "cut"?'],
])('"%s" gives the mistake in %j once, with its line', async (line, fighter, advice) => {
  const story = storyWith(`<<maneuver "cut" damage "1d6">><<fighter "rat">>${fighter}`);
  const { status, stderr } = await call(story, line);
  expect([status, stderr.split('\n')]).toEqual([1, [expect.stringMatching(/story.twee:9: <<fighter>>: /)]]);
  expect(stderr).toContain(advice);
});

test('odds --all gives the line of a mistake in a later passage', async () => {
  const { status, stdout } = await call(storyWith(PAIR, ':: Cellar\n<<fight "you" "dina">>'), 'odds --all');
  expect([status, stdout]).toEqual([1, expect.stringMatching(/story.twee:14: <<fight>>: There is no fighter "dina"/)]);
});

test('odds --all fails on a story with no fight, which would otherwise pass any bound', async () => {
  const { status, stderr } = await call(storyWith(), 'odds --all --min 60%');
  expect([status, stderr]).toEqual([1, expect.stringContaining('no fight')]);
});

test('odds --all gives an estimate or a refusal for fighters with the most Health', async () => {
  const giants = '<<fighter "giant" health 100000>><<fighter "titan" like "giant">>';
  const fights = ':: Peak\n<<fight "giant" vs "titan">>\n:: Ring\n<<fight "giant" "titan">>';
  const { status, stdout } = await call(storyWith(giants, fights), 'odds --all');
  expect(stdout).toMatch(/Peak: giant vs titan +~100.0% +- /);
  expect(stdout).toContain('Peak: This fight is too long to simulate: there are too many choices to weigh.');
  expect(stdout).toContain('Ring: giant vs titan has no odds. This fight is too long to simulate: it is still going');
  expect(status).toBe(1);
});

test('An error that has nothing to do with the fight is only a warning', async () => {
  const { status, stderr } = await call(storyWith(`${PAIR}<<nonesuch>>`), 'odds you dinah');
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^\S+story.twee:8: warning: .*nonesuch[^\n]*$/)]);
});

test('Fighters in a misspelt StoryInit are a problem in the story, not a call for --passage', async () => {
  const { status, stderr } = await call(storyWith(PAIR, ':: Story Init\n<<fighter "rat">>'), 'odds you rat');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/"Story Init" does not run.*Name it StoryInit/)]);
});
