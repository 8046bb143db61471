import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { compileStory } from '../support/compile-story';
import { buildFolder, format, openHtml, packText, type Page } from '../support/story';
import { clickAll, fightOn, readUntil, strengthen, ways } from './chapter-reader';
import { story, STORY_FOLDER } from './shipped-story';

const open = async () => openHtml(await buildFolder(STORY_FOLDER));
const inFolder = (folder: string) => story.passages.filter(({ file }) => file.includes(folder));
const supplies = ({ variables }: Page) => [variables.bag.stout, variables.bag.soda, variables.silver];

/** A pattern for each line of flavor, in which a template or a macro stands for any words. */
const linesIn = (folder: string) =>
  inFolder(folder)
    .filter(({ tags }) => tags.includes('flavor'))
    .flatMap(({ text }) => text.trim().split(/\n\s*\n/))
    .flatMap((line) => [line.replace(/<<\/?if.*?>>/g, ''), line.replace(/<<if.*<<\/if>>/, '')])
    .filter(Boolean)
    .map((line) => line.replace(/<\/?i>/g, '').split(/<<.*?>>|\?[a-z][\w-]*/i))
    .map((parts) => new RegExp(`^${parts.map((part) => part.replace(/[.?*()]/g, '\\$&')).join('.+')}$`));

describe('chapter two', () => {
  it('is offered on the front page and at each ending of the first', async () => {
    const page = await open();
    for (const from of ['Start', 'Victory', 'Defeat', 'Giving Up']) {
      page.go(from);
      page.click('Chapter two');
      expect(page.passage).toBe('The Ground Rent');
    }
  });

  it('has no JavaScript and no assume, and nor has the gamebook', () => {
    const passages = [...inFolder('chapter-two'), ...inFolder('gamebook')];
    expect(passages.length).toBeGreaterThan(40);
    expect(
      passages.filter(({ tags, text }) => tags.includes('script') || /<<(script|run)|setup\.|\bassume /.test(text)),
    ).toEqual([]);
  });

  it('gives back what a lost fight used up, and leads to that fight again', async () => {
    const page = await open();
    page.go('Left Luggage');
    page.click('Save the crate');
    const before = supplies(page);
    page.click('Hold your nose');
    page.choose('Soda');
    expect(supplies(page)).not.toEqual(before);
    for (const link of ['Give up', 'Continue', 'Try again']) page.click(link);
    expect([page.passage, supplies(page)]).toEqual(['The Vinegar Vault', before]);
  });

  it('carries on from its bookmark, or starts anew, as the reader says', async () => {
    const page = await open();
    page.go('Left Luggage');
    page.click('Save the crate');
    for (const link of ['Home', 'Fight Dinah', 'Home', 'Chapter two', 'Carry on']) page.click(link);
    expect([page.passage, page.variables.bag.stout]).toEqual(['The Vinegar Vault', 2]);
    for (const link of ['Home', 'Chapter two', 'Start anew']) page.click(link);
    expect([page.passage, page.api.bag()]).toEqual(['Three in the Morning', {}]);
  });

  it('is the same at a second reading as at the first', async () => {
    const page = await open();
    const levels = () => ['lodger', 'partner'].map((id) => [page.api.member(id).level, page.api.member(id).wears]);
    clickAll(page, 'Chapter two', 'Get dressed', 'The bin lid');
    const first = levels();
    strengthen(page);
    const route = await readUntil(page, () => page.passage === 'Vacant Possession', ['The north side', 'Finish it']);
    expect(route).toEqual(expect.arrayContaining(['No Hard Feelings', 'The Poor Box', 'The Ringing Chamber']));
    expect(page.api.party()).toEqual(['lodger', 'partner', 'puss']);
    expect(page.api.member('lodger').level).toBeGreaterThan(4);
    clickAll(page, 'Go down again', 'Get dressed', 'The bin lid');
    expect([page.api.party(), page.api.bag(), page.variables.silver, levels()]).toEqual([
      ['lodger', 'partner'],
      { stout: 1 },
      0,
      first,
    ]);
  });

  it('cannot fell the reader before their third move in the first battle, though every rat does its worst', async () => {
    const passages = story.passages.map((passage) => ({
      ...passage,
      // Every bite finds you for the most that its dice can do, and no rat falls.
      text: passage.text
        .replace(/(<<maneuver "nip" damage ")(\d+)d(\d+)/, '$1$2 * $3')
        .replace('health 6 attacks "nip"', 'health 99 accuracy 999 aim "weakest" attacks "nip"'),
    }));
    const page = await openHtml(await compileStory({ ...story, passages }, { format, pack: packText() }));
    clickAll(page, 'Chapter two', 'Get dressed', 'The coal shovel', 'Hold the stairs');
    let moves = 0;
    while (page.variables.health.lodger > 0) {
      if (page.choices().some(({ textContent }) => textContent!.startsWith('Swing'))) moves++;
      fightOn(page);
    }
    expect(moves).toBe(3);
  });

  it.each([
    ['Left Luggage', { lodger: 0 }, 'You wake up being wrung out'],
    ['Two Doors', { partner: 0 }, 'Dinah is still down'],
    ['His Grievance', { lodger: 0 }, 'Nod to Dinah'],
    ['His Grievance', { lodger: 0, partner: 0 }, 'Nod to the cat'],
    ['He Sits Down', { partner: 0 }, 'Dinah is still on the floor'],
    ['Vacant Possession', { lodger: 0, partner: 0 }, 'the cat sitting on your chest'],
  ])('tells %s with %o Down', async (passage, health, words) => {
    const page = await open();
    page.go(passage);
    expect(page.text()).not.toContain(words);
    Object.assign(page.variables.health, health);
    page.go(passage);
    expect([page.text(), page.problems()]).toEqual([expect.stringContaining(words), []]);
  });

  it.each([
    [4, false],
    [0, true],
  ])('with %i bottles, says that there is nothing to pour: %s', async (stout, says) => {
    const page = await open();
    Object.assign(page.variables.bag, { lease: 1, stout });
    page.go('Other Arrangements');
    expect(page.text().includes('nothing to pour')).toBe(says);
  });

  it('lets a reader who fought on still talk to the Sexton, but not in a fight that is started anew', async () => {
    const page = await open();
    strengthen(page);
    page.go('The Sexton');
    await readUntil(page, () => page.passage === 'He Sits Down');
    page.click('Finish it');
    const mayTalk = () => page.text('.haymaker').includes('Second thoughts');
    expect(mayTalk()).toBe(true);
    for (const link of ['Home', 'Chapter two', 'Carry on', 'Start anew']) page.click(link);
    expect([mayTalk(), page.problems()]).toEqual([false, []]);
  });

  it.each([
    [true, 1, true],
    [true, 0, false],
    [false, 1, false],
  ])('with the lease %s and %i stout, lets the rent be paid: %s', async (lease, stout, mayPay) => {
    const page = await open();
    Object.assign(page.variables.bag, { lease: Number(lease), stout });
    page.go('He Sits Down');
    expect(ways(page).some((way) => way.startsWith('Pay the rent'))).toBe(mayPay);
  });
});

it.each([
  [
    'chapter-two',
    ['Rats', 'The Mother', 'Among the Graves', 'The Bailiff', 'Interest', 'The Tower Stairs', 'The Sexton'],
  ],
  ['gamebook', ['Section 3', 'Section 4', 'Section 9']],
])('the fights of %s show only its own lines, and repeat under 1 in 20', async (folder, fights) => {
  const passages = story.passages.map((passage) => ({
    ...passage,
    text: passage.text.replace(/ interrupts ".*?"/, '').replace(' resume "ask"', ' seed $seed'),
  }));
  const page = await openHtml(await compileStory({ ...story, passages }, { format, pack: packText() }));
  page.sugarcube.Config.history.maxStates = 1;
  const told: string[][] = [];
  page.api.party([], { add: 'puss' });
  for (let seed = 1; seed <= 3; seed++) {
    for (const fight of fights) {
      Object.assign(page.variables, { seed, trick: 'haymaker', stamina: 12, luck: 9 });
      Object.assign(page.variables.bag, { soda: 3, stout: 2 });
      Object.assign(page.variables.health, { lodger: 25, partner: 27, puss: 18 });
      page.go(fight);
      const shown = new Set<Element>();
      for (let turn = 0; !page.result(); turn++) {
        page.choose(Math.floor(seed * (turn + 1) ** 2 * Math.SQRT2) % page.choices().length);
        page.document.querySelectorAll('.hm-line:not([data-fact])').forEach((line) => shown.add(line));
      }
      for (const line of shown) line.querySelector('.hm-tally')?.remove();
      told.push([...shown].map((line) => line.textContent!.trim()));
      page.document.querySelector<HTMLElement>('.haymaker-primary')!.click();
      // Lets the test runner's own messages through.
      await setTimeout();
    }
  }
  const own = linesIn(folder);
  const repeats = told.flatMap((lines) => lines.filter((line, place) => lines.indexOf(line) < place));
  expect(told.flat().length).toBeGreaterThan(fights.length * 8);
  expect(told.flat().filter((line) => !own.some((pattern) => pattern.test(line)))).toEqual([]);
  expect(repeats.length / told.flat().length, repeats.join('\n')).toBeLessThan(0.05);
  expect(page.problems()).toEqual([]);
});
