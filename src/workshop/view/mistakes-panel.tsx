/** What the check has found: in its panel, in a few words, and as a caution on a story that is taken out. */
import { h, type ComponentChildren } from 'preact';
import { totalOf } from '../../tools/check/report-sections';
import { formatCell } from '../../twee/story';
import type { Findings } from '../running/findings';
import { button, note } from './parts';

const MOST_SHOWN = 200;

/** The state of the check, in a few words. */
export function verdictOf({ phase, problems }: Findings): string {
  if (phase === 'checking') return 'Checking…';
  return phase === 'stuck' ? 'The story is stopped.' : totalOf({ problems });
}

export function mistakesView({ phase, problems }: Findings, goToLine: (line: number) => void): ComponentChildren {
  if (phase === 'stuck') return note('The story is stopped, so it has not been checked.');
  if (!problems.length) {
    return note(phase === 'checking' ? 'Checking…' : 'Nothing to mend. A mistake will show here, and on its line.');
  }
  const rows = problems.slice(0, MOST_SHOWN).map(({ line, cell, severity, message }) => {
    const origin = cell ? ` (${formatCell(cell)} of the table)` : '';
    const place = <b>{`${severity === 'warning' ? 'Warning' : 'Mistake'}, line ${line}${origin}`}</b>;
    return <li data-severity={severity}>{button([place, ' ', <span>{message}</span>], () => goToLine(line))}</li>;
  });
  return [
    <ul class="problems">{rows}</ul>,
    problems.length > MOST_SHOWN && note(`${problems.length - MOST_SHOWN} more are marked on their lines.`),
  ];
}

/** What an author should know of a story as it leaves the workshop, if anything. */
export function cautionOf({ phase, problems }: Findings): string | undefined {
  if (phase === 'checking') return 'The last edit has not been checked yet.';
  if (phase === 'stuck') return 'The story did not answer, so it has not been checked.';
  return problems.length ? totalOf({ problems }) : undefined;
}

export function cautionView(findings: Findings, showMistakes: () => void): ComponentChildren {
  const caution = cautionOf(findings);
  if (!caution) return note(totalOf(findings));
  if (findings.phase === 'checking') return note(caution);
  const label = findings.problems.length === 1 ? 'Show it' : 'Show them';
  return [<b>{caution}</b>, findings.problems.length > 0 && button(label, showMistakes)];
}
