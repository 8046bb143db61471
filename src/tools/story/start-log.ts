/** The start of a story, as whoever runs its page sees it: the command in jsdom, or the workshop in a frame. */
import { RELEASE_LOADING_SCREEN, type PageToRun } from '../../twee/page-to-run';
import type { Passage } from '../../twee/story';
import type { RunningStory } from './running-story';

/** The lists grow as the story runs. */
export interface PageLog {
  /** Alerts, console errors and uncaught exceptions. */
  errors: string[];
  /** Console warnings. */
  warnings: string[];
  /** Scripts that the page asked for and did not get. */
  missingScripts: string[];
}

export interface StartLog extends PageLog, Pick<PageToRun, 'olderSugarCube'> {
  /** All that the page was built from, scripts too. */
  passages: Passage[];
  /** The keys of the strings of the games and features that the story lacks. */
  unusedStrings?: string[];
  /** How to have the story run in a newer SugarCube, where that is not by the command's flag. */
  formatAdvice?: string;
}

export interface StartedStory extends RunningStory {
  /** What it had to run without, a sentence each. */
  missing: string[];
}

type PageWindow = Pick<typeof globalThis, 'document' | 'Event' | 'alert' | 'confirm' | 'prompt'>;

/** It is counted out in polls, so that a large story or a busy machine does not use it up. */
const MOST_WAIT_MS = 10_000;
/** A story that still holds its loading screen by then is waiting for something that will not come. */
const POLLS_BEFORE_RELEASE = 100;

/** SugarCube's alert, without its apology and stack trace. */
export const alertText = (message: unknown): string =>
  String(message)
    .replace(/^.*error has occurred.*\n\n/, '')
    .replace(/\n\nStack Trace:[^]*/, '');

/**
 * Answers the page's dialogs, logs its alerts, and waits for its first passage. It gives the reason if none is shown.
 * Call it before any of the story's scripts run.
 */
export async function awaitFirstPassage(
  window: PageWindow,
  { errors }: PageLog,
  pollMs: number,
  onAlert?: (message: string) => void,
): Promise<string | undefined> {
  let aborted = false;
  window.alert = (message) => {
    // After such an alert, SugarCube starts no passage.
    aborted ||= /fatal error has occurred/.test(String(message));
    errors.push(alertText(message));
    onAlert?.(alertText(message));
  };
  window.confirm = () => true;
  window.prompt = (_question, usual) => usual ?? '';

  const { document } = window;
  const isShown = (): boolean => document.querySelector('.passage') !== null;
  for (let polls = 0; polls * pollMs < MOST_WAIT_MS && !aborted; polls++) {
    if (isShown() && !document.documentElement.hasAttribute('data-init')) break;
    if (polls >= POLLS_BEFORE_RELEASE) document.dispatchEvent(new window.Event(RELEASE_LOADING_SCREEN));
    await new Promise((resolve) => setTimeout(resolve, pollMs));
  }
  if (isShown()) return undefined;
  return `The story did not reach its first passage. ${errors.at(-1) ?? 'It may be waiting for a file from the network.'}`;
}
