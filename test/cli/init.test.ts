import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { checkStory } from '../../src/cli/check';
import { starterStory } from '../../src/cli/init';
import { pressOn } from '../macros/support';
import { press } from '../modules/adventure/support';
import { haymaker } from '../support/command';
import { folderWith } from '../support/folder';
import { buildFolder, openHtml } from '../support/story';

const filesOf = (rules: string) => starterStory(rules, 'A Story');

async function played(rules: string) {
  const files = filesOf(rules);
  const seeded = files['story.twee'].replace(/<<(fight|skillcheck) [^]*?(?=>>)/g, '$& seed 1');
  return openHtml(await buildFolder(folderWith({ ...files, 'story.twee': seeded })));
}

test('--rules picks the story that is written', async () => {
  const project = folderWith();
  expect((await haymaker(['init', project, '--rules', 'gamebook'])).status).toBe(0);
  expect(readFileSync(join(project, 'story', 'story.twee'), 'utf8')).toContain(
    readFileSync(inRoot('starters', 'gamebook', 'story.twee'), 'utf8'),
  );
});

test.each(['battle', 'gamebook', 'brawl'] as const)('check finds nothing in a new %s story', async (rules) => {
  expect((await checkStory(folderWith(filesOf(rules)))).problems).toEqual([]);
});

test('a new battle story plays from its shop, through a level, to its boss', async () => {
  const page = await played('battle');
  page.click('Go down');
  for (const name of ['Buy Steel gaff', 'Wear Steel gaff']) press(page, name);
  page.click('Push off');
  pressOn(page, () => page.passage !== 'The shallows');
  expect(page.api.member('you')).toMatchObject({ level: 2, wears: { hand: 'gaff' } });
  page.click('Bestiary');
  expect(page.text('#ui-dialog .haymaker-bestiary')).toMatch(/the (eel|pike)/i);
  page.sugarcube.Dialog.close();
  page.api.loot('xp 400');
  const { gold } = page.variables;
  page.click('Row for');
  pressOn(page, () => page.passage !== 'The deep');
  page.click('Throw him one');
  expect(page.text()).toContain('very gently');
  expect([page.variables.gold, page.problems()]).toEqual([gold - 1, []]);
});

test('a new gamebook is fought in prose, and spends Luck', async () => {
  const page = await played('gamebook');
  page.click('turn to 3');
  expect(page.document.querySelector('.haymaker-choices a.link-internal')).not.toBeNull();
  pressOn(page, () => page.passage === '6' || page.passage === '7');
  expect([page.variables.luck < 9, page.problems()]).toEqual([true, []]);
});

test('rules with no starter are a wrong call, which lists those that have one and writes nothing', async () => {
  const project = folderWith();
  const { status, stderr } = await haymaker(['init', project, '--rules', 'chess']);
  expect([status, stderr, readdirSync(project)]).toEqual([2, expect.stringContaining('battle, gamebook, brawl'), []]);
});
