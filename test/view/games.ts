/** One story that holds a seeded fight of every game, and the places in which it must be playable. */
import type { BrowserContextOptions } from 'playwright-core';
import { FOUR_A_SIDE, PARTY } from './party';

export const GAMES: Record<string, string> = {
  brawl: '"hero" "warden" room 1 cornered-penalty 1',
  'single-roll': '"hero" "warden" to-hit "single-roll"',
  duel: '"hero" "warden" rules "stances"',
  'free-for-all': '"hero" "warden" "ash" "kestrel" "vex" rules "stances"',
  fists: '"hero" "warden" rules "closed-fists"',
  'fists-for-two': '"ash" "warden" rules "closed-fists" humans 2',
  battle: FOUR_A_SIDE,
  d20: '"ranger" vs "2 goblin" rules "d20"',
  gamebook: '"ranger" vs "goblin" rules "gamebook"',
};

export const CAST = `<<fighter "hero" name "You" pronouns "you" health 24 hp 4 weapons "one">>
<<fighter "warden" name "the warden" health 24 hp 4 weapons "two">>
<<fighter "ash" hp 3>><<fighter "kestrel" hp 3>><<fighter "vex" hp 3>>
<<fighter "ranger" name "You" pronouns "you" health 14 bonus 5 damage "1d8 + 2" skill 9 stamina 10 luck 7>>
<<fighter "goblin" name "the goblin" health 9 damage "1d6" skill 7 stamina 14>>
${PARTY}`;

const frame = ':: Frame [stylesheet]\n#passages { height: 320px; overflow-y: auto }';

export const PLACES: Record<string, { twee?: string; viewport: BrowserContextOptions['viewport'] }> = {
  '320x568': { viewport: { width: 320, height: 568 } },
  '360x640': { viewport: { width: 360, height: 640 } },
  '640x360': { viewport: { width: 640, height: 360 } },
  'a frame 320 px high': { twee: frame, viewport: { width: 1280, height: 800 } },
  'a frame 320 px high on a phone': { twee: frame, viewport: { width: 360, height: 640 } },
};
