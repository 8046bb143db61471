import type { Page } from 'playwright-core';
import { launchChromium } from '../test/support/browser';
import { buildTwee } from '../test/support/build-html';
import { FOUR_A_SIDE, PARTY } from '../test/view/party';
import { withStory } from './clicking';
import { timePress, type Press } from './pressing';
import { compare, median, ms, percentile } from './report';

const TWO_FRAMES_MS = 2000 / 60;
const TURNS = 60;
/** Before one turn in so many, the reader aims at another card. */
const AIM_EVERY = 7;

const PARTIES = {
  'Each ally played by the reader': '',
  'The allies left to the computer, so eight turns a click': 'auto "mira aldous pip"',
};

/** SugarCube fades a passage in. */
const START = `SugarCube.Engine.play('Start'); SugarCube.Engine.play('Sewer');
  new Promise((resolve) => setTimeout(resolve, 500))`;

async function playFights(page: Page): Promise<{ turns: Press[]; aims: Press[] }> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const turns: Press[] = [];
  const aims: Press[] = [];
  while (turns.length < TURNS) {
    const aim = turns.length % AIM_EVERY === 1 && (await timePress(page, '.hm-aim[aria-pressed=false]'));
    if (aim) aims.push(aim);
    const turn = await timePress(page, '.haymaker-choices button:not([aria-disabled])');
    if (!turn) await page.evaluate(START);
    else if (turn.playedTurn) turns.push(turn);
    else throw new Error('The frame after a choice did not show its turn.');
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
    for (const [label, options] of Object.entries(PARTIES)) {
      const html = buildTwee(`:: StoryInit\n${PARTY}\n\n:: Start\n\n:: Sewer\n<<fight ${FOUR_A_SIDE} ${options}>>`);
      const { turns, aims } = await withStory(browser, html, playFights);
      const late = turns.filter(({ answered, drawn }) => drawn > answered).length;
      const times = (presses: Press[], end: 'answered' | 'drawn'): number[] => presses.map((press) => press[end]);
      console.log(`${label}: ${turns.length} turns, of which ${late} drew more after their first frame`);
      report('A turn, to the paint of its result', times(turns, 'answered'), 1);
      if (late) report('Until all is drawn', times(turns, 'drawn'));
      compare('Aiming at a card, median', ms, median(times(aims, 'drawn')), TWO_FRAMES_MS, 1);
    }
  } finally {
    await browser.close();
  }
}
