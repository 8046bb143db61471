import { CliError } from '../cli-error';
import { findProgram } from '../find-program';

/** The Tweego named in TWEEGO, or else the one on PATH, if any. */
export function findTweego(): string | undefined {
  const named = process.env.TWEEGO;
  const found = findProgram(named || 'tweego');
  if (named && !found) throw new CliError(`TWEEGO names ${named}, which is not a program. Correct it or unset it.`, 2);
  return found;
}
