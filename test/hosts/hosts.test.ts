import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { snapshot, turns } from '../macros/support';
import { play, type Page } from '../support/story';

// Each fixture has the habits of one kind of add-on that docs/reference/limits.md names.

describe.each(['script', 'scriptBefore'] as const)('with the host’s code as the %s', (place) => {
  function open(name: string) {
    const twee = readFileSync(inRoot('test', 'fixtures', 'hosts', `${name}.twee`), 'utf8');
    const [script, ...passages] = twee.split(/^(?=:: )/m);
    return play(passages.join(''), { [place]: script.replace(/.*/, '') });
  }

  test('an inventory object loses a potion and gains a reward once, and keeps its class', async () => {
    const held = ({ variables }: Page) => ['potion', 'trophy'].map((item) => variables.bag.count(item));
    let page = await open('inventory');
    page.click('Cellar');
    page.choose('Potion');
    page.choose(0);
    page = await page.reload();
    expect(held(page)).toEqual([0, 0]);
    expect(page.text('.haymaker-choices')).toMatch(/^Kick(?!.*Potion)/);

    const midFight = page.save();
    page.playToEnd();
    const won = page.save();
    page = await page.reload();
    expect(held(page)).toEqual([0, 1]);
    await page.load(midFight);
    expect(held(page)).toEqual([0, 0]);
    await page.load(won);
    page.click('Continue');
    expect(held(page)).toEqual([0, 1]);
    expect(page.problems()).toEqual([]);
  });

  test('the story’s templates and functions work in flavor, and its own ?target and <<agree>> outlast the fight', async () => {
    const page = await open('templates');
    page.choose(0);
    expect(page.log()).toContain('Ze counts 12 as you swing at Dinah.');
    page.click('Give up');
    expect(page.log()).toContain('You give up.');
    expect(page.problems()).toEqual([]);
    page.go('Range');
    expect(page.text()).toBe('Ze aims at the bullseye. Agreed.');
  });

  test('an engine keeps its <<fight>> widget and hotkeys, and a fight survives with no history', async () => {
    let page = await open('engine');
    page.click('Their battle');
    expect(page.text()).toBe('Their engine fights wolves.');

    page.go('Cellar');
    turns(page, 2);
    page.document.body.dispatchEvent(new page.window.KeyboardEvent('keydown', { key: '1', bubbles: true }));
    expect([page.api.current().turns, ...page.sugarcube.setup.keys]).toEqual([3, '1']);
    const before = snapshot(page);
    page = await page.reload();
    expect(snapshot(page)).toEqual(before);
    expect(page.variables.visits).toBe(3);
    expect(page.problems()).toEqual([]);
  });
});
