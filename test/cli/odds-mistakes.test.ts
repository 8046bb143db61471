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

test('An error that has nothing to do with the fight is only a warning', async () => {
  const { status, stderr } = await call(storyWith(`${PAIR}<<nonesuch>>`), 'odds you dinah');
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^Warning: .*nonesuch/)]);
});

test('Fighters in a misspelt StoryInit are a problem in the story, not a call for --passage', async () => {
  const { status, stderr } = await call(storyWith(PAIR, ':: Story Init\n<<fighter "rat">>'), 'odds you rat');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/"Story Init" does not run.*Name it StoryInit/)]);
});
