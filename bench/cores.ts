import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { inRoot } from '../build/paths';
import { compare, ms } from './report';

const STORY = ['--story', inRoot('story')];
const STARTER = ['--story', inRoot('src', 'workshop', 'starter.twee'), '--passage', 'Start'];
const BRAWL = [...STORY, 'you', 'dinah'];

/** What is run, and how many times. */
const JOBS: [name: string, args: string[], rounds: number][] = [
  ['A small job: an exact brawl', ['odds', ...BRAWL], 3],
  ['Every fight of the shipped story', ['odds', ...STORY, '--all'], 1],
  ['200,000 simulated battles', ['odds', ...STARTER, '--fights', '200000'], 1],
  [
    'A report on a brawl',
    ['odds', ...BRAWL, '--set', 'dinah.tactics=shrewd', '--fights', '5000', '--report', 'odds.html'],
    1,
  ],
  ['Tuning a battle', ['tune', ...STORY, '--passage', 'The Bailiff', '--vary', 'bailiff.health', '--target', '0.5'], 1],
];

/** From start to finish, start-up included. */
export function benchCores(): void {
  console.log(`The command on ${availableParallelism()} cores, against --cores 1`);
  const cwd = mkdtempSync(join(tmpdir(), 'haymaker-cores-'));
  try {
    for (const [name, args, rounds] of JOBS) {
      const least = [Infinity, Infinity];
      const printed = new Set<string>();
      for (let round = 0; round < rounds; round++) {
        for (const [place, cores] of [[], ['--cores', '1']].entries()) {
          const start = performance.now();
          printed.add(
            String(execFileSync(process.execPath, [inRoot('dist', 'cli.js'), ...args, ...cores, '--json'], { cwd })),
          );
          least[place] = Math.min(least[place], performance.now() - start);
        }
      }
      if (printed.size > 1) throw new Error(`${name}: the figures differ.`);
      compare(name, ms, least[0], least[1]);
    }
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
