import { setTimeout as sleep } from 'node:timers/promises';
import type { DOMWindow } from 'jsdom';
import { CliError } from '../cli-error';
import { catchRejections } from './catch-rejections';
import { fillBrowserGaps } from './fill-browser-gaps';

export interface BootOptions {
  /** Runs before any of the page's scripts: the place to fill its storage. */
  prepare?: (window: DOMWindow) => void;
}

export interface BootedStory {
  /** `window.SugarCube` holds `State`, `Engine`, `setup` and the rest. */
  window: DOMWindow;
  /** Alerts, console errors and uncaught exceptions. The list grows as the story runs. */
  errors: string[];
  /** Console warnings. */
  warnings: string[];
  close: () => void;
}

const POLL_MS = 10;
/** Counted in polls, so that a large story or a busy machine does not use them up. */
const MAX_POLLS = 1000;

/** What jsdom lacks is no fault of the story's. */
const JSDOM_GAP = /^(Not implemented|Could not parse CSS)/;

const asText = (parts: unknown[]): string => parts.map(String).join(' ');

/** SugarCube's alert, without its apology and stack trace. */
const alertText = (message: unknown): string =>
  String(message)
    .replace(/^.*error has occurred.*\n\n/, '')
    .replace(/\n\nStack Trace:[^]*/, '');

/** Runs a built story in real SugarCube, off the network, until its first passage is shown. */
export async function bootStory(html: string, { prepare }: BootOptions = {}): Promise<BootedStory> {
  const { JSDOM, VirtualConsole } = await import('jsdom');
  const errors: string[] = [];
  const warnings: string[] = [];
  let aborted = false;

  const virtualConsole = new VirtualConsole()
    .on('error', (...parts) => errors.push(asText(parts)))
    .on('warn', (...parts) => warnings.push(asText(parts)))
    .on('jsdomError', ({ message }) => JSDOM_GAP.test(message) || errors.push(message));
  const { window } = new JSDOM(html, {
    // Storage needs an origin. Nothing is ever fetched from it.
    url: 'https://story.invalid/',
    runScripts: 'dangerously',
    pretendToBeVisual: true,
    virtualConsole,
    beforeParse(page) {
      fillBrowserGaps(page);
      catchRejections(page, errors);
      page.alert = (message) => {
        aborted ||= /fatal error has occurred/.test(String(message));
        errors.push(alertText(message));
      };
      prepare?.(page);
    },
  });

  const shown = (): boolean => window.document.querySelector('.passage') !== null;
  const loading = (): boolean => window.document.documentElement.hasAttribute('data-init');
  for (let polls = 0; polls < MAX_POLLS && !aborted && (!shown() || loading()); polls++) await sleep(POLL_MS);
  if (shown()) return { window, errors, warnings, close: () => window.close() };

  window.close();
  const cause = errors.at(-1) ?? 'It may be waiting for a file from the network, or holding the loading screen.';
  throw new CliError(`The story did not reach its first passage. ${cause}`);
}
