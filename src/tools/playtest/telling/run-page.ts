import { html, pageOf } from '../../report/html';
import type { Run } from '../run-record';
import { runLines } from './printed-run';

export const runPage = (run: Run, title: string): string => pageOf(title, html`<pre>${runLines(run).join('\n')}</pre>`);
