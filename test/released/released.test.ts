/** The two promises of docs/reference/saves.md. Nothing under test/fixtures/released may be edited to make these pass. */
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { builtInRegistry } from '../../src/built-in';
import { macroTables } from '../../src/play/tables';
import { tour } from '../docs/tour';
import { pressOn, tick, type } from '../macros/support';
import { play, type Page } from '../support/story';

const releases = readdirSync(inRoot('test', 'fixtures', 'released'));
const read = (...path: string[]) => readFileSync(inRoot('test', 'fixtures', 'released', ...path), 'utf8');
const unreleased = readFileSync(inRoot('test', 'fixtures', 'unreleased.twee'), 'utf8');
const atEnd = (page: Page) => () => page.passage === 'End';

test('between them, these stories use every macro, option, ruleset tag and part of the API', async () => {
  const catalog = builtInRegistry().catalog;
  const stories = [...releases.map((release) => read(release, 'story.twee')), unreleased];
  const used = new Set(stories.flatMap((story) => story.split(/[^\w-]+/)));
  const names = [
    ...Object.entries(macroTables(builtInRegistry())).flatMap(([macro, { options }]) => [
      macro,
      ...Object.keys(options),
    ]),
    ...Object.values(catalog).flatMap((ruleset) => Object.values(ruleset.tags({})).flat()),
    ...Object.keys((await play(':: Start')).api).filter((member) => member !== 'tools'),
  ];
  expect(names.filter((name) => !used.has(name))).toEqual([]);
});

test('the story of what is not yet released can be played', async () => {
  expect((await tour(unreleased)).result()).toBeDefined();
});

test('the story of save format 1 plays every fight and form to the end', async () => {
  const page = await play(read('1', 'story.twee'));
  expect(page.text()).toContain('brawl2 Wolf');
  page.go('Brawl');
  expect(page.log()).toContain(
    "You you your Your you you your yours yourself catchDinah Dinah Dinah's she her her hers herself catches",
  );
  const answers: Record<string, () => void> = {
    Create: () => type(page, 'Mara', 'name'),
    Vote: () => tick(page, 'vote.0', 'east'),
  };
  for (const passage of ['Brawl', 'Stances', 'Fists', 'Tournament', 'Toss', 'Create', 'Prematch', 'Vote']) {
    page.go(passage);
    answers[passage]?.();
    pressOn(page, atEnd(page));
  }
  page.go('Watched');
  await expect.poll(() => page.result() ?? page.click('Skip'), { timeout: 30_000 }).toBeDefined();
  expect(page.problems()).toEqual([]);
  expect(Object.keys(page.variables.heard)).toEqual([':fightstart', ':fightturn', ':fightend', ':tournamentend']);
  expect([page.api.prize(), page.api.setting()]).toEqual([page.variables.cup.winner, 'east']);
});

test('the story of save format 2 leaves a fight by its own menu, and comes back to it', async () => {
  const page = await play(read('2', 'story.twee'));
  page.go('Menu');
  page.choose(0);
  const { turns } = page.api.current();
  page.go('Start');
  page.go('Menu');
  page.click('Resume');
  expect(page.api.current().turns).toBe(turns);
  pressOn(page, atEnd(page));
  expect(page.problems()).toEqual([]);
});

describe.each(releases)('the story of save format %s', (release) => {
  const twee = read(release, 'story.twee');

  const saves = readdirSync(inRoot('test', 'fixtures', 'released', release)).filter((name) => name.endsWith('.json'));

  test.each(saves)('opens %s whole, and plays on from it', async (name) => {
    // `state` is the part of a save that holds the story; its wrapping differs between versions of SugarCube.
    const { state, shows } = JSON.parse(read(release, name));
    const page = await play(twee);
    page.sugarcube.State.unmarshalForSave(page.window.JSON.parse(JSON.stringify(state)));
    page.sugarcube.Engine.show();
    expect(page.meters()).toEqual(shows.meters);
    for (const text of shows.texts) expect(page.text()).toContain(text);
    expect(page.variables).toMatchObject(shows.variables);
    pressOn(page, atEnd(page));
    expect(page.problems()).toEqual([]);
  });
});
