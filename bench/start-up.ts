/** How long a story takes to open. Times by the clock come with CPU times, which a busy machine changes far less. */
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../test/support/browser';
import { buildTwee, type BuildOptions } from '../test/support/build-html';
import { withStory } from './clicking';
import { compare, median, ms } from './report';
import { traced } from './trace';

const ROUNDS = 9;
const TARGET = 1.15;

const VARIABLES = ':: StoryInit\n<<set $hp to 30, $gold to 0>>';
/** With the fight, these are five lines, as an author's first battle is. */
const FIGHTERS = `<<fighter "you" health "$hp">>
<<fighter "rat" name "the rat" health 6 damage "1d4" inflicts "poison" chance 30 drops "$gold 1d6">>`;
const FIGHT = '<<fight "you" vs "3 rat">>';
const PROSE = ':: Start\nSomething moves. [[Cellar]]\n:: Cellar';

// SugarCube takes its loading screen away a fixed time after the first passage. Work that is put off until then counts in `seen`.
const MARKS = `<script>
  performance.mark('began');
  window.seen = new Promise((resolve) => {
    addEventListener('DOMContentLoaded', () => jQuery(document).one(':passageend', () => {
      performance.mark('shown');
      new MutationObserver(() => {
        if (document.documentElement.dataset.init) return;
        document.body.offsetHeight;
        resolve(void performance.mark('seen'));
      }).observe(document.documentElement, { attributeFilter: ['data-init'] });
    }));
  });
</script>`;

const FOLLOW_LINK = `seen.then(() => new Promise((resolve) => setTimeout(resolve, 100))).then(() => {
  performance.mark('pressed');
  document.querySelector('.passage a[data-passage]')?.click();
  document.body.offsetHeight;
  performance.mark('answered');
  if (SugarCube.setup.haymaker && !document.querySelector('.haymaker-choices button')) throw new Error('No fight began.');
  return performance.getEntriesByName('shown')[0].startTime;
})`;

type Times = Record<'clock' | 'shown' | 'seen' | 'link', number>;

async function open(browser: Browser, html: string): Promise<Times> {
  const follow = (page: Page): Promise<number> => page.evaluate<number>(FOLLOW_LINK);
  const { result: clock, between } = await traced(browser, () => withStory(browser, html, follow));
  return {
    clock,
    shown: between('began', 'shown'),
    seen: between('began', 'seen'),
    link: between('pressed', 'answered'),
  };
}

export async function benchStartUp(): Promise<void> {
  const page = (twee: string, pack: BuildOptions['pack']): string =>
    buildTwee(`${VARIABLES}\n${twee}`, { pack }).replace('<head>', () => `<head>${MARKS}`);
  const [proseFirst, fightFirst] = [`${FIGHTERS}\n${PROSE}\n${FIGHT}`, `${FIGHTERS}\n:: Start\n${FIGHT}`];
  const stories = [
    { label: 'No pack', html: page(`${PROSE}\nRats.`, false) },
    { label: 'As built, prose first', html: page(proseFirst, 'picked'), most: TARGET, hasLink: true },
    { label: 'As built, the fight first', html: page(fightFirst, 'picked'), most: TARGET },
    { label: 'The whole pack, prose first', html: page(proseFirst, undefined), hasLink: true },
    { label: 'The whole pack, the fight first', html: page(fightFirst, undefined) },
  ];
  const runs: Times[][] = stories.map(() => []);
  const browser = await launchChromium();
  try {
    // The pages take turns, so that a busy spell slows all alike.
    for (let round = 0; round < ROUNDS; round++)
      for (const [place, { html }] of stories.entries()) runs[place].push(await open(browser, html));
  } finally {
    await browser.close();
  }
  console.log('Start-up of a five-line battle, against the same story with no pack and no fight');
  for (const [place, { label, most, hasLink }] of [...stories.entries()].slice(1)) {
    const row = (what: string, field: keyof Times, target?: number): void => {
      const [ours, bare] = [runs[place], runs[0]].map((each) => median(each.map((times) => times[field])));
      compare(`${label}: ${what}`, ms, ours, bare, target);
    };
    row('to the first passage, by the clock', 'clock', most);
    row('to the first passage, CPU time', 'shown');
    row('until the loading screen has gone, CPU time', 'seen');
    if (hasLink) row('the link into the first fight, CPU time', 'link');
  }
}
