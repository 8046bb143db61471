import { existsSync, readFileSync, statSync } from 'node:fs';
import { CliError } from '../../cli-error';
import type { OddsFlags } from '../flags';

/** Refuses, before any long work, a path where the report would take the place of something precious. */
export function checkReportPath({ report }: OddsFlags): void {
  if (report === undefined) return;
  const refuse = (cause: string): never => {
    throw new CliError(`--report ${report}: ${cause}. Use a name such as odds.html.`, 2);
  };
  if (!/\.html?$/i.test(report)) refuse('the report is an HTML file');
  if (!existsSync(report)) return;
  if (!statSync(report).isFile()) refuse('this is a folder');
  if (readFileSync(report, 'utf8').includes('<tw-storydata')) refuse('this file is a story, which would be lost');
}
