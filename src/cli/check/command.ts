import type { Command } from 'commander';
import { CliError } from '../cli-error';
import { checkStory, type Report } from './check-story';
import { formatReport } from './format-report';

/** A story that cannot even be read or started, as a report: a tool that asked for JSON should get JSON. */
function failureReport({ message: text }: CliError, path: string): Report {
  const [, file = path, line = 1, message = text] = /^(.+?):(\d+): ([^]*)/.exec(text) ?? [];
  return { problems: [{ file, line: Number(line), severity: 'mistake', message }], coverage: [], bare: {} };
}

export function register(program: Command): void {
  program
    .command('check')
    .description("list a story's mistakes, and the moments that lack flavor")
    .argument('[story]', 'a folder of Twee, a .twee file, or a published HTML file', 'story')
    .option('--json', 'print the whole report as JSON')
    .action(async (path: string, { json }: { json?: boolean }) => {
      const report = await checkStory(path).catch((error: unknown) => {
        if (json && error instanceof CliError && error.exitStatus === 1) return failureReport(error, path);
        throw error;
      });
      console.log(json ? JSON.stringify(report, null, 2) : formatReport(report));
      if (report.problems.some(({ severity }) => severity === 'mistake')) process.exitCode = 1;
    });
}
