/** One run, for a terminal. The story's text is indented, so that none of it can pass for a press or an error. */
import { wrapped } from '../../plain-text';
import type { Run } from '../run-record';
import { lineWidth, plainText } from './printed-report';
import { endOf, stepsOf, type Step } from './run-steps';

function stepLines({ type, text }: Step, width: number): string[] {
  switch (type) {
    case 'passage':
      return ['', ...wrapped(text, width, ':: ', '   ')];
    case 'text':
      return wrapped(text, width, '   ');
    case 'error':
      return wrapped(`Error: ${text}`, width, '!! ');
    case 'press':
      return wrapped(text, width, ' > ', '   ');
    case 'aside':
      return wrapped(text, width, ' ~ ', '   ');
  }
}

export function runLines(run: Run, terminalWidth?: number): string[] {
  const width = lineWidth(terminalWidth);
  return [
    ...wrapped(`Run ${run.id}`, width),
    ...stepsOf(run).flatMap((step) => stepLines(step, width)),
    '',
    ...wrapped(plainText(endOf(run)), width),
  ];
}
