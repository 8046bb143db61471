import { launchChromium } from '../test/support/browser';
import { buildTwee } from '../test/support/build-html';
import { FOUR_A_SIDE, PARTY } from '../test/view/party';
import { timeClicks } from './clicking';
import { compare, median, ms, percentile } from './report';

const TWO_FRAMES_MS = 2000 / 60;

const PARTIES = {
  'each ally played by the reader': '',
  'the allies left to the computer, so eight turns a click': 'auto "mira aldous pip"',
};

export async function benchBattles(): Promise<void> {
  const browser = await launchChromium();
  const clicking = { passage: 'Sewer', selector: '.haymaker-choices button:not([aria-disabled])', clicks: 120 };
  try {
    console.log('A click in a four against four at a 4x CPU slowdown, at 360 by 640, against two frames');
    for (const [label, options] of Object.entries(PARTIES)) {
      const html = buildTwee(`:: StoryInit\n${PARTY}\n\n:: Start\n\n:: Sewer\n<<fight ${FOUR_A_SIDE} ${options}>>`);
      const { times } = await timeClicks(browser, html, { ...clicking, slowdown: 4 });
      compare(`The median, ${label}`, ms, median(times), TWO_FRAMES_MS, 1);
      compare('The same, 95th percentile', ms, percentile(times, 0.95), TWO_FRAMES_MS);
    }
  } finally {
    await browser.close();
  }
}
