import type { Finding } from '../../tools/finding';
import type { Report } from '../../tools/inspect-story';
import { sectionsOf, totalOf, type ReportSection } from '../../tools/report-sections';
import { formatProblem, formatWarning } from '../../twee/story';

const ROWS = 15;

const formatFinding = (finding: Finding): string =>
  (finding.severity === 'warning' ? formatWarning : formatProblem)(finding);

/** The first two columns are figures, and are ranged right. */
function sectionLines({ title, about, headings, rows, notes }: ReportSection): string[] {
  const shown = [headings, ...rows.slice(0, ROWS)];
  const widths = headings.map((_, column) => Math.max(column ? 0 : 6, ...shown.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column < 2 ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return [
    '',
    `${title}. ${about}`,
    '',
    ...shown.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()),
    ...(rows.length > ROWS ? [`  and ${rows.length - ROWS} more, which --json lists.`] : []),
    ...notes.flatMap((note) => ['', note]),
  ];
}

export function formatReport(report: Report): string {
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
