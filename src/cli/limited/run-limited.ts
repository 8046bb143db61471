import { spawn } from 'node:child_process';
import { Worker } from 'node:worker_threads';
import { CliError } from '../cli-error';
import type { Guard, LimitFlags } from './limit-flags';
import { LIMITED, REPORTS } from './still-working';

const LOOK_MS = 100;

/** How V8 begins its pages of figures on running out of heap. */
const OUT_OF_MEMORY = /\n*(<--- Last few GCs|FATAL ERROR: |#\n# Fatal)/;

// A thread of its own, as the story may never let go of the main one. The heap's limit leaves out typed arrays.
const LOOKOUT = `
const { writeSync } = require('node:fs');
const { bytes, reports } = require('node:worker_threads').workerData;
setInterval(() => {
  try {
    writeSync(reports.pipe, process.memoryUsage.rss() > bytes ? reports.tooLarge : reports.present);
  } catch (error) {
    if (error.code !== 'EAGAIN') process.kill(process.pid, 'SIGKILL');
  }
}, ${LOOK_MS});`;

const tooLong = ({ timeLimit }: LimitFlags): CliError =>
  new CliError(
    `The story's own code ran for ${timeLimit} second${timeLimit === 1 ? '' : 's'}, the limit, and was stopped. ` +
      'Look for a loop that never ends, in its scripts, StoryInit or a widget. If it is only slow, raise --time-limit.',
  );

const tooLarge = ({ memoryLimit }: LimitFlags): CliError =>
  new CliError(
    `The story took ${memoryLimit} MB of memory, the limit, and was stopped. ` +
      'Look for a loop that never ends, in its scripts, StoryInit or a widget. If it is only large, raise --memory-limit.',
  );

/** Runs this same command line again in a process that can be stopped, and gives its exit status. */
function watchOver(flags: LimitFlags): Promise<number> {
  const args = [...process.execArgv, `--max-old-space-size=${flags.memoryLimit}`, ...process.argv.slice(1)];
  const child = spawn(process.execPath, args, {
    env: { ...process.env, [LIMITED]: String(process.stderr.isTTY ? process.stderr.columns || 80 : 0) },
    stdio: ['ignore', 'inherit', 'pipe', 'pipe'],
  });
  let failure: CliError | undefined;
  let timer: NodeJS.Timeout | undefined;
  const stop = (cause: CliError): void => {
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
      if (failure || status === null) reject(failure ?? new CliError(`The story was stopped by ${signal}.`));
      else resolve(status);
    });
  });
}

/** A story is someone's code, which may loop for ever or fill the memory. */
export const runLimited: Guard = async (flags, work) => {
  if (!process.env[LIMITED]) {
    process.exitCode = await watchOver(flags);
    return;
  }
  const workerData = { bytes: flags.memoryLimit * 1024 * 1024, reports: REPORTS };
  new Worker(LOOKOUT, { eval: true, execArgv: [], workerData }).unref();
  await work();
};
