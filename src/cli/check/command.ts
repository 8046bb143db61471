import type { Command } from 'commander';
import { StoryError } from '../../twee/story';
import { CliError } from '../cli-error';
import { unguarded, withLimitFlags, type Guard, type LimitFlags } from '../limited/limit-flags';
import { withPageFlags, type PageFlags } from '../story/story-flags';
import type { Report } from '../../tools/inspect-story';
import { checkStory } from './check-story';
import { formatReport } from './format-report';

interface CheckFlags extends PageFlags, LimitFlags {
  json?: boolean;
}

/** A story that cannot even be read or started, as a report: a tool that asked for JSON should get JSON. */
function failureReport(error: unknown, file: string): Report {
  const isStorys = error instanceof StoryError || (error instanceof CliError && error.exitStatus === 1);
  if (!isStorys) throw error;
  const problems = error instanceof StoryError ? error.problems : [{ file, message: error.message }];
  return {
    problems: problems.map((problem) => ({ line: 1, ...problem, severity: 'mistake' })),
    coverage: [],
    bare: {},
    reads: [],
  };
}

function print(report: Report, { json }: CheckFlags): void {
  console.log(json ? JSON.stringify(report, null, 2) : formatReport(report));
  if (report.problems.some(({ severity }) => severity === 'mistake')) process.exitCode = 1;
}

export function register(program: Command, guard: Guard = unguarded): void {
  withLimitFlags(withPageFlags(program.command('check')))
    .description("list a story's mistakes, and the moments that lack flavor")
    .argument('[story...]', 'folders or files of Twee, or a published HTML file', ['story'])
    .option('--json', 'print the whole report as JSON')
    .action((paths: string[], flags: CheckFlags) =>
      guard(flags, async () => print(await checkStory(paths, flags), flags)).catch((error: unknown) => {
        if (!flags.json) throw error;
        print(failureReport(error, paths[0]), flags);
      }),
    );
}
