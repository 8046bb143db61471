import { spawn } from 'node:child_process';
import { writeSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { InvalidArgumentError, type Command } from 'commander';
import { counted } from '../tools/format';
import { CliError } from './cli-error';

export interface LimitFlags {
  /** In seconds. */
  timeLimit: number;
  /** In MB. */
  memoryLimit: number;
}

/** Runs a command's work, under limits or not. */
export type Guard = (flags: LimitFlags, work: () => Promise<void>) => Promise<void>;

export const unguarded: Guard = (_flags, work) => work();

export const between =
  (least: number, most: number) =>
  (typed: string): number => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

export const withLimitFlags = (command: Command, seconds: number = 20): Command =>
  command
    .option('--time-limit <seconds>', "how long the story's own code may run at a stretch", between(1, 86_400), seconds)
    .option('--memory-limit <MB>', 'how much memory the story may take', between(256, 65_536), 2048);

/** Set in the process that runs under limits. It holds the width of the terminal, or 0 where there is none. */
export const LIMITED = 'HAYMAKER_LIMITED';

/** The pipe on which that process reports to the one that watches it, a character at a time. */
const REPORTS = { pipe: 3, working: 'w', present: 'p', tooLarge: 'm' };

/** Says that the story's code has returned to ours, so that its time starts afresh. */
export function stillWorking(): void {
  if (process.env[LIMITED]) writeSync(REPORTS.pipe, REPORTS.working);
}

const MEMORY_POLL_MS = 100;

/** How V8 begins its pages of figures on running out of heap. */
const OUT_OF_MEMORY = /\n*(<--- Last few GCs|FATAL ERROR: |#\n# Fatal)/;

// A thread of its own, as the story may block the main one for ever. The heap's limit leaves out typed arrays.
const MEMORY_WATCHER = `
const { writeSync } = require('node:fs');
const { bytes, reports } = require('node:worker_threads').workerData;
setInterval(() => {
  try {
    writeSync(reports.pipe, process.memoryUsage.rss() > bytes ? reports.tooLarge : reports.present);
  } catch (error) {
    if (error.code !== 'EAGAIN') process.kill(process.pid, 'SIGKILL');
  }
}, ${MEMORY_POLL_MS});`;

const LOOK_FOR_A_LOOP = 'Look for a loop that never ends, in its scripts, StoryInit or a widget.';

const tooLong = ({ timeLimit }: LimitFlags): string =>
  `The story's own code ran for ${counted(timeLimit, 'second')}, the limit, and was stopped. ` +
  `${LOOK_FOR_A_LOOP} If it is only slow, raise --time-limit.`;

const tooLarge = ({ memoryLimit }: LimitFlags): string =>
  `The story took ${memoryLimit} MB of memory, the limit, and was stopped. ` +
  `${LOOK_FOR_A_LOOP} If it is only large, raise --memory-limit.`;

/** Runs this same command line again in a process that can be stopped, and gives its exit status. */
function runInChildProcess(flags: LimitFlags): Promise<number> {
  const args = [...process.execArgv, `--max-old-space-size=${flags.memoryLimit}`, ...process.argv.slice(1)];
  const child = spawn(process.execPath, args, {
    env: { ...process.env, [LIMITED]: String(process.stderr.isTTY ? process.stderr.columns || 80 : 0) },
    stdio: ['ignore', 'inherit', 'pipe', 'pipe'],
  });
  let failure: string | undefined;
  let timer: NodeJS.Timeout | undefined;
  const stop = (cause: string): void => {
    failure ??= cause;
    child.kill('SIGKILL');
  };
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    if (OUT_OF_MEMORY.test(text)) stop(tooLarge(flags));
    if (!failure) process.stderr.write(text);
  });
  child.stdio[REPORTS.pipe]?.on('data', (reports: Buffer) => {
    if (reports.includes(REPORTS.tooLarge)) stop(tooLarge(flags));
    if (!reports.includes(REPORTS.working)) return;
    clearTimeout(timer);
    timer = setTimeout(() => stop(tooLong(flags)), flags.timeLimit * 1000);
  });
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (status, signal) => {
      clearTimeout(timer);
      if (failure || status === null) reject(new CliError(failure ?? `The story was stopped by ${signal}.`));
      else resolve(status);
    });
  });
}

/** A story is someone's code, which may loop for ever or fill the memory. */
export const runLimited: Guard = async (flags, work) => {
  if (!process.env[LIMITED]) {
    process.exitCode = await runInChildProcess(flags);
    return;
  }
  const workerData = { bytes: flags.memoryLimit * 1024 * 1024, reports: REPORTS };
  new Worker(MEMORY_WATCHER, { eval: true, execArgv: [], workerData }).unref();
  await work();
};
