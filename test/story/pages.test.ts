import { describe, expect, it } from 'vitest';
import { buildFolder, openHtml, packText, play, type Page } from '../support/story';
import { pages, story, STORY_FOLDER } from './shipped-story';

const open = async () => openHtml(await buildFolder(STORY_FOLDER));
const all = (page: Page, selector: string) => [...page.document.querySelectorAll<HTMLElement>(selector)];
const opponents = (page: Page) => all(page, '.faces b').map((name) => name.textContent);

describe('every page', () => {
  it('renders without error, with working links and described pictures', async () => {
    const page = await open();
    for (const { name } of pages) {
      page.go(name);
      const faults = [
        ...page.problems(),
        ...page.warnings,
        ...all(page, 'a[data-passage]')
          .map((link) => link.dataset.passage)
          .filter((target) => !pages.some((known) => known.name === target)),
        ...all(page, '.passage img:not([src^="data:image/svg"]), .picture:not([alt*=" "])').map((img) => img.outerHTML),
      ];
      expect({ name, faults, empty: !page.text() }).toEqual({ name, faults: [], empty: false });
      if (/rules "closed-fists"|Closed Fists/.test(page.text() + pages.find((own) => own.name === name)!.text)) {
        expect(page.text(), name).toMatch(/Kevin Thien Vu Long Nguyen, with consultation by Hans Chun/);
      }
    }
  });

  it('can be reached from the front door', () => {
    const named = (text: string) =>
      pages.filter(({ name }) => ['"%"', '[[%]', '|%]'].some((form) => text.includes(form.replace('%', name))));
    const widgets = story.passages.filter(({ tags }) => tags.includes('widget') || tags.includes('cast'));
    const reached = new Set([...widgets, ...named('"Start"')]);
    for (const { text } of reached) for (const next of named(text)) reached.add(next);
    expect(pages.filter((own) => !reached.has(own)).map(({ name }) => name)).toEqual([]);
  });
});

describe('the Dinah fight', () => {
  it('leads to the ending that was earned, and a rematch starts at full Health', async () => {
    const page = await open();
    for (const [weakened, ending] of [
      ['dinah', 'Victory'],
      ['you', 'Defeat'],
    ]) {
      for (const id of ['you', 'dinah']) page.api.fighter(id, { skill: id === weakened ? 0 : 30 });
      page.go('Cellar');
      page.playToEnd();
      page.click('Continue');
      expect(page.passage).toBe(ending);
      page.click('Rematch');
      expect(Object.values(page.meters())).toEqual([40, 40]);
      page.click('Give up');
      page.click('Continue');
      expect(page.passage).toBe('Giving Up');
    }
  });

  it('offers a shrewd and a perfect Dinah, and the plain rematch makes her random again', async () => {
    const page = await open();
    const tactics = ['Shrewd Dinah', 'Perfect Dinah', 'Rematch'].map((link) => {
      page.go('Defeat');
      page.click(link);
      return page.api.fighter('dinah').tactics;
    });
    expect(tactics).toEqual(['shrewd', 'perfect', 'random']);
  });
});

describe('the rest of the bill', () => {
  it('asks for a fighter once, then starts a duel with the regular who was picked', async () => {
    const page = await open();
    page.click('Stance duel');
    page.click('Continue');
    page.click('Home');
    page.click('Stance duel');
    page.click('Ovid');
    expect(page.api.current().fighters.map(({ id }) => id)).toEqual(['hero', 'ovid']);
    expect(page.api.fighter('ovid').tactics).toBe('shrewd');
  });

  it('gives the regulars a new name and face in each setting', async () => {
    const page = await open();
    page.go('Opponents');
    const seen = new Set([...opponents(page), ...all(page, '.faces img').map((img) => img.getAttribute('src'))]);
    for (const setting of ['High fantasy', 'The mystic East', 'The future', 'Superheroes']) {
      page.go('Setting Vote');
      all(page, 'label')
        .find((label) => label.textContent!.includes(setting))!
        .click();
      page.click('Continue');
      expect(page.text('h2')).toBe(setting);
      for (const name of opponents(page)) seen.add(name);
      for (const img of all(page, '.faces img')) seen.add(img.getAttribute('src'));
    }
    expect([seen.size, page.problems()]).toEqual([5 * 6, []]);
  });

  it('shows the name of whoever holds the Prize as text', async () => {
    const page = await open();
    const name = '<b>Al</b> $gold //x// [[y]]';
    page.api.fighter('hero', { name });
    page.variables.haymaker = { ...page.variables.haymaker, prize: 'hero' };
    page.go('Tournaments');
    expect(page.text()).toContain(`The Prize belongs to ${name}.`);
  });

  it('lets two players narrate only when they ask to', async () => {
    const page = await open();
    const mayNarrate = (game: string) => {
      page.api.abandon();
      page.click(game);
      for (let player = 0; player < 2; player++) {
        page.document.querySelector<HTMLElement>('.haymaker-primary')!.click();
        page.choose(0);
      }
      const offered = all(page, '.haymaker textarea').length > 0;
      page.go('Two Players');
      return offered;
    };
    page.click('Two players');
    expect(mayNarrate('Brawl')).toBe(false);
    all(page, '.option input')[0].click();
    expect(mayNarrate('Brawl')).toBe(true);
    expect(all(page, '.option input:checked')).toHaveLength(1);
  });
});

describe('"Use this in your story"', () => {
  it('copies exactly the pack, which with the five lines gives a fight in a fresh story', async () => {
    const page = await open();
    let copied = '';
    Object.assign(page.window.navigator, { clipboard: { writeText: async (text: string) => (copied = text) } });
    page.click('Use this in your story');
    page.click('Copy the pack');
    expect(copied).toBe(packText());

    const lines = page.document.querySelector('#five-lines')!.textContent!;
    expect(lines.split('\n')).toHaveLength(5);
    const fresh = await play(lines, { pack: false, script: copied });
    expect(fresh.playToEnd()).toMatch(/win|lose/);
    expect(fresh.problems()).toEqual([]);
  });

  it('shows the pack to copy by hand where there is no clipboard', async () => {
    const page = await open();
    page.click('Use this in your story');
    page.click('Copy the pack');
    expect(page.document.querySelector('textarea')!.value).toBe(packText());
  });
});
