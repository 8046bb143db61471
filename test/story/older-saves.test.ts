/** Saves of the shipped story as it was released with save format 2, from every page and fight of chapter two. */
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { inRoot } from '../../build/paths';
import { buildFolder, openHtml } from '../support/story';
import { clickAll, readUntil, strengthen } from './chapter-reader';
import { STORY_FOLDER } from './shipped-story';

const SAVES = JSON.parse(readFileSync(inRoot('test/fixtures/released/2/shipped/chapter-two.json'), 'utf8'));
const WON = ['Paid in Kind', 'Other Arrangements', 'Vacant Possession'];

async function load(name: string) {
  const page = await openHtml(await buildFolder(STORY_FOLDER));
  const { State, Engine } = page.sugarcube;
  const { delta, ...rest } = page.window.JSON.parse(JSON.stringify(SAVES[name]));
  const history = State.deltaDecode(delta);
  // Format 2 kept what had changed since the reader came to the page beside what they came with.
  const { title, variables } = JSON.parse(JSON.stringify(history.at(-1)));
  State.unmarshalForSave({ ...rest, history });
  Engine.show();
  return { page, title, old: { ...variables, ...variables.haymaker?.replay?.values } };
}

it.each(Object.keys(SAVES))('a save at "%s" keeps what it held, and goes on to win', async (name) => {
  const { page, title, old } = await load(name);
  expect([page.passage, page.problems()]).toEqual([title, []]);
  if (name.endsWith('in the fight')) expect(page.api.current().turns).toBe(old.haymaker.fight.match.state.turns);
  page.go('How to Play');
  const { bag } = page.variables;
  expect([bag.stout, bag.soda, bag.lease]).toEqual([old.stout, old.soda, Number(old.lease)]);
  expect([Object.values(page.api.member('lodger').wears), Object.values(page.api.member('partner').wears)]).toEqual([
    [old.tool, old.oilskin && 'oilskin', old.sovereign && 'sovereign'].filter(Boolean),
    old.ring ? ['ring'] : [],
  ]);
  page.back();
  if (page.passage === 'Start') page.click('Continue');
  await readUntil(page, () => page.variables.depth === undefined || page.passage === 'The Ground Rent');
  expect(page.api.member('lodger').xp).toBeGreaterThanOrEqual(page.passage === 'The Ground Rent' ? 0 : old.xp);
  page.sugarcube.Config.history.maxStates = 1;
  strengthen(page);
  await readUntil(page, () => WON.includes(page.passage));
  expect(page.problems()).toEqual([]);
});

it('a fight from before the cat joined is taken up where it stood, by Continue', async () => {
  const { page, old } = await load('The Sexton, in the fight');
  const meters = page.meters();
  clickAll(page, 'Home', 'Continue');
  expect([page.api.current().turns, page.meters()]).toEqual([old.haymaker.fight.match.state.turns, meters]);
});

it('a bottle that is drunk in such a fight leaves the bag', async () => {
  const { page, old } = await load('The Sexton, in the fight');
  await readUntil(page, () => page.choices().some(({ textContent }) => textContent!.startsWith('Stout')));
  page.choose('Stout');
  clickAll(page, 'Home');
  expect(page.variables.bag.stout).toBe(old.stout - 1);
});
