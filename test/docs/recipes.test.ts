import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { health } from '../macros/support';
import { play, type Page } from '../support/story';
import { docsFiles } from './pages';
import { tour } from './tour';

const source = (file: string) => readFileSync(inRoot(file), 'utf8');

/** A recipe as it is written, but with seeded fights. */
const recipe = (name: string, seed = 1) =>
  play(source(`docs/recipes/${name}.twee`).replace(/<<fight .*(?=>>)/g, `$& seed ${seed}`));

function playUntil(page: Page, done: () => unknown) {
  while (!done()) page.choose(0);
}

test.each(docsFiles('.twee'))('every passage of %s runs', async (file) => {
  await tour(source(file));
});

test('the boss strikes first, and changes his club for a rampage at half Health', async () => {
  const page = await recipe('boss');
  page.api.fighter('you', { health: 1000 });
  const attacks = { calm: new Set(), enraged: new Set() };
  page.click('Cross anyway');
  expect(page.text('.haymaker-choices')).toMatch(/^Block/);
  while (!page.result()) {
    const { health, view } = page.api.current();
    page.choose(0);
    if (view.attacker === 1)
      attacks[health.ogre > 35 ? 'calm' : 'enraged'].add(
        /.*\b(club|rampage) (beats|fails|against)/i.exec(page.log())![1].toLowerCase(),
      );
  }
  expect(attacks).toEqual({ calm: new Set(['club']), enraged: new Set(['rampage']) });
});

test('the gauntlet carries wounds to the next fight, less the bandage, and a new run heals everyone', async () => {
  const page = await recipe('gauntlet');
  page.api.fighter('you', { health: 500, wounds: 20 });
  const winAndContinue = () => {
    expect(page.playToEnd()).toBe('win');
    const [left] = health(page);
    page.click('Continue');
    return left;
  };
  page.click('Go in');
  const afterPorter = winAndContinue();
  page.click('Next door');
  expect(health(page)).toEqual([afterPorter, 20]);

  const afterSergeant = winAndContinue();
  expect(afterSergeant).toBeLessThan(480);
  for (const link of ['Use the bandage', 'Get up', 'Next door']) page.click(link);
  expect(health(page)).toEqual([afterSergeant + 15, 30]);
  winAndContinue();
  expect(page.text()).toContain('daylight');

  page.go('Start');
  page.click('Go in');
  expect(health(page)).toEqual([500, 15]);
});

test('a potion bought in the story heals in the fight, and stays spent in the sidebar after a reload', async () => {
  let page = await recipe('potions');
  page.click('Buy a potion');
  page.click('Go down');
  playUntil(page, () => page.choices().some((button) => button.textContent!.startsWith('Potion')));
  expect(page.text('.haymaker-choices')).toContain('2 left');
  const [before] = health(page);
  page.choose('Potion');
  expect(page.log()).toContain(`gives you ${health(page)[0] - before} Health`);
  expect(page.text('#potions')).toBe('1');

  page = await page.reload();
  expect([page.variables.potions, page.text('#potions')]).toEqual([1, '1']);
});

test('the restyled fight sets only properties that the pack reads, and has its own look and words', async () => {
  const page = await recipe('restyled');
  const packStyles = page.document.getElementById('style-haymaker')!.textContent!;
  const properties = source('docs/recipes/restyled.twee').match(/--haymaker-[a-z-]+/g)!;
  expect(properties.filter((property) => !packStyles.includes(property) && property !== '--haymaker-fighter-')).toEqual(
    [],
  );

  expect(page.window.getComputedStyle(page.document.querySelector('[role="log"]')!).fontStyle).toBe('italic');
  playUntil(page, () => page.text('.haymaker-choices').includes('Lunge'));
  expect(Object.keys(page.meters()).join()).toMatch(/^You: Vigour,the Count: Vigour$/i);
  page.click('Yield');
  expect(page.result()).toBe('lose');
});

test('the translated fight leaves no English on the screen or in its labels', async () => {
  const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const english: Record<string, string> = { ...(await play('')).api.strings };
  const page = await recipe('translated');
  const untranslated = Object.keys(english).filter((key) => page.api.strings[key] === english[key]);
  expect(untranslated.filter((key) => /^(line\.)?brawl\./.test(key))).toEqual([]);

  const seen = new Set<string>();
  const look = () => {
    const markup = page.document.querySelector('.haymaker')!.outerHTML;
    const labels = markup.match(/(?<= (?:aria-label|aria-valuetext|title|alt)=")[^"]*/g)!;
    for (const word of wordsIn(`${markup.replace(/<[^>]*>|&\w+;/g, ' ')} ${labels}`)) seen.add(word);
  };
  page.click('Reglas');
  look();
  page.click('Cerrar');
  page.click('Ver los dados');
  // Retreating whenever possible brings up the wall, too.
  page.playToEnd(() => (look(), -1));
  look();
  page.click('Revancha');
  page.click('Rendirse');
  look();

  expect([...seen]).toEqual(expect.arrayContaining(['salud', 'pared', 'suelo', 'rindes', 'destreza']));
  expect(wordsIn(`${Object.values(english)} your`).filter((word) => seen.has(word))).toEqual([]);
});
