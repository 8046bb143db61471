import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inRoot } from '../build/paths';
import { compare, median, ms } from './report';

const SIZES = [200, 2000];

/** Half are flavor passages; the rest link on, and every tenth of those holds a fight. */
function storyOf(passages: number): string {
  const passage = (number: number): string =>
    number % 2
      ? `:: Flavor ${number} [flavor ${number % 4 === 1 ? 'hit' : 'miss'}]\n?Actor <<agree "try">> trick ${number}.\n\nAnd again, ${number}.`
      : `:: Room ${number}\n${'A long corridor. '.repeat(20)}[[Room ${(number + 2) % passages}]]${number % 20 ? '' : ' <<fight "you" "dinah">>'}`;
  const head = ':: StoryTitle\nScale\n\n:: StoryInit\n<<fighter "you">><<fighter "dinah">>\n\n:: Start\n[[Room 0]]';
  return [head, ...Array.from({ length: passages }, (_, number) => passage(number))].join('\n\n');
}

/** Runs the built command three times, and gives the median time and peak memory. */
function measure(folder: string, args: string[]): { time: number; memory: number } {
  const [probe, peak] = [join(folder, 'probe.mjs'), join(folder, 'peak')];
  writeFileSync(
    probe,
    `import fs from 'node:fs'; process.on('exit', () => fs.appendFileSync('peak', process.resourceUsage().maxRSS + ' '));`,
  );
  const runs = [0, 1, 2].map(() => {
    rmSync(peak, { force: true });
    const start = performance.now();
    execFileSync(process.execPath, ['--import', pathToFileURL(probe).href, inRoot('dist', 'cli.js'), ...args], {
      cwd: folder,
      stdio: 'pipe',
    });
    const time = performance.now() - start;
    // A command that runs the story's code does so in a second process.
    const peaks = readFileSync(peak, 'utf8').split(' ').map(Number);
    return { time, memory: peaks.reduce((sum, each) => sum + each) / 1024 };
  });
  return { time: median(runs.map(({ time }) => time)), memory: median(runs.map(({ memory }) => memory)) };
}

export function benchScale(): void {
  console.log('The command on 2,000 passages, against 200');
  const folder = mkdtempSync(join(tmpdir(), 'haymaker-scale-'));
  try {
    for (const size of SIZES) writeFileSync(join(folder, `${size}.twee`), storyOf(size));
    for (const [command, ...flags] of [['build', '-o', 'out.html', '--compiler', 'extwee'], ['check']]) {
      const [small, large] = SIZES.map((size) => measure(folder, [command, `${size}.twee`, ...flags]));
      compare(`${command}, time`, ms, large.time, small.time, 10);
      compare(`${command}, peak memory`, (megabytes) => `${megabytes.toFixed(0)} MB`, large.memory, small.memory, 10);
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
