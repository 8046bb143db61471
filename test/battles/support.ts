import { play, type BuildOptions, type OpenOptions, type Page } from '../support/story';

export const SEWER = `
<<set $player to { hp: 30, maxHp: 30, mana: 6, str: 3 }, $gold to 0, $potions to 2>>
<<stat "str" name "Strength">>
<<status "poison" damage "1d4" turns 3>>
<<gear "mail" boost "armor 2">>
<<maneuver "slash" damage "1d8 + str">>
<<maneuver "fireball" damage "2d6" type "fire" target "all-foes" cost "mana 3">>
<<maneuver "potion" heal "2d6" supply "$potions">>
<<maneuver "bite" damage "1d4" inflicts "poison" chance 30>>
<<fighter "you" health "$player.hp" max-health "$player.maxHp" mana "$player.mana" str "$player.str"
  attacks "slash fireball potion" has "mail">>
<<fighter "mira" pronouns "she" health 18 damage "1d6 + 1">>
<<fighter "rat" name "the rat" pronouns "it" health 6 attacks "bite" weak "fire" drops "$gold 1d6">>`;

/** Nobody misses, and nobody rolls for damage. */
export const STEADY = `
<<set $hp to 30, $gold to 0>>
<<ruleset "battle" like "battle" roll 50>>
<<fighter "you" health "$hp" damage 5>>
<<fighter "hag" name "the hag" pronouns "she" health 20 damage 2 drops "$gold 7">>`;

export const twee = (init: string, arena: string, more = '') =>
  `:: StoryInit\n${init}\n\n:: Start\n[[Arena]]\n\n:: Arena\n${arena}\n\n:: Won\nWon. [[Arena]]\n\n:: Lost\nLost.\n\n:: Street\nAway.\n\n:: Help\n<<return>>\n\n${more}`;

export async function arena(init: string, fight: string, more = '', options?: BuildOptions & OpenOptions) {
  const page = await play(twee(init, fight, more), options);
  page.go('Arena');
  return page;
}

export const healthOf = (page: Page) => ({ ...page.api.current().health });
export const labels = (page: Page) =>
  [...page.document.querySelectorAll('.haymaker-choices button')].map(
    (button) => button.querySelector('b')?.textContent,
  );
export const press = (page: Page, action: string) =>
  page.document.querySelector<HTMLElement>(`.passage [data-action="${action}"]`)!.click();
