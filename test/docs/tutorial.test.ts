import { expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { parseTwee } from '../../src/twee/parse-twee';
import { healthOf, labels } from '../battles/support';
import { pressOn } from '../macros/support';
import { haymaker } from '../support/command';
import { play } from '../support/story';
import { readPage } from './pages';
import { tour } from './tour';

const steps = readPage('docs/guides/small-game.md').blocks;

/** The story after so many steps, made as the tutorial says: StoryInit grows, and other passages are replaced. */
function storyAfter(count: number) {
  const passages = new Map<string, string>();
  for (const { name, tags, text } of steps.slice(0, count).flatMap(({ code, place }) => parseTwee(code, place))) {
    const before = (name === 'StoryInit' && passages.get(name)) || `:: ${name} [${tags.join(' ')}]`;
    passages.set(name, `${before}\n${text}`);
  }
  return [...passages.values()].join('\n\n');
}

const seeded = (twee: string) => twee.replace(/<<fight [^]*?(?=>>)/g, '$& seed 1');

test.each(steps.map((_, step) => step + 1))('after step %i, every passage runs and every fight plays', async (step) => {
  await tour(storyAfter(step));
});

test('the finished game has a sword to wear, levels, a key and a boss who can be spared', async () => {
  const page = await play(seeded(storyAfter(steps.length)));
  page.click('Buy Sword');
  page.click('Your party');
  page.click('Wear Sword');
  page.sugarcube.Dialog.close();
  expect([page.variables.gold, page.api.member('you').stats.power]).toEqual([2, 2]);

  // The reader cannot lose, so that the dice do not decide what is tested.
  page.api.fighter('you', { armor: 60 });
  for (let trips = 0; trips < 20 && !page.variables.bag.key; trips++) {
    page.click('Search the granary');
    pressOn(page, () => page.passage === 'Start');
  }
  page.click('Rest');
  page.click('Unlock the mill');
  expect(labels(page)).toContain('Cleave');
  pressOn(page, () => page.passage !== 'Mill');
  expect([page.passage, healthOf(page).king <= 15]).toEqual(['The plea', true]);
  page.click('Shake on it');
  expect(page.text()).toContain('the tenth sack');
});

const MILL = 'docs/recipes/mill.twee';
const readme = readPage('README.md');
const blockIn = (language: string) => readme.blocks.find((block) => block.language === language)!.code;

test('the README, the guide and the recipe have the same game', () => {
  const passagesOf = (twee: string) =>
    parseTwee(twee, 'game')
      .filter(({ name }) => !['StoryTitle', 'StoryData'].includes(name))
      .map(({ name, tags, text }) => ({ name, tags, text }));
  expect(blockIn('twee')).toBe(steps[0].code);
  expect(passagesOf(blockIn('twee'))).toEqual(passagesOf(readPage(MILL).text));
});

test("the README's report is what its command prints, and has nothing to fix", async () => {
  const call = /`node dist\/cli.js (playtest .+?)`/.exec(readme.prose)![1].split(' ');
  expect(call).toContain(MILL);
  const { status, stdout } = await haymaker([...call, '--cores', '1', '--time-limit', '60'], { cwd: inRoot() });
  const shown = blockIn('text');
  expect([status, stdout.slice(0, shown.length)]).toEqual([0, shown]);
  expect(shown).toContain('Nothing to fix');
}, 600_000);
