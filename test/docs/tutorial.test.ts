import { expect, test } from 'vitest';
import { parseTwee } from '../../src/twee/parse-twee';
import { healthOf, labels } from '../battles/support';
import { pressOn } from '../macros/support';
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
  // The tour walks from fight to fight without a night at the inn.
  await tour(storyAfter(step).replace(/<<fight /g, '<<affect "you" heal "max-health">>$&'));
});

test('the first step gives five stock moves and Flee', async () => {
  const page = await play(storyAfter(1));
  page.click('Try the granary');
  expect(labels(page)).toEqual(['Strike', 'Smash', 'Sweep', 'Guard', 'Second wind', 'Flee']);
});

test('the finished game has loot, a level, armor and a boss who can be spared', async () => {
  const page = await play(seeded(storyAfter(steps.length)));
  page.click('Try the granary');
  pressOn(page, () => page.passage === 'Mill door');
  page.click('Think better of it');
  expect(page.text()).toContain('You reach level 2');
  expect(page.text('#story-caption')).toContain(`Level 2, ${page.variables.gold} gold`);

  page.variables.gold = 10;
  for (const link of ['Visit the pedlar', 'Chain mail', 'Leave', 'Sleep at the inn']) page.click(link);
  expect([page.variables.hp, page.text('#story-caption')]).toEqual([30, expect.stringContaining('Chain mail')]);

  page.go('Mill door');
  page.click('Go in');
  pressOn(page, () => page.passage !== 'Mill');
  expect([page.passage, healthOf(page).king <= 15]).toEqual(['The plea', true]);
  page.click('Shake on it');
  expect(page.text()).toContain('the tenth sack');
});
