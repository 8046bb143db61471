import { describe, expect, it } from 'vitest';
import { buildFolder, openHtml, type Page } from '../support/story';
import { pages, story, STORY_FOLDER } from './shipped-story';

const open = async () => openHtml(await buildFolder(STORY_FOLDER));
const find = (page: Page, selector: string) => page.document.querySelector<HTMLInputElement>(selector)!;
const snapshot = (page: Page) => [page.passage, page.meters(), page.log(), page.api.current().turns];

/** A new tab has the old one's local storage, and none of its session. */
async function closeAndOpen(page: Page): Promise<Page> {
  page.window.dispatchEvent(new page.window.Event('pagehide'));
  const again = await openHtml(await buildFolder(STORY_FOLDER), { local: { ...page.window.localStorage } });
  await expect.poll(() => again.passage === 'Start' && again.text('.ways')).toMatch(/^Continue/);
  return again;
}

function twoTurns(page: Page, link: string) {
  page.click(link);
  page.choose(0);
  page.choose(0);
  return snapshot(page);
}

function type(page: Page, selector: string, text: string) {
  const box = find(page, selector);
  box.value = text;
  box.dispatchEvent(new page.window.Event('input', { bubbles: true }));
}

function vote(page: Page, setting: string) {
  page.go('Setting Vote');
  find(page, `[value="${setting}"]`).click();
  page.click('Continue');
}

/** Presses the first choice, or else the main button, until the passage is left. */
function playOut(page: Page) {
  for (let press = 0, { passage } = page; page.passage === passage; press++) {
    expect(press).toBeLessThan(2000);
    (page.choices()[0] ?? find(page, '.haymaker-primary')).click();
  }
}

function narrateARound(page: Page) {
  page.click('Two players');
  find(page, '.option input').click();
  page.click('Brawl');
  for (let player = 0; player < 2; player++) {
    find(page, '.haymaker-primary').click();
    page.choose(0);
  }
  type(page, '.haymaker textarea', 'Our own words');
}

describe('after the tab was closed', () => {
  it('a first visit offers nothing to continue', async () => {
    expect((await open()).text('.ways')).toMatch(/^Fight Dinah/);
  });

  it('the front page continues at the same turn, with levels, the Prize and muted topics', async () => {
    const page = await open();
    page.api.fighter('hero', { xp: 7 });
    page.variables.haymaker = { ...page.variables.haymaker, prize: 'hero' };
    page.click('Fight Dinah');
    page.choose(0);
    page.click('Topics');
    page.click('Blood');
    const left = snapshot(page);

    const again = await closeAndOpen(await closeAndOpen(page));
    expect(again.text('.ways')).toContain('Chapter one: Cellar');
    again.click('Continue');
    expect(snapshot(again)).toEqual(left);
    expect([again.api.fighter('hero').xp, again.api.prize(), again.variables.haymaker.muted, again.problems()]).toEqual(
      [7, 'hero', ['blood'], []],
    );
  });

  it('taking another link first loses nothing', async () => {
    const page = await open();
    const left = twoTurns(page, 'Fight Dinah');
    const again = await closeAndOpen(page);
    again.click('How to play');
    again.click('Fight Dinah');
    again.click('Resume');
    expect(snapshot(again)).toEqual(left);
  });

  it('the words that the players typed are still there', async () => {
    const page = await open();
    narrateARound(page);
    const again = await closeAndOpen(page);
    again.click('Continue');
    expect(find(again, '.haymaker textarea').value).toBe('Our own words');
  });
});

describe('coming to an unfinished game', () => {
  it('asks in every fight and tournament of the story', () => {
    const games = pages.flatMap(({ text }) => text.match(/<<(fight|tournament) [^]*?>>$/gm) ?? []);
    expect(games.length).toBeGreaterThan(10);
    expect(games.filter((game) => !game.includes('resume "ask"'))).toEqual([]);
  });

  it('resumes or starts anew as the reader says', async () => {
    const page = await open();
    const left = twoTurns(page, 'Fight Dinah');
    page.click('Home');
    page.click('Fight Dinah');
    page.click('Resume');
    expect(snapshot(page)).toEqual(left);
    page.click('Home');
    page.click('Fight Dinah');
    page.click('Start anew');
    expect(page.api.current().turns).toBe(0);
  });

  it('after Home, finds Dinah as shrewd as she was left', async () => {
    const page = await open();
    page.go('Defeat');
    const left = twoTurns(page, 'Shrewd Dinah');
    page.click('Home');
    page.click('Fight Dinah');
    page.click('Resume');
    expect([snapshot(page), page.api.fighter('dinah').tactics]).toEqual([left, 'shrewd']);
  });

  it('keeps a tournament through a fight and a vote, and asks before another takes its place', async () => {
    const page = await open();
    page.go('Stance Tournament');
    while (!page.choices().length) find(page, '.haymaker-primary').click();
    page.choose(0);
    const left = snapshot(page);
    page.go('Cellar');
    vote(page, 'east');
    page.go('Brawl Tournament');
    page.click('Go back to it');
    expect(snapshot(page)).toEqual(left);
  });

  it('offers what the players wrote again after Back', async () => {
    const page = await open();
    narrateARound(page);
    page.back();
    page.click('Brawl');
    expect(page.text()).toContain('It holds your own words');
    page.click('Resume');
    expect(find(page, '.haymaker textarea').value).toBe('Our own words');
  });

  it('starts Closed Fists anew in the scene that was just chosen', async () => {
    const page = await open();
    const opening = (shown: Page, scene: string) =>
      story.passages
        .filter(({ tags }) => tags.includes('opening') && tags.includes(`in-${scene}`))
        .some(({ text }) => text.split(/[?<\n]/).some((part) => part.length > 25 && shown.log().includes(part.trim())));
    const prepare = (scene: string) => {
      page.go('Closed Fists');
      for (let step = 0; step < 20 && page.passage === 'Closed Fists'; step++) {
        find(page, `input[value="${scene}"]`)?.click();
        find(page, '.haymaker-primary').click();
      }
    };
    prepare('exam');
    expect(opening(page, 'exam')).toBe(true);
    page.choose(0);
    prepare('bridge');
    page.click('Start anew');
    expect([opening(page, 'exam'), opening(page, 'bridge')]).toEqual([false, true]);
  });

  it('says that a changed fighter waits for a new duel, and offers one', async () => {
    const page = await open();
    page.go('Opponents');
    page.click('Bram');
    // Two rounds may be the whole duel.
    page.choose(0);
    page.go('New Fighter');
    expect(page.text()).toContain('This fighter is in an unfinished fight.');
    type(page, 'input[name="name"]', 'Wren');
    page.click('Continue');
    page.click('Bram');
    page.click('Start anew');
    expect(page.api.current().fighters[0].name).toBe('Wren');
  });

  it('keeps a pitch that was left by Back', async () => {
    const page = await open();
    page.go('Two-Player Vote');
    find(page, '[name="vote.0"][value=east]').click();
    find(page, '[name="vote.1"][value=future]').click();
    page.click('Continue');
    type(page, 'textarea', 'Teahouses, because');
    page.back();
    page.go('Two-Player Vote');
    expect(find(page, 'textarea').value).toBe('Teahouses, because');
  });
});

describe('the Prize', () => {
  it('stays with a regular, as their levels do, through a vote on the setting', async () => {
    const page = await open();
    page.api.fighter('bram', { xp: 5 });
    page.variables.haymaker = { ...page.variables.haymaker, prize: 'bram' };
    vote(page, 'fantasy');
    vote(page, 'future');
    page.go('Tournaments');
    expect(page.text()).toContain('The Prize belongs to Bram Mk II.');
    page.go('Opponents');
    page.click('Bram Mk II');
    expect(page.text('.haymaker')).toContain('Holds the Prize');
    expect(page.api.fighter('bram')).toMatchObject({ xp: 5, 'heal-name': 'Heal', 'double-name': 'Piston' });
  });

  it('is not handed to the winner of the brawl tournament', async () => {
    const page = await open();
    page.api.fighter('hero', { skill: 60, toughness: 99 });
    page.go('Brawl Tournament');
    playOut(page);
    expect([page.text('h2'), page.api.prize()]).toEqual(['Last one standing', null]);
  });
});

it('a save is named for its place and turn', async () => {
  const page = await open();
  twoTurns(page, 'Fight Dinah');
  page.saveSlot();
  const { Save } = page.sugarcube;
  expect(Save.browser ? Save.browser.slot.get(0).desc : Save.slots.get(0).title).toBe('Chapter one: Cellar, turn 3');
});
