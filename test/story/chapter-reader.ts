/** A reader of chapter two, in the built story. */
import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import type { Page } from '../support/story';

const all = (page: Page, selector: string) => [...page.document.querySelectorAll<HTMLElement>(`.passage ${selector}`)];
export const ways = (page: Page) => all(page, '.ways a').map((way) => way.textContent!.trim());
export const clickAll = (page: Page, ...links: string[]) => links.forEach((link) => page.click(link));

/** One press of a reader who has read the tips, and never opens a bottle. */
export function fightOn(page: Page) {
  const choices = page.choices();
  const isWarned = all(page, '.haymaker-card').some((card) => /winding up/i.test(card.textContent!));
  const liked = [...(isWarned ? ['The Look', 'Duck'] : []), 'Flee', 'Mop', 'Soda', 'Backhand', 'Swing'];
  const usable = page.passage === 'The Bailiff' ? liked.filter((name) => name !== 'Soda') : liked;
  const [choice] = usable.flatMap((name) => choices.filter(({ textContent }) => textContent!.startsWith(name)));
  if (page.passage === 'The Ringing Chamber') page.click('Five minutes');
  else (choice ?? all(page, '.haymaker-primary')[0]).click();
}

/** Makes short work of the fights, for a test that is not about them. No blow takes a third of the Sexton's Health. */
export function strengthen(page: Page) {
  for (const id of ['lodger', 'partner']) page.api.fighter(id, { power: 9, armor: 9, accuracy: 100 });
}

/** The first of the plan that is on offer, or else the first way that there is. */
export function wayFor(page: Page, plan: string[]): string | undefined {
  const offered = ways(page);
  return [...plan, 'Try again'].flatMap((start) => offered.filter((way) => way.startsWith(start)))[0] ?? offered[0];
}

/** Gives the passages on the way. */
export async function readUntil(page: Page, isThere: () => boolean, plan: string[] = []): Promise<string[]> {
  const route = new Set<string>();
  for (let presses = 0; !isThere(); presses++) {
    expect([presses < 400, page.problems()], page.passage).toEqual([true, []]);
    route.add(page.passage);
    const way = wayFor(page, plan);
    if (way) page.click(way);
    else fightOn(page);
    // Lets the test runner's own messages through.
    await setTimeout();
  }
  return [...route];
}
