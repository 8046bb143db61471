import { describe, expect, it } from 'vitest';
import { play, type Page } from '../../support/story';

const story = (first: string, second: string, options: string) => `:: StoryInit
<<fighter "ada" ${first && `technique "${first}"`}>>
<<fighter "bo" ${second && `technique "${second}"`}>>

:: Start
<<fight "ada" "bo" rules "closed-fists" ${options}>>
`;

const html = (page: Page) => page.document.querySelector('.haymaker')!.outerHTML;
const seen = (page: Page) => [page.log(), page.meters(), page.choices().map((button) => button.textContent)];

describe('Closed Fists in a story', () => {
  it('explains fourteen techniques and the d12, under the makers’ names', async () => {
    const page = await play(story('', '', 'seed 1'));
    expect(page.choices()).toHaveLength(15);
    expect(page.text()).toMatch(/Kevin Thien Vu Long Nguyen.*Hans Chun/);
    expect(page.text()).toContain('Swap Hands before the reveal.');
    page.choose('Roll the d12');
    page.playToEnd();
    expect(page.problems()).toEqual([]);
  });

  it('gives the result with rounds won by id', async () => {
    const page = await play(story('none', 'none', 'seed 1 result "$match"'));
    const outcome = page.playToEnd();
    const { rounds, winner } = page.variables.match;
    expect([rounds.ada, rounds.bo]).toEqual(Object.values(page.meters()));
    expect([outcome, winner]).toEqual(rounds.ada > rounds.bo ? ['win', 'ada'] : ['lose', 'bo']);
  });

  it.each([
    ['', 'southpaw'],
    ['juke', 'bluff'],
  ])(
    'goes the same way with a reload at every prompt (%s against %s)',
    async (first, second) => {
      const twee = story(first, second, 'seed 3');
      const steady = await play(twee);
      let reloaded = await play(twee);
      while (!steady.result()) {
        for (const page of [steady, reloaded]) page.choose(-1);
        reloaded = await reloaded.reload();
        expect(seen(reloaded)).toEqual(seen(steady));
      }
      expect([reloaded.result(), reloaded.problems()]).toEqual([steady.result(), []]);
    },
    60_000,
  );

  it('shows the same pages and stops on a shared device, whichever technique the other keeps unused', async () => {
    async function pagesAgainst(technique: string) {
      const page = await play(story('juice', technique, 'seed 5 humans 2'));
      const pages: string[] = [];
      while (!page.result()) {
        if (page.text().includes('Pass to')) {
          pages.push(html(page));
          page.click('I am');
        }
        const forAda = page.text('.hm-prompt').startsWith('Ada:');
        if (forAda) pages.push(html(page));
        // Ada announces Juice as soon as she can. Bo plays his first die and lets everything else go.
        page.choose(forAda || !page.text('.haymaker-choices').includes('Play') ? -1 : 0);
      }
      return [...pages, html(page)];
    }
    const plain = await pagesAgainst('none');
    for (const text of ['Pass to Ada', 'Pass to Bo', 'Juice with']) expect(plain.join()).toContain(text);
    for (const technique of ['juke', 'rebuke', 'cheat']) expect(await pagesAgainst(technique)).toEqual(plain);
  }, 60_000);

  it('shows a lone reader the same page whatever the computer holds', async () => {
    const pages = [];
    for (const technique of ['none', 'cheat', 'roll']) pages.push(html(await play(story('juke', technique, 'seed 2'))));
    expect(new Set(pages).size).toBe(1);
  }, 30_000);

  it('has a cheat confess on giving up', async () => {
    const page = await play(story('cheat', 'none', 'seed 2'));
    page.document.querySelector<HTMLElement>('[aria-label^="Cheat"] button')!.click();
    page.choose('Cheat and play');
    page.click('Give up');
    expect([page.result(), page.log()]).toEqual([
      'lose',
      expect.stringMatching(/Ada owns up to turning .* in round 1/),
    ]);
  });
});
