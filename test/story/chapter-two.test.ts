import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { compileStory } from '../support/compile-story';
import { buildFolder, format, openHtml, packText, type Page } from '../support/story';
import { story, STORY_FOLDER } from './shipped-story';

const open = async () => openHtml(await buildFolder(STORY_FOLDER));
const inFolder = (folder: string) => story.passages.filter(({ file }) => file.includes(folder));
const supplies = ({ variables }: Page) => [variables.stout, variables.soda, variables.xp, variables.level];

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

  it('has no JavaScript, and nor has the gamebook', () => {
    const passages = [...inFolder('chapter-two'), ...inFolder('gamebook')];
    expect(passages.length).toBeGreaterThan(40);
    expect(passages.filter(({ tags, text }) => tags.includes('script') || /<<(script|run)|setup\./.test(text))).toEqual(
      [],
    );
  });

  it('gives back what a lost fight used up, and leads to that fight again', async () => {
    const page = await open();
    page.go('Left Luggage');
    page.click('Save the crate');
    const before = supplies(page);
    page.click('Hold your nose');
    page.choose('Backhand');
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
    expect([page.passage, page.variables.stout]).toEqual(['The Vinegar Vault', 3]);
    for (const link of ['Home', 'Chapter two', 'Start anew']) page.click(link);
    expect([page.passage, page.variables.stout]).toEqual(['Three in the Morning', 1]);
  });

  it('lets a reader who fought on still talk to the Sexton, but not in a fight that is started anew', async () => {
    const page = await open();
    page.api.fighter('lodger', { health: 500 });
    page.api.fighter('partner', { health: 500 });
    page.go('The Sexton');
    while (page.passage !== 'He Sits Down')
      (page.choices()[0] ?? page.document.querySelector('.passage :is(.haymaker-primary, a)')).click();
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
    Object.assign(page.variables, { lease, stout });
    page.go('He Sits Down');
    expect(page.text().includes('Pay the rent')).toBe(mayPay);
  });
});

it.each([
  ['chapter-two', ['Rats', 'The Mother', 'The Bailiff', 'Interest', 'The Sexton']],
  ['gamebook', ['Section 3', 'Section 4', 'Section 9']],
])('the fights of %s show only its own lines, and repeat under 1 in 20', async (folder, fights) => {
  const passages = story.passages.map((passage) => ({
    ...passage,
    text: passage.text.replace(/ interrupts ".*?"/, '').replace(' resume "ask"', ' seed $seed'),
  }));
  const page = await openHtml(await compileStory({ ...story, passages }, { format, pack: packText() }));
  page.sugarcube.Config.history.maxStates = 1;
  const told: string[][] = [];
  for (let seed = 1; seed <= 4; seed++) {
    for (const [place, fight] of fights.entries()) {
      const [level, trick] = place < 3 ? [1, ''] : [2, 'haymaker'];
      Object.assign(page.variables, { seed, depth: place + 1, level, trick, soda: 3, stout: 2, stamina: 12, luck: 9 });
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
