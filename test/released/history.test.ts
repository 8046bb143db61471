/** Saves of format 2 with a history: replays, notes, and games that Back had undone. Each lists what that release showed. */
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { play, type Page } from '../support/story';

const FOLDER = inRoot('test', 'fixtures', 'released', '2', 'history');
const read = (name: string) => readFileSync(`${FOLDER}/${name}`, 'utf8');

/** The story has a `<<timed>>`, which must not count again. */
const timersHaveFired = () => setTimeout(150);

function expectToShow(page: Page, { passage, variables, meters, log, words }) {
  const now = JSON.parse(JSON.stringify({ ...page.variables, haymaker: undefined }));
  expect([page.passage, now, page.meters(), page.log()]).toEqual([passage, variables, meters, log]);
  expect(page.document.querySelector<HTMLTextAreaElement>('.passage textarea')?.value).toBe(words);
  expect(page.problems()).toEqual([]);
}

async function load(name: string) {
  const { state, ...rest } = JSON.parse(read(name));
  const page = await play(read('story.twee'));
  page.sugarcube.State.unmarshalForSave(page.window.JSON.parse(JSON.stringify(state)));
  page.sugarcube.Engine.show();
  return { page, ...rest };
}

const saves = readdirSync(FOLDER).filter((name) => name.endsWith('.json'));

test.each(saves)('%s shows each of its visits as it was, also once it has been saved again', async (name) => {
  const { page: first, shows } = await load(name);
  await timersHaveFired();
  expectToShow(first, shows[0]);
  const page = await first.reload();
  for (const shown of shows) {
    await timersHaveFired();
    expectToShow(page, shown);
    page.back();
  }
});

test.each(saves.filter((name) => name.startsWith('undone')))('%s still offers its game, whole', async (name) => {
  const { page, resumed } = await load(name);
  page.go(resumed.passage);
  page.click('Resume');
  expectToShow(page, resumed);
});
