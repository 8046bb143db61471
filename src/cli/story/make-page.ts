/** A page in jsdom, off the network. */
import { readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { AbortablePromise, DOMWindow, FetchOptions, ResourceLoader, VirtualConsole } from 'jsdom';
import { fillBrowserGaps } from './fill-browser-gaps';

export interface PageOptions {
  /** Runs before any of the page's scripts: the place to fill its storage. */
  prepare?(window: DOMWindow): void;
  /** Where to look for the scripts that the page loads by path. Without this, it loads nothing. */
  folders?: string[];
  listen?(console: VirtualConsole): void;
  onRejection(message: string): void;
  onMissingScript(address: string): void;
  onNavigation?(): void;
}

/** Each page has a Promise of its own, which tells whose rejection it is. */
const listenersByPrototype = new WeakMap<object, PageOptions['onRejection']>();

function onRejection(reason: unknown, promise: Promise<unknown>): void {
  const listener = listenersByPrototype.get(Object.getPrototypeOf(promise) as object);
  if (listener) listener(`Uncaught (in promise) ${String(reason)}`);
  else if (process.listenerCount('unhandledRejection') === 1) throw reason;
}

/** A promise that a story leaves rejected would end Node. As in a browser, it becomes one more of the page's errors. */
function catchRejections(window: DOMWindow, listener: PageOptions['onRejection']): void {
  listenersByPrototype.set(window.Promise.prototype, listener);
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
 * Gives a page the scripts and styles that lie in one of `folders`. Anything else comes empty, and never from the network, so a
 * story that waits for it goes on. `onMissing` hears of each script that came empty.
 */
function localScripts(
  Loader: typeof ResourceLoader,
  folders: string[],
  onMissing: PageOptions['onMissingScript'],
): ResourceLoader {
  return new (class extends Loader {
    override fetch(url: string, { element }: FetchOptions): AbortablePromise<Buffer> {
      const isScript = element?.localName === 'script';
      const file = isScript || element?.localName === 'link' ? fileFor(new URL(url), folders) : undefined;
      if (isScript && !file) onMissing(url.replace(`${ORIGIN}/`, ''));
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

export async function makePage(html: string, options: PageOptions): Promise<DOMWindow> {
  const { JSDOM, ResourceLoader, VirtualConsole } = await import('jsdom');
  const { folders, prepare, listen, onMissingScript, onNavigation } = options;
  const virtualConsole = new VirtualConsole().on('jsdomError', ({ message }) => {
    if (message.startsWith('Not implemented: navigation')) onNavigation?.();
  });
  listen?.(virtualConsole);
  return new JSDOM(html, {
    url: ORIGIN,
    resources: folders && localScripts(ResourceLoader, folders, onMissingScript),
    runScripts: 'dangerously',
    pretendToBeVisual: true,
    virtualConsole,
    beforeParse(page) {
      speedUpBuiltIns(page);
      fillBrowserGaps(page);
      catchRejections(page, options.onRejection);
      prepare?.(page);
    },
  }).window;
}
