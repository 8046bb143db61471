import type { Finding } from '../../tools/finding';
import { totalOf } from '../../tools/check/report-sections';
import { view, type Child } from '../../view/dom';
import type { Findings } from '../running/findings';
import { button, note } from './parts';

const MOST_SHOWN = 200;

/** The state of the check, in a few words. */
export function verdictOf({ phase, problems }: Findings): string {
  if (phase === 'checking') return 'Checking…';
  return phase === 'stuck' ? 'The story is stopped.' : totalOf({ problems });
}

export function mistakesView({ phase, problems }: Findings, goToLine: (line: number) => void): Child {
  if (phase === 'stuck') return note('The story is stopped, so it has not been checked.');
  if (!problems.length) {
    return note(phase === 'checking' ? 'Checking…' : 'Nothing to mend. A mistake will show here, and on its line.');
  }
  const row = ({ line, severity, message }: Finding): Child => {
    const place = view('b', {}, `${severity === 'warning' ? 'Warning' : 'Mistake'}, line ${line}`);
    return view(
      'li',
      { 'data-severity': severity },
      button([place, ' ', view('span', {}, message)], () => goToLine(line)),
    );
  };
  return [
    view('ul', { class: 'problems' }, problems.slice(0, MOST_SHOWN).map(row)),
    problems.length > MOST_SHOWN && note(`${problems.length - MOST_SHOWN} more are marked on their lines.`),
  ];
}
