import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { inRoot } from '../build/paths';
import { planOf, idOf, USUAL } from '../src/tools/playtest/run-id';
import type { Run } from '../src/tools/playtest/run-record';
import { launchChromium, openInBrowser } from '../test/support/browser';
import { followRun } from '../test/support/follow-run';
import { pageOfRun } from '../test/support/playtest';
import { compare, ms } from './report';

const STORY = inRoot('story');
const SETTINGS = { ...USUAL, from: 'The Ground Rent' };
/** How many of the runs are repeated in Chromium. */
const CLICKED = { byScript: 6, byMouse: 2 };
/** Has the command print its peak memory, in kB, as it ends. */
const PRINT_PEAK = `data:text/javascript,process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS))`;

function command(...flags: string[]): { time: number; megabytes: number; printed: string } {
  const args = ['--import', PRINT_PEAK, inRoot('dist', 'cli.js'), 'playtest', STORY, '--json', ...flags];
  const start = performance.now();
  const [printed, peak] = String(execFileSync(process.execPath, args)).split(/^peak /m);
  return { time: performance.now() - start, megabytes: Number(peak) / 1024, printed };
}

/** The mean time of a run, from opening its page. A script clicks as soon as the last click is painted. Both skip the showing. */
async function timeInChromium(count: number, byMouse: boolean): Promise<number> {
  const browser = await launchChromium();
  let total = 0;
  try {
    for (let number = 0; number < count; number++) {
      const id = idOf(planOf(SETTINGS, number));
      const run: Run = JSON.parse(command('--replay', id).printed);
      const html = await pageOfRun(STORY, id);
      const start = performance.now();
      const { page, close } = await openInBrowser(browser, html);
      const { visits } = await followRun(page, run, { byMouse });
      total += performance.now() - start;
      await close();
      if (String(visits) !== String(run.visits.map(({ passage }) => passage)))
        throw new Error(`${id} went another way.`);
    }
  } finally {
    await browser.close();
  }
  return total / count;
}

/** From start to finish, start-up included. PLAYTEST_RUNS sets the larger number of runs. */
export async function benchPlaytest(): Promise<void> {
  console.log(`Playtests of chapter two, on ${availableParallelism()} cores`);
  const many = Number(process.env.PLAYTEST_RUNS ?? 10 * USUAL.runs);
  const [usual, more] = [USUAL.runs, many].map((runs) => command('--from', SETTINGS.from, '--runs', String(runs)));
  const megabytes = (value: number): string => `${value.toFixed(0)} MB`;
  compare(`${USUAL.runs} runs, against a minute`, ms, usual.time, 60_000, 1);
  compare('Their memory, against 1 GB', megabytes, usual.megabytes, 1024, 1);
  compare(`${many} runs, against ${USUAL.runs}`, ms, more.time, usual.time, many / USUAL.runs);
  compare('Their memory', megabytes, more.megabytes, usual.megabytes);
  for (const [way, count] of Object.entries(CLICKED)) {
    const clicked = await timeInChromium(count, way === 'byMouse');
    compare(`A run, against the first ${count} in Chromium, ${way}`, ms, usual.time / USUAL.runs, clicked, 0.05);
  }
}
