import type { Page } from 'playwright-core';
import type { OpenOptions } from '../support/browser';
import { CHOICES, openStory } from './in-chromium';

/** Every blow lands, for a known amount. You strike, then the rat, then the hag. */
const CAST = `<<ruleset "sure" like "battle" hit "true" critical "false">>
<<maneuver "jab" damage 3>><<maneuver "mend" heal 2 target "self">><<maneuver "riposte" on "wounded" damage 1>>
<<fighter "you" attacks "jab mend" speed 9>>
<<fighter "rat" name "the rat" health 20 damage 2 speed 5>><<fighter "hag" name "the hag" health 20 damage 5>>
<<fighter "fencer" health 20 damage 2 attacks "riposte">><<fighter "fly" health 1 damage 1>><<fighter "dinah">>`;

export const AMBUSH = '"you" vs "rat" "hag" rules "sure"';

/** A fight whose moves are acted out, on a clock that moves only when the test says. */
export async function watchFight(
  fight = AMBUSH,
  { init = '', twee = '', ...options }: OpenOptions & { init?: string; twee?: string } = {},
) {
  const story = `:: StoryInit\n${CAST}${init}\n\n:: Start\n[[Cellar]]\n\n:: Cellar\n<<fight ${fight} win [[Start]]>>\n\n${twee}`;
  const page = await openStory(story, { watches: true, reducedMotion: 'no-preference', hasTouch: true, ...options });
  await page.click('[data-passage="Cellar"]');
  await page.waitForFunction(
    () => document.querySelector('.passage:not(.passage-in) .haymaker') && !document.getAnimations()[0],
  );
  // The link's press is then too long ago to make the next one a bounce.
  await page.waitForTimeout(300);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(100_000);
  return page;
}

export const pressByScript = (page: Page, selector = CHOICES) =>
  page.$eval(selector, (button: HTMLElement) => button.click());

export const isShowing = (page: Page) => page.$eval('.haymaker', (root) => root.hasAttribute('data-showing'));

/** Each fighter's Health as the eye has it, and as a screen reader does, and how many of the move's entries are in sight. */
export const sceneOf = (page: Page) =>
  page.$eval('.haymaker', (root) => {
    const meters = [...root.querySelectorAll('[role=meter]')];
    return {
      seen: meters.map(({ textContent }) => Number(/\d+/.exec(textContent!))),
      heard: meters.map(({ ariaValueNow }) => Number(ariaValueNow)),
      entries: [...root.querySelectorAll<HTMLElement>('[data-fresh]')].filter(({ offsetHeight }) => offsetHeight)
        .length,
    };
  });

/** Runs the showing to its end. It returns each different thing that `look` saw, and how long it all took. */
export async function film<Seen>(page: Page, look: (page: Page) => Promise<Seen>) {
  const frames = new Map<string, Seen>();
  let length = 0;
  for (; await isShowing(page); length += 50) {
    const seen = await look(page);
    frames.set(JSON.stringify(seen), seen);
    await page.clock.runFor(50);
  }
  return { frames: [...frames.values()], length };
}
