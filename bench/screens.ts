import type { Page } from 'playwright-core';
import { launchChromium } from '../test/support/browser';
import { buildTwee } from '../test/support/build-html';
import { withStory } from './clicking';
import { median, ms } from './report';

const MEMBERS = ['you', 'ash', 'bo', 'cy'];

/** For each `scale`: 500 goods, half of them gear, all on sale; 300 foes; and a bag of 200 kinds to be found. */
function storyOf(scale: number): string {
  const each = (count: number, text: (number: number) => string): string[] =>
    Array.from({ length: count * scale }, (_, number) => text(number));
  const goods = (count: number): string[] => each(count / 2, (number) => `tonic-${number}, blade-${number}`);
  return [
    ':: StoryInit',
    '<<set $gold to 1000000>>',
    ...each(250, (number) => `<<item "tonic-${number}" price 5 heal "2d6 + ${number}">>`),
    ...each(250, (number) => `<<gear "blade-${number}" slot "hand" price 9 boost "power ${1 + (number % 9)}">>`),
    ...each(300, (number) => `<<fighter "foe-${number}" about "A foe." health 1 weak "fire">>`),
    '<<class "knight" grows "health 6, power 1">>',
    ...MEMBERS.map((id) => `<<fighter "${id}" class "knight" health 900 wears "blade-0">>`),
    `<<party ${MEMBERS.map((id) => `"${id}"`).join(' ')} bag "$bag" money "$gold">>`,
    `<<set setup.wares to "${goods(500).join()}", setup.found to ${JSON.stringify(goods(200))}, setup.foes to ${300 * scale}>>`,
    ':: Start\n[[Shop]] [[Sheet]] [[Bestiary]] [[Road]]',
    ':: Road\n<p class="hm-row">No screen.</p>',
    ':: Shop\n<<shop setup.wares>>',
    ':: Sheet\n<<partysheet>>',
    ':: Bestiary\n<<bestiary>>',
    ':: Fight\n<<fight party vs $foes>>',
  ].join('\n');
}

// Given to the browser as text, so that the bundler adds no helpers of its own to it.
const FILL = `(() => {
  const { Engine, State, setup } = SugarCube;
  const size = () => JSON.stringify(State.variables).length;
  const empty = size();
  for (let first = 0; first < setup.foes; first += 6) {
    State.variables.foes = [0, 1, 2, 3, 4, 5].map((more) => 'foe-' + (first + more));
    Engine.play('Fight');
    if (!document.querySelector('.haymaker')) throw new Error(document.querySelector('.passage').textContent);
    setup.haymaker.endFight('win');
    Engine.play('Start');
  }
  const foes = size() - empty;
  for (const pair of setup.found) for (const id of pair.split(', ')) State.variables.bag[id] = 2;
  setup.haymaker.affect('you', { damage: 5 });
  Engine.play('Start');
  return [foes, size() - empty];
})()`;

const press = (text: string): string => `{
  [...document.querySelectorAll('.passage :is(a, button)')].find((each) => each.textContent.startsWith('${text}')).click();
  document.body.offsetHeight;
  if (!document.querySelector('.hm-row')) throw new Error(document.querySelector('.passage').textContent);
}`;

/** By what is timed, the passage and the control in it. */
const PRESSES = {
  'Opening the shop': ['Start', 'Shop'],
  'Opening the sheet': ['Start', 'Sheet'],
  'Opening the bestiary': ['Start', 'Bestiary'],
  'A passage with no screen': ['Start', 'Road'],
  'A purchase': ['Shop', 'Buy Blade 1'],
};

async function report(page: Page): Promise<void> {
  const [foes, all] = await page.evaluate<number[]>(FILL);
  console.log(`  The variables grow by ${foes} bytes with every foe met, and ${all} with the bag too`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function cpuTime(): Promise<number> {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? NaN) * 1000;
  }

  for (const [label, [passage, text]] of Object.entries(PRESSES)) {
    const times: number[] = [];
    while (times.length < 9) {
      await page.evaluate(`SugarCube.Engine.play('${passage}'); new Promise((resolve) => setTimeout(resolve, 600))`);
      const start = await cpuTime();
      await page.evaluate(press(text));
      times.push((await cpuTime()) - start);
    }
    console.log(`  ${label}: ${ms(median(times))}; the first time, ${ms(times[0])}`);
  }
}

export async function benchScreens(): Promise<void> {
  const browser = await launchChromium();
  try {
    for (const scale of [1, 10]) {
      console.log(
        `${500 * scale} goods, ${300 * scale} foes, a bag of ${200 * scale} kinds and a party of four, in Chromium`,
      );
      await withStory(browser, buildTwee(storyOf(scale)), report);
    }
  } finally {
    await browser.close();
  }
}
