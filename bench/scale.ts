import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

/** For each `scale`: 500 items, and 300 fighters with 30 maneuvers among them. */
function writeTables(folder: string, scale: number): void {
  const table = (name: string, headings: string, count: number, row: (number: number) => string): void =>
    writeFileSync(
      join(folder, name),
      [headings, ...Array.from({ length: count * scale }, (_, number) => row(number))].join('\r\n'),
    );
  mkdirSync(folder);
  table('items.csv', 'id,name,price,heal', 500, (number) => `item-${number},Item ${number},${number + 1},1d6`);
  table('maneuvers.csv', 'id,damage,cooldown', 30, (number) => `move-${number},1d6 + power,1`);
  table(
    'fighters.csv',
    'id,name,health,attacks,drops',
    300,
    (number) => `foe-${number},Foe ${number},20,move-${number % 30},"$gold 1d6, item-${number} 25%"`,
  );
  writeFileSync(
    join(folder, 'story.twee'),
    ':: StoryInit\n<<set $gold to 0>><<fighter "you">><<party "you" money "$gold">>\n:: Start\n<<fight party vs "foe-1">>',
  );
}

/** Runs the built command, and gives the median time, CPU time and peak memory. */
function measure(folder: string, args: string[], count: number): { time: number; cpu: number; memory: number } {
  const [probe, used] = [join(folder, 'probe.mjs'), join(folder, 'used')];
  writeFileSync(
    probe,
    `import fs from 'node:fs'; process.on('exit', () => fs.appendFileSync('used', JSON.stringify(process.resourceUsage()) + ' '));`,
  );
  const runs = Array.from({ length: count }, () => {
    rmSync(used, { force: true });
    const start = performance.now();
    execFileSync(process.execPath, ['--import', pathToFileURL(probe).href, inRoot('dist', 'cli.js'), ...args], {
      cwd: folder,
      stdio: 'pipe',
    });
    const time = performance.now() - start;
    // A command that runs the story's code does so in a second process.
    const usages = readFileSync(used, 'utf8')
      .trim()
      .split(' ')
      .map((json): NodeJS.ResourceUsage => JSON.parse(json));
    const total = (field: keyof NodeJS.ResourceUsage): number => usages.reduce((sum, usage) => sum + usage[field], 0);
    return { time, cpu: (total('userCPUTime') + total('systemCPUTime')) / 1000, memory: total('maxRSS') / 1024 };
  });
  const medianOf = (field: 'time' | 'cpu' | 'memory'): number => median(runs.map((run) => run[field]));
  return { time: medianOf('time'), cpu: medianOf('cpu'), memory: medianOf('memory') };
}

function inNewFolder(work: (folder: string) => void): void {
  const folder = mkdtempSync(join(tmpdir(), 'haymaker-scale-'));
  try {
    work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** `write` makes a small story and one of ten times the size in a folder, and gives their names. */
function compareSizes(runs: number, write: (folder: string) => string[]): void {
  inNewFolder((folder) => {
    const stories = write(folder);
    for (const [command, ...flags] of [['build', '-o', 'out.html', '--compiler', 'extwee'], ['check']]) {
      const [small, large] = stories.map((story) => measure(folder, [command, story, ...flags], runs));
      compare(`${command}, time`, ms, large.time, small.time, 10);
      compare(`${command}, CPU time`, ms, large.cpu, small.cpu, 10);
      compare(`${command}, peak memory`, (megabytes) => `${megabytes.toFixed(0)} MB`, large.memory, small.memory, 10);
    }
  });
}

export function benchScale(): void {
  console.log('The command on 2,000 passages, against 200');
  compareSizes(3, (folder) =>
    SIZES.map((size) => (writeFileSync(join(folder, `${size}.twee`), storyOf(size)), `${size}.twee`)),
  );
  inNewFolder((folder) => {
    const { time, cpu } = measure(folder, ['check', inRoot('story')], 3);
    compare('check of the shipped story, time, against 10 s', ms, time, 10_000, 1);
    compare('The same, CPU time', ms, cpu, 10_000);
  });
}

export function benchTables(): void {
  console.log('The command on tables of 5,000 items and 3,000 fighters, against 500 and 300');
  compareSizes(1, (folder) => [1, 10].map((scale) => (writeTables(join(folder, `${scale}`), scale), `${scale}`)));
}
