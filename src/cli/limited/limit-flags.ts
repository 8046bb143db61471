import { InvalidArgumentError, type Command } from 'commander';

export interface LimitFlags {
  /** In seconds. */
  timeLimit: number;
  /** In MB. */
  memoryLimit: number;
}

/** Runs a command's work, under limits or not. */
export type Guard = (flags: LimitFlags, work: () => Promise<void>) => Promise<void>;

export const unguarded: Guard = (_flags, work) => work();

const between =
  (least: number, most: number) =>
  (typed: string): number => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

export const withLimitFlags = (command: Command): Command =>
  command
    .option('--time-limit <seconds>', "how long the story's own code may run at a stretch", between(1, 86_400), 20)
    .option('--memory-limit <MB>', 'how much memory the story may take', between(256, 65_536), 2048);
