import { readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { AbortablePromise, DOMWindow, FetchOptions, ResourceLoader } from 'jsdom';
import { awaitFirstPassage, type PageLog } from '../../tools/story/start-log';
import { CliError } from '../cli-error';
import { fillBrowserGaps } from './fill-browser-gaps';

/** Each page has a Promise of its own, which tells whose rejection it is. */
const errorsByPrototype = new WeakMap<object, string[]>();

function onRejection(reason: unknown, promise: Promise<unknown>): void {
  const errors = errorsByPrototype.get(Object.getPrototypeOf(promise) as object);
  if (errors) errors.push(`Uncaught (in promise) ${String(reason)}`);
  else if (process.listenerCount('unhandledRejection') === 1) throw reason;
}

/** A promise that a story leaves rejected would end Node. As in a browser, it becomes one more of the page's errors. */
function catchRejections(window: DOMWindow, errors: string[]): void {
  errorsByPrototype.set(window.Promise.prototype, errors);
  process.off('unhandledRejection', onRejection).on('unhandledRejection', onRejection);
}

/** Storage needs an origin. Nothing is ever fetched from it. */
const ORIGIN = 'https://story.invalid';

function fileFor(address: URL, folders: readonly string[]): string | undefined {
  const names = address.pathname.split('/').map((name) => name.replaceAll('%20', ' '));
  if (address.origin !== ORIGIN || names.some((name) => name.includes(sep))) return undefined;
  return folders
    .map((folder) => join(folder, ...names))
    .find((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}

/**
 * Gives a page the scripts that lie in one of `folders`. Anything else comes empty, and never from the network, so a
 * story that waits for it goes on. Scripts that came empty are added to `missing`.
 */
function localScripts(Loader: typeof ResourceLoader, folders: string[], missing: string[]): ResourceLoader {
  return new (class extends Loader {
    override fetch(url: string, { element }: FetchOptions): AbortablePromise<Buffer> {
      const isScript = element?.localName === 'script';
      const file = isScript ? fileFor(new URL(url), folders) : undefined;
      if (isScript && !file) missing.push(url.replace(`${ORIGIN}/`, ''));
      return Object.assign(Promise.resolve(file ? readFileSync(file) : Buffer.alloc(0)), { abort: () => undefined });
    }
  })();
}

/**
 * Node looks up each of a page's globals through a call into C++, which is a quarter of the time of a fight. It finds
 * a script's constants at once.
 */
function speedUpBuiltIns({ document }: DOMWindow): void {
  const text = 'const { Array, Boolean, Math, Number, Object, String } = window;';
  document.appendChild(Object.assign(document.createElement('script'), { text })).remove();
}

export interface BootOptions {
  /** Runs before any of the page's scripts: the place to fill its storage. */
  prepare?: (window: DOMWindow) => void;
  /** Where to look for the scripts that the page loads by path. Without this, it loads nothing. */
  folders?: string[];
}

export interface BootedStory extends PageLog {
  /** `window.SugarCube` holds `State`, `Engine`, `setup` and the rest. */
  window: DOMWindow;
  close: () => void;
}

const POLL_MS = 10;

/** What jsdom lacks is no fault of the story's. */
const JSDOM_GAP = /^(Not implemented|Could not parse CSS)/;

const asText = (parts: unknown[]): string => parts.map(String).join(' ');

/** Runs a built story in real SugarCube, off the network, until its first passage is shown. */
export async function bootStory(html: string, { prepare, folders }: BootOptions = {}): Promise<BootedStory> {
  const { JSDOM, ResourceLoader, VirtualConsole } = await import('jsdom');
  const log: PageLog = { errors: [], warnings: [], missingScripts: [] };
  const { errors, warnings, missingScripts } = log;
  let starting: Promise<string | undefined> | undefined;

  const virtualConsole = new VirtualConsole()
    .on('error', (...parts) => errors.push(asText(parts)))
    .on('warn', (...parts) => warnings.push(asText(parts)))
    .on('jsdomError', ({ message }) => JSDOM_GAP.test(message) || errors.push(message));
  const { window } = new JSDOM(html, {
    url: ORIGIN,
    resources: folders && localScripts(ResourceLoader, folders, missingScripts),
    runScripts: 'dangerously',
    pretendToBeVisual: true,
    virtualConsole,
    beforeParse(page) {
      speedUpBuiltIns(page);
      fillBrowserGaps(page);
      catchRejections(page, errors);
      starting = awaitFirstPassage(page, log, POLL_MS);
      prepare?.(page);
    },
  });

  const failure = await starting;
  if (!failure) return { ...log, window, close: () => window.close() };
  window.close();
  throw new CliError(failure);
}
