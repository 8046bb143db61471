import { totalOf } from '../../tools/check/report-sections';
import { view, type Child } from '../../view/dom';
import type { Findings } from '../running/findings';
import { button, note } from './parts';

/** What an author should know of a story as it leaves the workshop, if anything. */
export function cautionOf({ phase, problems }: Findings): string | undefined {
  if (phase === 'checking') return 'The last edit has not been checked yet.';
  if (phase === 'stuck') return 'The story did not answer, so it has not been checked.';
  return problems.length ? totalOf({ problems }) : undefined;
}

export function cautionView(findings: Findings, showMistakes: () => void): Child {
  const caution = cautionOf(findings);
  if (!caution) return note(totalOf(findings));
  if (findings.phase === 'checking') return note(caution);
  const label = findings.problems.length === 1 ? 'Show it' : 'Show them';
  return [view('b', {}, caution), findings.problems.length > 0 && button(label, showMistakes)];
}
