import type { Browser } from 'playwright-core';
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
    ':: Start\n[[Shop]] [[Sheet]] [[Bestiary]]',
    ':: Shop\n<<shop setup.wares>>',
    ':: Sheet\n<<partysheet>>',
    ':: Bestiary\n<<bestiary>>',
    ':: Fight\n<<fight party vs $foes>>',
  ].join('\n');
}

// Given to the browser as text, so that the bundler adds no helpers of its own to it.
const MEASURE = `(async () => {
  const { Engine, State, setup } = SugarCube;
  const size = () => JSON.stringify(State.variables).length;
  const press = (text) => [...document.querySelectorAll('.passage :is(a, button)')].find((each) => each.textContent.startsWith(text)).click();
  const times = async (prepare, work) => {
    const all = [];
    for (let round = 0; round < 15; round++) {
      prepare();
      await new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve, { timeout: 500 })));
      const start = performance.now();
      work();
      document.body.offsetHeight;
      all.push(performance.now() - start);
    }
    if (document.querySelector('.error')) throw new Error(document.querySelector('.error').textContent);
    return all;
  };
  const empty = size();
  for (const pair of setup.found) for (const id of pair.split(', ')) State.variables.bag[id] = 2;
  const bag = size() - empty;
  for (let first = 0; first < setup.foes; first += 6) {
    State.variables.foes = [0, 1, 2, 3, 4, 5].map((more) => 'foe-' + (first + more)).join(' ');
    Engine.play('Fight');
    if (!document.querySelector('.haymaker')) throw new Error(document.querySelector('.passage').textContent);
    setup.haymaker.endFight('win');
    Engine.play('Start');
  }
  setup.haymaker.affect('you', { damage: 5 });
  Engine.play('Start');
  const timings = {};
  for (const screen of ['Shop', 'Sheet', 'Bestiary'])
    timings['Opening the ' + screen.toLowerCase()] = await times(() => Engine.play('Start'), () => press(screen));
  Engine.play('Shop');
  timings['A purchase'] = await times(() => {}, () => press('Buy Blade 1'));
  Engine.play('Start');
  return { timings, bag, all: size() - empty };
})()`;

interface Measures {
  timings: Record<string, number[]>;
  /** The growth of the story's variables as JSON, in characters. */
  bag: number;
  all: number;
}

async function report(browser: Browser, scale: number): Promise<void> {
  const { timings, bag, all } = await withStory(browser, buildTwee(storyOf(scale)), (page) =>
    page.evaluate<Measures>(MEASURE),
  );
  console.log(
    `${500 * scale} goods, ${300 * scale} foes, a bag of ${200 * scale} kinds and a party of four, in Chromium`,
  );
  for (const [label, times] of Object.entries(timings))
    console.log(`  ${label}: ${ms(median(times))}; the first time, ${ms(times[0])}`);
  console.log(`  The variables grow by ${bag} bytes with the bag, and ${all} with every foe met too`);
}

export async function benchScreens(): Promise<void> {
  const browser = await launchChromium();
  try {
    for (const scale of [1, 10]) await report(browser, scale);
  } finally {
    await browser.close();
  }
}
