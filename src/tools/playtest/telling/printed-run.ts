import { wrapped } from '../../plain-text';
import type { Run, Told } from '../run-record';

function lineOf(told: Told): string {
  if (told.type === 'passage') return `== ${told.passage}`;
  if (told.type === 'wait') return `(${told.ms} ms pass)`;
  return 'text' in told ? told.text : `> ${told.label}`;
}

export const runLines = (run: Run, width: number = 80): string[] =>
  (run.told ?? []).flatMap((told) => wrapped(lineOf(told), width));
