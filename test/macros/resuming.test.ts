import { describe, expect, test } from 'vitest';
import type { Page } from '../support/story';
import { buttons, clipboardOf, enter, health, pressOn, snapshot, SURE_WIN, turns, type, tick } from './support';

const ASKING = '<<fight "you" "dinah" first "you" seed 1 resume "ask">>';
const CUP = '<<tournament "you" "dinah" seed 1>>';
const YARD = ':: Yard\n<<fight "you" "dinah">>\n\n:: Ring\n<<tournament "dinah" "you">>';
const POTION = `<<set $potions to 2>><<maneuver "potion" kind "item" heal "2d6" supply "$potions">><<fighter "you" attacks "punch potion" wounds 9>>`;
const go = (page: Page, ...passages: string[]) => passages.forEach(page.go);

describe('resume "ask"', () => {
  test('lets the reader who returns resume or start anew, and never asks after a reload', async () => {
    const first = await enter({ cellar: ASKING });
    turns(first, 3);
    const before = snapshot(first);
    const page = await first.reload();
    expect(snapshot(page)).toEqual(before);
    go(page, 'Help', 'Cellar');
    expect(buttons(page)).toEqual(['Resume', 'Start anew']);
    page.click('Resume');
    expect(snapshot(page)).toEqual(before);
    go(page, 'Help', 'Cellar');
    page.click('Start anew');
    expect([health(page), page.api.current().turns]).toEqual([[40, 40], 0]);
  });

  test('has nothing to offer once Back and another link have undone the fight', async () => {
    const page = await enter({ init: POTION, cellar: ASKING });
    const fresh = snapshot(page);
    page.choose('Potion');
    page.back();
    page.go('Help');
    expect([page.variables.potions, page.api.unfinished()]).toEqual([2, null]);
    page.go('Cellar');
    expect([snapshot(page), page.variables.potions]).toEqual([fresh, 2]);
  });

  test('does not ask on the way back from an interrupt', async () => {
    const page = await enter({
      init: '<<interrupt "plea" when "round >= 1" show [[Help]]>>',
      cellar: '<<fight "you" vs "dinah" interrupts "plea" resume "ask">>',
    });
    pressOn(page, () => page.passage === 'Help');
    page.go('Cellar');
    expect(page.choices()).not.toEqual([]);
  });

  test('asks before another fight takes its place', async () => {
    const page = await enter({ cellar: ASKING, more: YARD });
    turns(page, 2);
    page.go('Yard');
    page.click('Go back to it');
    expect([page.passage, page.api.current().turns, page.choices().length]).toEqual(['Cellar', 2, 3]);
    page.go('Yard');
    page.click('Discard it');
    expect([page.passage, page.api.current().turns]).toEqual(['Yard', 0]);
  });
});

test('without it, Back and then the link still start a plain fight anew', async () => {
  const page = await enter();
  turns(page, 2);
  page.back();
  page.click('Cellar');
  expect([health(page), page.variables.haymaker.undone]).toEqual([[40, 40], undefined]);
});

test('a story can tell that a game is unfinished, and resume or abandon it', async () => {
  const page = await enter({ cellar: ASKING });
  turns(page, 2);
  page.go('Help');
  expect(page.api.unfinished()).toEqual({ kind: 'fight', passage: 'Cellar', fighters: ['you', 'dinah'], turns: 2 });
  expect([page.api.unfinished('Help'), page.api.resume('Help'), page.api.resume()]).toEqual([null, false, true]);
  expect([page.passage, page.choices().length]).toEqual(['Cellar', 3]);
  page.go('Help');
  expect([page.api.abandon(), page.api.unfinished(), page.api.abandon()]).toEqual([true, null, false]);
});

describe('a tournament', () => {
  async function inBout() {
    const page = await enter({ cellar: CUP, more: YARD });
    page.click('Fight');
    turns(page, 3);
    return { page, before: snapshot(page) };
  }

  test('keeps its bout while another fight is fought', async () => {
    const { page, before } = await inBout();
    page.go('Yard');
    page.choose();
    page.go('Cellar');
    expect(snapshot(page)).toEqual(before);
  });

  test('is not discarded for another unasked', async () => {
    const { page, before } = await inBout();
    page.go('Ring');
    expect(page.text()).toContain('A tournament is unfinished');
    page.go('Cellar');
    expect(snapshot(page)).toEqual(before);
    page.go('Ring');
    page.click('Discard it');
    expect(buttons(page)).toEqual(['Fight']);
  });

  test('is offered again after Back', async () => {
    const { page, before } = await inBout();
    page.back();
    page.click('Cellar');
    page.click('Resume');
    expect(snapshot(page)).toEqual(before);
  });
});

describe('words that the players typed', () => {
  async function narrated() {
    const page = await enter({ init: SURE_WIN, cellar: '<<fight "you" "dinah" seed 1 narrate true>>', more: YARD });
    page.choose();
    type(page, 'Our own words');
    return page;
  }

  test.each([
    ['Back and the same game', (page: Page) => (page.back(), page.click('Cellar'))],
    ['another fight', (page: Page) => page.go('Yard')],
    ['leaving the ending for another fight', (page: Page) => (page.playToEnd(), go(page, 'Help', 'Yard'))],
  ])('can be exported before %s discards them', async (_, leave) => {
    const page = await narrated();
    const copied = clipboardOf(page);
    leave(page);
    expect(page.text()).toContain('your own words');
    page.click('Copy as Markdown');
    expect(copied).toEqual([expect.stringContaining('Our own words')]);
  });

  test('a pitch survives Back', async () => {
    const page = await enter({ cellar: '<<settingvote humans 2>>' });
    tick(page, 'vote.0', 'east');
    tick(page, 'vote.1', 'future');
    page.click('Continue');
    type(page, 'Hear me out');
    page.back();
    go(page, 'Help', 'Cellar');
    expect(page.document.querySelector('textarea')!.value).toBe('Hear me out');
  });
});

test.each(['brawl', 'stances', 'closed-fists', 'battle', 'gamebook'])(
  'giving up under %s is not drawn as a knockout',
  async (rules) => {
    const page = await enter({ cellar: `<<fight "you" "dinah" rules "${rules}">>` });
    page.click('Give up');
    expect([page.result(), page.document.querySelector('[data-out]')]).toEqual(['lose', null]);
    expect(page.text('.hm-card')).toContain('Gave up');
  },
);
