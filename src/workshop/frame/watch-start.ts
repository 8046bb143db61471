import { messageOf } from '../../kernel/mistake';
import { alertText, isFatalAlert, type StartLog } from '../../tools/story/start-log';
import { RELEASE_LOADING_SCREEN } from '../../twee/page-to-run';

export interface WatchedStart extends Pick<StartLog, 'errors' | 'warnings' | 'missingScripts'> {
  /** Settles once the first passage is shown, or cannot be. */
  started: Promise<void>;
}

const POLL_MS = 20;
const MOST_POLLS = 500;
/** A story that still holds its loading screen by then is waiting for something that will not come. */
const PATIENT_POLLS = 100;

/** Call it before any of the story's scripts run. */
export function watchStart(onAlert: (message: string) => void): WatchedStart {
  const [errors, warnings, missingScripts]: string[][] = [[], [], []];
  let aborted = false;

  for (const [level, list] of [['error', errors] as const, ['warn', warnings] as const]) {
    const print = console[level];
    console[level] = (...parts: unknown[]) => {
      list.push(parts.map(String).join(' '));
      print(...parts);
    };
  }
  const noteError = ({ target, message }: ErrorEvent): void => {
    if (target instanceof HTMLScriptElement) missingScripts.push(target.getAttribute('src') ?? 'a script');
    else if (target === window) errors.push(message);
  };
  addEventListener('error', noteError, true);
  addEventListener('unhandledrejection', ({ reason }) => errors.push(messageOf(reason)));
  // The sandbox allows no dialogs, which would otherwise come back with every edit.
  window.alert = (message) => {
    aborted ||= isFatalAlert(message);
    errors.push(alertText(message));
    onAlert(alertText(message));
  };
  window.confirm = () => true;
  window.prompt = (_, usual) => usual ?? '';

  const isShown = (): boolean => document.querySelector('.passage') !== null;
  async function awaitStart(): Promise<void> {
    for (let polls = 0; polls < MOST_POLLS && !aborted; polls++) {
      if (isShown() && !document.documentElement.hasAttribute('data-init')) return;
      if (polls >= PATIENT_POLLS) document.dispatchEvent(new Event(RELEASE_LOADING_SCREEN));
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    if (isShown()) return;
    const cause = errors.at(-1) ?? 'It may be waiting for a file from the network.';
    throw new Error(`The story did not reach its first passage. ${cause}`);
  }
  return { errors, warnings, missingScripts, started: awaitStart() };
}
