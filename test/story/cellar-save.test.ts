import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { buildFolder, openHtml } from '../support/story';
import { STORY_FOLDER } from './shipped-story';

/** Exported from the story of commit 14ff3c5, five turns into the first fight, with what it showed. */
const { save, meters, log } = JSON.parse(readFileSync(inRoot('test', 'fixtures', 'cellar-save.json'), 'utf8'));

test('a released save in the first fight opens at its turn, on the stage, and goes on to an ending', async () => {
  const page = await openHtml(await buildFolder(STORY_FOLDER));
  await page.load(save);
  expect([page.passage, page.meters(), page.log()]).toEqual(['Cellar', meters, log]);
  expect(page.document.querySelectorAll('.hm-stage :is(.hm-sprite, .hm-backdrop)')).toHaveLength(3);
  const ending = page.playToEnd() === 'win' ? 'Victory' : 'Defeat';
  page.click('Continue');
  expect([page.passage, page.problems()]).toEqual([ending, []]);
});
