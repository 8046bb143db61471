import { html, pageOf } from '../../report/html';
import type { PlaytestReport } from '../report';
import type { Run } from '../run-record';
import { reportLines } from './printed-report';
import { runLines } from './printed-run';

export function playtestPage(report: PlaytestReport, { runs = [] }: { runs?: Run[] } = {}): string {
  const lines = [...reportLines(report), ...runs.flatMap((run) => runLines(run))];
  return pageOf(report.title, html`<pre>${lines.join('\n')}</pre>`);
}
