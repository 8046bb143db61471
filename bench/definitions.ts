import type { Browser } from 'playwright-core';
import { launchChromium } from '../test/support/browser';
import { buildTwee } from '../test/support/build-html';
import { compare, median, ms } from './report';

/** For each `scale`: 250 maneuvers, 250 pieces of gear and 300 fighters. */
function storyOf(scale: number): string {
  const lines = (count: number, line: (number: number) => string): string[] =>
    Array.from({ length: count * scale }, (_, number) => line(number));
  return [
    ':: StoryInit',
    '<<run setup.began = performance.now()>>',
    ...lines(250, (number) => `<<maneuver "move-${number}" damage "1d4" cooldown 1>>`),
    ...lines(250, (number) => `<<gear "gear-${number}" boost "armor 1">>`),
    ...lines(300, (number) => `<<fighter "foe-${number}" health 900 attacks "move-${number % 250}" has "gear-1">>`),
    '<<fighter "you" health 900>>',
    '<<run setup.startUp = performance.now() - setup.began>>',
    ':: Start',
    ':: Change\n<<fighter "you" power `turns()`>>',
    ':: Fight\n<<fighter "you" power `turns() % 3`>><<fight "you" vs `"foe-" + turns()`>>',
    ':: Hit [flavor hit]\nA hit.',
  ].join('\n');
}

const TIMINGS = `(() => {
  const { Engine, setup } = SugarCube;
  const times = (work) => Array.from({ length: 21 }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return {
    StoryInit: [setup.startUp],
    'A passage that changes a fighter': times(() => Engine.play('Change')),
    'A passage that changes a fighter and starts a fight': times(() => (setup.haymaker.abandon(), Engine.play('Fight'))),
    'A turn': times(() => document.querySelector('.haymaker-choices button').click()),
  };
})()`;

async function timingsOf(browser: Browser, scale: number): Promise<Record<string, number[]>> {
  const page = await browser.newPage();
  await page.route('http://story.test/', (route) =>
    route.fulfill({ contentType: 'text/html', body: buildTwee(storyOf(scale)) }),
  );
  await page.goto('http://story.test/', { timeout: 0 });
  await page.waitForSelector('.passage', { state: 'attached', timeout: 0 });
  return page.evaluate<Record<string, number[]>>(TIMINGS).finally(() => page.close());
}

export async function benchDefinitions(): Promise<void> {
  console.log('8,000 definitions against 800, in Chromium');
  const browser = await launchChromium();
  try {
    const [small, large] = [await timingsOf(browser, 1), await timingsOf(browser, 10)];
    for (const label of Object.keys(small)) compare(label, ms, median(large[label]), median(small[label]), 10);
  } finally {
    await browser.close();
  }
}
