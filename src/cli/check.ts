import type { Command } from 'commander';
import { nextFraction, seedStream } from '../kernel/dice';
import { inspectStarted } from '../tools/check/inspect-started';
import type { Report } from '../tools/check/inspect-story';
import { sectionsOf, totalOf, type ReportSection } from '../tools/check/report-sections';
import { asWarning, sortFindings, type Finding } from '../tools/finding';
import { formatProblem, formatWarning, StoryError } from '../twee/story';
import { CliError } from './cli-error';
import { stillWorking, unguarded, withLimitFlags, type Guard, type LimitFlags } from './run-limited';
import { openStory } from './story/open-story';
import { withPageFlags, type PageFlags } from './story/page-flags';
import type { Sources } from './story/read-story';
import { columns } from '../tools/plain-text';
import { printData } from './terminal';

export async function checkStory(sources: Sources, flags: PageFlags = {}): Promise<Report> {
  const stream = seedStream(0, 'check');
  // A story that uses `either()` gets the same report each time.
  const opened = await openStory(sources, {
    ...flags,
    prepare: (window) => (window.Math.random = () => nextFraction(stream)),
  });
  try {
    const work = inspectStarted(opened.window, opened);
    let step = work.next();
    for (; !step.done; step = work.next()) stillWorking();

    return { ...step.value, problems: sortFindings([...opened.fileWarnings.map(asWarning), ...step.value.problems]) };
  } finally {
    opened.close();
  }
}

const ROWS = 15;

const formatFinding = (finding: Finding): string =>
  (finding.severity === 'warning' ? formatWarning : formatProblem)(finding);

/** The first two columns are figures, and are ranged right. */
function sectionLines({ title, about, headings, rows, notes }: ReportSection): string[] {
  const head = [headings[0].padStart(6), ...headings.slice(1)];
  return [
    '',
    `${title}. ${about}`,
    '',
    ...columns([head, ...rows.slice(0, ROWS)], (column) => column < 2),
    ...(rows.length > ROWS ? [`  and ${rows.length - ROWS} more, which --json lists.`] : []),
    ...notes.flatMap((note) => ['', note]),
  ];
}

function formatReport(report: Report): string {
  const { problems } = report;
  const sections = sectionsOf(report);
  const lines = [
    ...problems.map(formatFinding),
    ...(problems.length ? [''] : []),
    totalOf(report),
    ...(sections.length
      ? sections.flatMap(sectionLines)
      : ['', 'There is no fight to play, so there is no coverage table.']),
  ];
  // Each stays one line, whatever the story's text holds.
  return lines.map((line) => line.replace(/\p{Cc}+/gu, ' ')).join('\n');
}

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
  if (json) printData(report);
  else console.log(formatReport(report));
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
