import { expect } from 'vitest';
import { play, type Page } from '../../support/story';

export const INIT = `
<<set $gold to 20>>
<<item "potion" price 5 heal "2d6 + 2">>
<<item "fang" name "Wolf fang" price 8>>
<<gear "sword" slot "hand" price 12 boost "power 2">>
<<gear "mail" slot "body" price 30 boost "armor 2" for "knight">>
<<maneuver "slash" damage "1d6 + power">>
<<maneuver "cleave" damage "1d6 + power" target "all-foes" cooldown 2>>
<<class "knight" attacks "slash" grows "health 6, power 1" learns "2 cleave">>
<<fighter "you" class "knight" health 24>>
<<fighter "mira" pronouns "she" class "knight" health 18 wears "sword">>
<<fighter "wolf" name "the wolf" pronouns "it" health 9 damage "1d4" worth 10 drops "$gold 1d6, fang 25%">>
<<encounter "pack" in "forest" foes "1d3 wolf" weight 3>>
<<party "you" "mira" bag "$bag" money "$gold" levels "20 * level">>
`;

/** The party above, with more in StoryInit. The story starts in a passage that holds `start`. */
export async function adventure(more = '', start = '', passages = '', options: Parameters<typeof play>[1] = {}) {
  const page = await play(
    `:: StoryInit\n${INIT}\n${more}\n\n:: Start\n${start}\n\n:: End\nThe end.\n\n${passages}`,
    options,
  );
  expect(page.problems()).toEqual([]);
  return page;
}

/** A foe who falls to any blow, and never hurts anyone. */
export const dummy = (id: string, options = '') => `<<fighter "${id}" health 1 damage 0 speed -9 ${options}>>`;

export const SURE = '<<fighter "you" accuracy 200>><<fighter "mira" accuracy 200>>';

export const spoilsOn = (page: Page) =>
  [...page.document.querySelectorAll('.hm-spoils li, .hm-growth')].map((line) => line.textContent!.trim());

export const foesOn = (page: Page): string[] =>
  page.api
    .current()
    .fighters.map(({ id }) => id)
    .filter((id) => !['you', 'mira'].includes(id));

/** Presses the first button whose accessible name starts so. */
export function press(page: Page, name: string): void {
  const nameOf = (button: Element) =>
    button.getAttribute('aria-label') ?? button.textContent!.replace(/\s+/g, ' ').trim();
  const buttons = [...page.document.querySelectorAll('button')];
  const button = buttons.find((each) => nameOf(each).startsWith(name));
  if (!button) throw new Error(`There is no button "${name}". There is: ${buttons.map(nameOf).join(' | ')}`);
  button.click();
}
