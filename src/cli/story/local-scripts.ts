import { readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { AbortablePromise, FetchOptions, ResourceLoader } from 'jsdom';

/** Storage needs an origin. Nothing is ever fetched from it. */
export const ORIGIN = 'https://story.invalid';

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
export function localScripts(Loader: typeof ResourceLoader, folders: string[], missing: string[]): ResourceLoader {
  return new (class extends Loader {
    override fetch(url: string, { element }: FetchOptions): AbortablePromise<Buffer> {
      const isScript = element?.localName === 'script';
      const file = isScript ? fileFor(new URL(url), folders) : undefined;
      if (isScript && !file) missing.push(url.replace(`${ORIGIN}/`, ''));
      return Object.assign(Promise.resolve(file ? readFileSync(file) : Buffer.alloc(0)), { abort: () => undefined });
    }
  })();
}
