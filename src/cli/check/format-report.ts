import { formatProblem, formatWarning } from '../story/story';
import type { Report } from './check-story';
import type { Finding } from './finding';

const ROWS = 15;

const counted = (count: number, noun: string): string => `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;

/** One line, whatever the story's text holds. */
function formatFinding(finding: Finding): string {
  const format = finding.severity === 'warning' ? formatWarning : formatProblem;
  return format(finding).replace(/\p{Cc}+/gu, ' ');
}

function coverageLines({ coverage, bare }: Report): string[] {
  if (!coverage.length) return ['There is no fight to play, so there is no coverage table.'];
  const width = Math.max(...coverage.slice(0, ROWS).map(({ rules }) => rules.length), 'Rules'.length);
  const line = (times: string, variants: string | number, rules: string, tags: string): string =>
    `  ${times.padStart(6)}  ${String(variants).padStart(8)}  ${rules.padEnd(width)}  ${tags}`;
  return [
    'What to write next. "Times" is how often a reader who plays each fight once meets it.',
    '',
    line('Times', 'Variants', 'Rules', 'Tags'),
    ...coverage
      .slice(0, ROWS)
      .map(({ times, variants, rules, tags }) => line(times.toFixed(2), variants, rules, `[flavor ${tags}]`)),
    ...(coverage.length > ROWS ? [`  and ${coverage.length - ROWS} more, which --json lists.`] : []),
    ...Object.entries(bare).flatMap(([rules, moments]) => ['', `No flavor at all in ${rules}: ${moments.join(', ')}.`]),
  ];
}

export function formatReport(report: Report): string {
  const { problems } = report;
  const warnings = problems.filter(({ severity }) => severity === 'warning').length;
  const total = `Found ${counted(problems.length - warnings, 'mistake')}${warnings ? ` and ${counted(warnings, 'warning')}` : ''}.`;
  return [...problems.map(formatFinding), ...(problems.length ? [''] : []), total, '', ...coverageLines(report)].join(
    '\n',
  );
}
