import type { Page } from 'playwright-core';
import { required } from '../src/kernel/mistake';
import { launchChromium } from '../test/support/browser';
import { buildTwee } from '../test/support/build-html';
import { FOUR_A_SIDE, PARTY } from '../test/view/party';
import { slowDown, withStory } from './clicking';
import { REST_MS, timePress, type Press } from './pressing';
import { compare, median, ms, percentile } from './report';

const TWO_FRAMES_MS = 2000 / 60;
/** Before one turn in so many, the reader aims at another card. */
const AIM_EVERY = 7;

const TONICS = Array.from({ length: 200 }, (_, number) => `tonic-${number}`);
const FULL_BAG = `${PARTY}${TONICS.map((id, number) => `<<item "${id}" heal "2d6 + ${number % 9}">>`).join('')}
<<party "knight" "mira" "aldous" "pip" bag "$bag">>
<<set $bag to ${JSON.stringify(Object.fromEntries(TONICS.map((id) => [id, 9])))}>>`;

/** What StoryInit holds, the fight, and how many turns are timed. */
const FIGHTS: Record<string, [init: string, fight: string, turns: number]> = {
  'Each ally played by the reader': [PARTY, FOUR_A_SIDE, 60],
  'The allies left to the computer, so eight turns a click': [PARTY, `${FOUR_A_SIDE} auto "mira aldous pip"`, 60],
  'Each ally played by the reader, with 200 kinds of item': [FULL_BAG, 'party vs "3 rat" "hag"', 20],
};

/** What the browser and the slowdown cost, whatever the page does. */
const BARE_BUTTON = ':: Start\n<div class="haymaker"><button onclick="this.textContent++">0</button></div>';

/** SugarCube fades a passage in. */
const START = `SugarCube.Engine.play('Start'); SugarCube.Engine.play('Sewer');
  new Promise((resolve) => setTimeout(resolve, 500))`;

async function pressBareButton(page: Page): Promise<number[]> {
  await slowDown(page);
  const times: number[] = [];
  while (times.length < 15) times.push(required(await timePress(page, '.haymaker button')).answered);
  return times;
}

async function playFights(page: Page, count: number): Promise<{ turns: Press[]; aims: Press[] }> {
  await slowDown(page);
  const turns: Press[] = [];
  const aims: Press[] = [];
  while (turns.length < count) {
    const aim = turns.length % AIM_EVERY === 1 && (await timePress(page, '.hm-aim[aria-pressed=false]'));
    if (aim) aims.push(aim);
    const turn = await timePress(page, '.haymaker-choices button:not([aria-disabled], [hidden])');
    if (!turn) await page.evaluate(START);
    else if (turn.playedTurn) turns.push(turn);
    else throw new Error('The frame after a choice did not show its turn.');
    // The rest of the showing is timed by the part `showing`.
    await page.keyboard.press('Shift');
    await page.waitForTimeout(REST_MS);
  }
  return { turns, aims };
}

function report(label: string, times: number[], most?: number): void {
  compare(`${label}, median`, ms, median(times), TWO_FRAMES_MS, most);
  compare('  95th percentile', ms, percentile(times, 0.95), TWO_FRAMES_MS);
}

export async function benchBattles(): Promise<void> {
  const browser = await launchChromium();
  try {
    console.log('A click in a four against four at a 4x CPU slowdown, at 360 by 640, against two frames');
    const bare = await withStory(browser, buildTwee(BARE_BUTTON), pressBareButton);
    compare('A bare button that changes one figure, median', ms, median(bare), TWO_FRAMES_MS);
    for (const [label, [init, fight, count]] of Object.entries(FIGHTS)) {
      const html = buildTwee(`:: StoryInit\n${init}\n\n:: Start\n\n:: Sewer\n<<fight ${fight}>>`);
      const { turns, aims } = await withStory(browser, html, (page) => playFights(page, count));
      const times = (presses: Press[]): number[] => presses.map(({ answered }) => answered);
      console.log(`${label}: ${turns.length} turns`);
      report('A turn, to the paint of its first sentence', times(turns), 1);
      compare('Aiming at a card, median', ms, median(times(aims)), TWO_FRAMES_MS, 1);
    }
  } finally {
    await browser.close();
  }
}
