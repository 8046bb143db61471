import { readdirSync, readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { inRoot } from '../build/paths';
import { launchChromium } from '../test/support/browser';
import { buildTwee } from '../test/support/build-html';
import { timeClicks, timeSideBySide, withStory } from './clicking';
import { compare, median, ms, percentile } from './report';

const FRAME_MS = 1000 / 60;
const OURS = { passage: 'Cellar', selector: '.haymaker-choices button:not([aria-disabled])' };
const THEIRS = { passage: 'Cellar', selector: '.passage a' };

function stockFight({ options = '', flavor = '' } = {}): string {
  const twee = `:: StoryInit\n<<fighter "you" ${options}>><<fighter "dinah" pronouns "she" ${options}>>
:: Start\n[[Cellar]]\n:: Cellar\n<<fight "you" "dinah" scene "cellar">>\n:: Victory\nWon.\n${flavor}`;
  return buildTwee(twee);
}

function dinahsProse(): string {
  const files = readdirSync(inRoot('story', 'flavor')).filter((name) => name.startsWith('dinah'));
  return files.map((name) => readFileSync(inRoot('story', 'flavor', name), 'utf8')).join('\n');
}

function madeUpProse(variants: number): string {
  const tags = [
    'hit',
    'miss',
    'hit punch',
    'hit kick by-you',
    'miss knife dodge',
    'hit heavy',
    'miss by-dinah',
    'absorbed',
  ];
  const line = (number: number): string => `?Actor <<agree "try">> trick ${number} on ?target.`;
  return Array.from({ length: variants / 5 }, (_, passage) => {
    const lines = Array.from({ length: 5 }, (_, index) => line(passage * 5 + index));
    return `:: Flavor ${passage} [flavor ${tags[passage % tags.length]}]\n${lines.join('\n\n')}`;
  }).join('\n\n');
}

async function benchSaves(browser: Browser, html: string): Promise<void> {
  const { sizes, atTurnTen } = await withStory(browser, html, (page) =>
    page.evaluate<{ sizes: number[]; atTurnTen: number }>(`(() => {
      const { Config, Engine, Save, State, setup } = SugarCube;
      Config.history.maxStates = 1;
      const sizes = [];
      let atTurnTen = 0;
      while (sizes.length < 50) {
        Engine.play('Cellar');
        for (let choice; (choice = document.querySelector('${OURS.selector}')); ) {
          choice.click();
          if (setup.haymaker.current().turns === 10) atTurnTen = Math.max(atTurnTen, JSON.stringify(State.variables.haymaker).length);
        }
        Engine.play('Victory');
        sizes.push((Save.base64?.save() ?? Save.serialize()).length);
      }
      return { sizes, atTurnTen };
    })()`),
  );
  const bytes = (value: number): string => `${value} bytes`;
  compare('A save after 50 fights, against one after 5', bytes, sizes[49], sizes[4], 2);
  compare('The largest $haymaker at turn 10, against 8 kB', bytes, atTurnTen, 8000, 1);
}

export async function benchTurns(): Promise<void> {
  const oldWay = buildTwee(readFileSync(inRoot('bench', 'old-way.twee'), 'utf8'), {
    pack: false,
  });
  const stock = stockFight({ flavor: dinahsProse() });
  const browser = await launchChromium();
  const turn = async (html: string): Promise<number> =>
    median((await timeClicks(browser, html, { ...OURS, clicks: 300 })).times);
  try {
    console.log(`In Chromium ${browser.version()}, at 360 by 640, against the same brawl as plain passages`);
    const [ours, theirs] = await timeSideBySide(browser, [stock, OURS], [oldWay, THEIRS], 20);
    compare('A turn, against one passage change', ms, median(ours.times), median(theirs.times), 0.5);
    compare(
      'Clicks for a fight',
      (clicks) => clicks.toFixed(1),
      ours.times.length / ours.fights,
      theirs.times.length / theirs.fights,
    );

    for (const fights of [1, 10]) {
      const { times } = await timeClicks(browser, stock, { ...OURS, fights, withWrite: true });
      const label = `A turn and its idle write in fight ${fights}, against one passage change`;
      compare(label, ms, median(times.slice(-10)), median(theirs.times));
    }

    const slowed = (await timeClicks(browser, stock, { ...OURS, clicks: 200, slowdown: 4 })).times;
    compare('A turn at a 4x CPU slowdown, against a frame', ms, median(slowed), FRAME_MS, 1);
    compare('The same, 95th percentile', ms, percentile(slowed, 0.95), FRAME_MS);

    const [many, few] = [
      await turn(stockFight({ flavor: madeUpProse(5000) })),
      await turn(stockFight({ flavor: madeUpProse(40) })),
    ];
    compare('A turn with 5,000 variants, against 40', ms, many, few, 1.5);
    const endless = stockFight({ options: 'health 9000', flavor: dinahsProse() });
    const late = (await timeClicks(browser, endless, { ...OURS, clicks: 550 })).times.slice(450);
    compare('Turns 451 to 550, against a stock turn', ms, median(late), median(ours.times), 1.5);
    await benchSaves(browser, stock);
  } finally {
    await browser.close();
  }
}
