import type { PageToRun } from '../../twee/page-to-run';
import type { Passage } from '../../twee/story';

/** SugarCube's alert, without its apology and stack trace. */
export const alertText = (message: unknown): string =>
  String(message)
    .replace(/^.*error has occurred.*\n\n/, '')
    .replace(/\n\nStack Trace:[^]*/, '');

/** After such an alert, SugarCube starts no passage. */
export const isFatalAlert = (message: unknown): boolean => /fatal error has occurred/.test(String(message));

/** What whoever started a story saw of its start. */
export interface StartLog extends Pick<PageToRun, 'olderSugarCube'> {
  /** All that the page was built from, scripts too. */
  passages: Passage[];
  /** Alerts, console errors and uncaught exceptions. */
  errors: string[];
  /** Console warnings. */
  warnings: string[];
  /** Scripts that the page asked for and did not get. */
  missingScripts: string[];
  /** How to have the story run in a newer SugarCube, where that is not by the command's flag. */
  formatAdvice?: string;
}
