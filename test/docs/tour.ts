import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { nextFraction, seedStream } from '../../src/kernel/dice';
import { parseTwee } from '../../src/twee/parse-twee';
import { isOrdinary } from '../../src/twee/story';
import { play, type Page } from '../support/story';

/** Enough to finish an ordinary fight, so that the passages after it find its result. */
const MOST_PRESSES = 400;

async function playOn(page: Page) {
  const find = (selector: string) => page.document.querySelector<HTMLElement>(`.passage ${selector}`);
  const isOver = () => find('.haymaker-bracket[data-result]') ?? (!inTournament && page.result());
  const inTournament = Boolean(find('.haymaker-bracket'));
  if (!inTournament && !find('.haymaker')) return;

  const { passage } = page;
  for (let presses = 0; presses < MOST_PRESSES && page.passage === passage && !isOver(); presses++) {
    const choices = page.choices();
    const button = choices[presses % choices.length] ?? find('.haymaker-primary');
    expect(button, `there is nothing to press in ${passage}`).toBeTruthy();
    button.click();
    while (page.text('.hm-notice') === page.api.strings['fight.thinking']) await sleep(10);
    expect(page.problems()).toEqual([]);
    // An interrupt has led away from the fight.
    if (page.passage !== passage && page.api.unfinished(passage)) page.go(passage);
  }
  if (inTournament || page.passage !== passage) return;
  expect(page.api.current().turns, `the fight in ${passage} took no turn`).toBeGreaterThan(0);
}

/** Opens a story with the modules that a build picks, visits each of its ordinary passages in order, and plays every fight that it meets. */
export async function tour(twee: string) {
  const passages = parseTwee(twee, 'example');
  expect(passages, 'an example needs ":: Passage" headers').not.toEqual([]);
  // Examples have no seed, and a fight without one takes it from here.
  const stream = seedStream(1, 'tour');
  const page = await play(twee, {
    pack: 'picked',
    prepare: (window) => (window.Math.random = () => nextFraction(stream)),
  });
  const expectNoTrouble = () => expect([...page.problems(), ...page.warnings]).toEqual([]);

  expectNoTrouble();
  const isLayout = (name: string) => twee.includes(` layout "${name}"`);
  for (const { name } of passages.filter((passage) => isOrdinary(passage) && !isLayout(passage.name))) {
    if (page.passage !== name) page.go(name);
    expectNoTrouble();
    expect(page.document.querySelector('.passage .link-broken')?.textContent, 'a broken link').toBeUndefined();
    await playOn(page);
    expectNoTrouble();
  }
  return page;
}
